"""My box at the terminal: set-up offers it, and cards named during a night are kept with one answer."""

import tomllib

from blm.evening.box_form import BoxContents
from blm.evening.my_box import MyBox
from blm.files.decks import built_in_deck, deck_from
from blm.saves.archive import Archive
from tests.cli.pty import Laptop
from tests.saves.hosts import run

DECK = deck_from({"slap-shot": {"effect": "goals", "amount": 2, "copies": 36}})


def test_set_up_offers_it_and_a_pipe_is_left_alone(db):
    MyBox(Archive(db)).save(BoxContents(DECK, die=(0, 4)))
    with Laptop("finals", "Ann", "Bob", "--box", "--no-phones", "--series-wins", "1") as laptop:
        laptop.answer("Which team for Ann?")
        laptop.answer("Which team for Bob?")
        laptop.answer("Play with what you saved in My box?")
        laptop.wait_for("the host's own deck")
    night = Archive(db).latest().view
    assert (night.deck, night.rules.die) == (DECK, (0, 4))
    run("finals", "Ann", "Bob")
    assert Archive(db).latest().view.deck == built_in_deck()


def test_a_card_named_at_the_table_is_kept_with_one_answer(db):
    moves = [f"roster {gm} G8 D8 D8 F8 F8 F8" for gm in ("Ann", "Bob")]
    moves += ["result Ann 5 Bob 1", "game Ann Bob", 'play Ann named "Slap shot" +2']
    assert run("league", "Ann", "Bob", "--box", "--season-cards", moves=moves).status == 0
    with Laptop("resume") as laptop:
        laptop.enter("quit")
        laptop.answer("Keep Slap shot in My box")
        laptop.wait_for("Kept in My box")
    kept = tomllib.loads(MyBox(Archive(db)).deck.read_text(encoding="utf-8"))
    assert kept["slap-shot"]["amount"] == 2 and len(kept) == len(built_in_deck().ids) + 1
