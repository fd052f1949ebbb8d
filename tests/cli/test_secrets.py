"""On a shared terminal a card is seen on the alternate screen, or when it is played."""

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from blm.cards.titles import card_title
from blm.cli.prompt.session import DiscreetHistory, PublicCompleter
from blm.core.voice import Voice
from blm.files.decks import built_in_deck
from blm.night.moves import StartGame
from blm.saves.archive import Archive
from blm.table.roles import HOST, ROOM
from tests.cli.keyboard import Sitting
from tests.cli.pty import ERASE_LINE, UP, Laptop
from tests.saves.hosts import run
from tests.tables import put_on_phones, table_of

SEED = 918273645546
TITLES = [card_title(card, Voice()) for card in built_in_deck()]


def titles_in(text):
    return {
        title for title in TITLES if title.lower() in text.lower().replace("-", " ").replace("odd ", "odd-")
    }


def test_hands_and_trades_leave_nothing_in_the_scrollback_or_the_history(db):
    hands = {0: "hat-trick great-save", 1: "shutout momentum"}
    Archive(db).add(table_of("Ann", "Bob", "Cy", hands=hands, seed=SEED, season_cards=True).record())
    with Laptop("resume") as laptop:
        laptop.enter("hand ann")
        assert laptop.on_alternate and titles_in(laptop.screen) == {"Hat trick", "Great save"}
        laptop.enter("", "trade ann card for bob card")
        laptop.answer("Everyone else, look away. Ann")
        laptop.answer("For the eyes of Ann only", "1")
        laptop.enter("accept")
        laptop.answer("Everyone else, look away. Bob")
        laptop.answer("For the eyes of Bob only", "2")
        assert laptop.shows("Trade: Ann gives 1 secret card, and Bob gives 1 secret card.")

        laptop.enter("game ann bob", "s?")
        assert titles_in(laptop.screen) == {"Great save", "Momentum"}
        laptop.enter("1")
        assert laptop.on_alternate and laptop.shows("That cannot be played now.")
        laptop.enter("", "s1")
        assert laptop.shows("That number cannot be played now.")
        laptop.enter("hint", "")
        assert laptop.on_alternate and laptop.shows("Suggested move")
        laptop.enter()
        assert not titles_in(laptop.written)

        laptop.enter("games", "play ann great-save", "play ann hat trik")
        laptop.type(UP)
        laptop.wait_for("> games")
        laptop.enter(ERASE_LINE + "s2", "quit")
        assert laptop.exit_status() == 0
    assert titles_in(laptop.everything) == {"Momentum"}
    assert "save" not in laptop.everything.replace("saved", "")
    assert not laptop.alternate.gone and not any(map(laptop.alternate.row, range(laptop.alternate.lines)))
    assert str(SEED) not in laptop.written


def in_a_game(bobs_hand):
    table = table_of("Ann", "Bob", hands={0: "power-play", 1: bobs_hand}, season_cards=True)
    table.submit(StartGame((0, 1)), HOST)
    return table


def test_the_room_sees_the_same_whatever_is_in_a_hand():
    lines = "help", "s", "l9", "standings", "office", "undo", "undo"
    saves, others = "great-save great-save", "shutout comeback"
    one, other = (Sitting(in_a_game(hand), *lines) for hand in (saves, others))
    assert (one.printed, one.prompts) == (other.printed, other.prompts)
    unplayable, missing = (Sitting(in_a_game(saves), "s", line) for line in ("l1", "l9"))
    assert unplayable.prompts == missing.prompts


def test_only_an_empty_hand_is_passed_for_its_holder():
    assert "Bob, type one" in Sitting(in_a_game("great-save"), "s").status
    assert "roll period 1" in Sitting(in_a_game(""), "s").status


@pytest.mark.parametrize("typed", ["", "play bob ", "play bob s", "trade bob ", "bob "])
def test_completion_knows_no_hand(typed):
    def completions(hand):
        completer = PublicCompleter(in_a_game(hand).view, Voice())
        return [it.text for it in completer.get_completions(Document(typed), CompleteEvent())]

    assert completions("shutout") == completions("comeback") != []


@pytest.mark.parametrize(
    "line",
    ["play ann shutout", "p ann shut", "shutuot", "ann plays hat", "t ann momentum for bob", "bel arrêt"],
)
def test_history_keeps_no_line_that_may_name_a_card(line):
    history = DiscreetHistory(in_a_game("").view, Voice())
    for typed in ("standings", line, "ann 7 bob 5"):
        history.append_string(typed)
    assert history.get_strings() == ["standings", "ann 7 bob 5"]


def test_one_person_among_bots_sees_their_hand_but_not_when_a_bot_minds_a_friends_seat():
    hands = {0: "shutout"}
    assert "Your hand: Shutout" in Sitting(table_of("Ann", "Zed*", hands=hands)).status
    assert not titles_in(Sitting(table_of("Ann", "Bob", hands=hands), "bot bob").status)


def test_no_command_shows_the_seed_of_an_unfinished_night():
    said = [run("league", "Ann", "Bob", "--seed", SEED, moves=["result Ann 7 Bob 5"])]
    said += [run(*command.split()) for command in ("resume", "nights", "standings --json", "report")]
    assert all(done.status == 0 and str(SEED) not in done.out + done.err for done in said)


def test_the_keyboard_can_neither_probe_nor_play_a_hand_that_is_on_a_phone():
    def answers(bobs_hand):
        table = in_a_game(bobs_hand)
        put_on_phones(table, 1)
        sitting = Sitting(table, "s", "play Bob great-save", "play Bob shutout")
        assert table.view().cards == (1, 2)
        return sitting.prompts

    assert answers("great-save shutout") == answers("comeback momentum")


def test_the_keyboard_cannot_trade_for_someone_on_a_phone():
    table = table_of("Ann", "Bob")
    table.claim(0)
    assert "on their own phone" in Sitting(table, "trade Ann 300k for Bob").status
    assert not table.snapshot(ROOM).offers
