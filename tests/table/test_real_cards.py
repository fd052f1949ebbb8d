"""Draws, manual cards and cards that the deck lacks, at a table."""

import pytest

from blm.boards.explain import explain
from blm.boards.play_by_play import commentary
from blm.boards.typed_moves import move_text
from blm.cli.shorthand.lines import understand
from blm.core.problems import Problem, Refusal
from blm.core.voice import Voice
from blm.files.export import scenario_text
from blm.files.scenarios import play_scenario, read_scenario
from blm.night.log import LiveNight
from blm.night.moves import Play, PlayUnlisted, Result, Roll
from blm.table.commands import Fix, PlayOn, WakeBots
from blm.table.roles import HOST, ROOM, SCRIPT, Forbidden, in_seat
from tests.cards.decks import COMPOSED, card
from tests.cli.keyboard import Sitting
from tests.tables import make, move_of, put_on_phones, table_of, view_of

ANN, BOB, CY = range(3)
VOICE = Voice(names=("Ann", "Bob", "Cy"))


def dealt(ann, bob, **setup):
    hands = {ANN: ann, BOB: bob}
    table = table_of("Ann", "Bob", "Cy", hands=hands, season_cards=True, deck=COMPOSED, **setup)
    make(table, "game Ann Bob")
    return table


def boxed(**rules):
    """Ann and Bob in a game, with two cards each."""
    table = table_of("Ann", "Bob", "Cy", box=True, season_cards=True, **rules)
    make(table, *(f"result {gm} 5 Cy 1" for gm in ("Ann", "Bob") * 2))
    make(table, *(f"roster {gm} G8 D8 D8 F8 F8 F8" for gm in ("Ann", "Bob")), "game Ann Bob")
    return table


def told(table):
    return [line.text for line in commentary(table.recent_events(99), table.view(), Voice())]


def test_a_drawn_card_is_told_by_its_count_and_joins_the_end_of_the_hand():
    table = dealt("call-up shot", "glove", pile=("blast", "trap"))
    make(table, "play Ann call-up", "pass Bob", "pass Ann")
    assert view_of(table, ANN).opening_hand == ("call-up", "shot", "blast", "trap")
    assert told(table)[-2:] == ["Ann plays Call up: Ann draws 2 cards before the roll.", "Ann draws 2 cards."]
    assert "blast" not in repr((table.recent_events(9), table.snapshot(ROOM), view_of(table, BOB)))


def test_neither_undo_nor_abandon_buys_another_draw():
    table = dealt("call-up shot", "glove")
    make(table, "play Ann call-up", "pass Bob", "pass Ann")
    drawn, pile = view_of(table, ANN).hand, table.view().pile
    with pytest.raises(Refusal, match="too-late-to-abandon"):
        make(table, "abandon Ann")
    make(table, "undo")
    assert (view_of(table, ANN).hand, table.view().pile) == (("shot",), pile + 2)
    make(table, "pass Ann")
    assert view_of(table, ANN).hand == drawn


def test_a_fix_leaves_a_later_draw_with_its_holder():
    table = table_of(
        "Ann", "Bob", "Cy", hands={ANN: "call-up", BOB: "glove"}, season_cards=True, deck=COMPOSED
    )
    make(table, "result Cy 5 Bob 1", "game Ann Bob", "play Ann call-up", "pass Bob", "pass Ann", actor=SCRIPT)
    hand, pile = view_of(table, ANN).hand, table.view().pile
    table.submit(Fix(1, None), SCRIPT)
    assert (len(hand), view_of(table, ANN).hand, table.view().pile) == (2, hand, pile + 1)


def test_with_the_box_an_abandoned_games_draws_go_back_to_the_pile():
    table = boxed()
    before = table.view()
    make(table, "play Ann named Call-up draw 2", "roll 1 1", "play Ann breakaway", "play Ann breakaway")
    assert (table.view().cards[ANN], table.view().pile) == (1, before.pile - 2)
    make(table, "abandon Ann")
    assert (table.view().cards, table.view().pile) == (before.cards, before.pile)


def test_a_choosy_save_is_offered_only_against_its_cards():
    table = dealt("shot blast", "review")
    make(table, "play Ann shot")
    assert Play(BOB, "review") not in table.snapshot(in_seat(BOB)).moves
    with pytest.raises(Refusal, match="save-stops-others"):
        make(table, "play Bob review")
    make(table, "pass Bob", "play Ann blast")
    assert Play(BOB, "review") in table.snapshot(in_seat(BOB)).moves


def held_table():
    table = dealt("brawl shot", "glove")
    make(table, "play Ann brawl", "pass Bob", "pass Ann")
    return table


def test_a_manual_card_holds_the_roll_for_the_host_and_says_why():
    table = held_table()
    put_on_phones(table, ANN, BOB)
    [roll] = (it for it in table.snapshot(in_seat(BOB)).actions if it.verb == "roll")
    assert explain(roll.closed, VOICE).endswith("Ann played: “Both coaches roll.”")
    with pytest.raises(Forbidden, match="host-settles"):
        table.submit(Roll(), in_seat(ANN))
    assert "Both coaches roll." in Sitting(table).status
    table.submit(PlayOn(), HOST)
    assert len(table.view().live[0].periods) == 1


def test_a_cancelled_manual_card_holds_nothing():
    table = dealt("brawl shot", "glove glove")
    make(table, "play Ann brawl", "play Bob glove", "pass Ann", "pass Bob")
    table.submit(Roll(), in_seat(ANN))
    assert len(table.view().live[0].periods) == 1


def test_bots_alone_do_not_wait_for_the_host():
    table = table_of("A*", "B*", mode="finals", deck={"brawl": card("goals 1", "manual Cheer.", copies=14)})
    table.submit(WakeBots(), HOST)
    assert table.view().champion is not None and table.view().games[0].periods[0].played


def test_the_prompt_offers_to_record_a_real_card_and_knows_it_from_then_on():
    table = boxed()
    sitting = Sitting(table, "Ann reroll", "y", "Bob line change", "y", "+99", "-1", "Ann line", "1 3")
    assert "There is no card “reroll” in this deck. Is it a real card" in " ".join(sitting.prompts)
    assert [it.card.title for it in table.view().live[0].played] == ["Reroll", "Line change", "Line change"]
    assert table.view().live[0].score == (0, 2)
    assert Play(BOB, "reroll") in view_of(table, BOB).options


def test_a_mistyped_card_is_not_recorded_unless_the_host_says_so():
    table = boxed()
    sitting = Sitting(table, "Ann brekaway", "")
    assert "Did you mean “breakaway”?" in " ".join(sitting.prompts[1].split())
    assert table.view().live[0].played == ()


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_file_or_a_phone_is_told_the_way_out_and_it_works(lang):
    table, voice = boxed(), Voice(lang, VOICE.names)
    with pytest.raises(Refusal, match="unknown-card") as refused:
        make(table, "play Ann icing", actor=in_seat(ANN))
    way_out = explain(refused.value, voice).rpartition(": ")[2]
    table.submit(understand(way_out, table.view(), voice), in_seat(ANN))
    assert Play(BOB, "icing") in table.snapshot(in_seat(BOB)).moves


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Ann named slap shot +2", 'play Ann named "slap shot" goals 2'),
        ("jouer Ann nommée Mise en échec injury f", 'play Ann named "Mise en échec" injury F'),
        ("Ann named 5 on 3", 'play Ann named "5 on 3"'),
        ("play Ann named card save", "play Ann named card save"),
    ],
)
def test_shorthand_for_a_named_card(typed, written):
    view = boxed().view()
    move = understand(typed, view, VOICE)
    assert (view.write(move), view.read(written)) == (written, move)
    french = Voice("fr", VOICE.names)
    assert understand(move_text(move, view.deck, french), view, french) == move


@pytest.mark.parametrize("does", ["+10", "draw", "draw x", "save 2", "injury C", "manual", "wins"])
def test_what_is_no_effect_is_refused(does):
    with pytest.raises(Problem) as refused:
        move_of(boxed(), f"play Ann named Icing {does}")
    assert explain(refused.value, VOICE)


def test_a_named_card_is_for_the_box_alone():
    with pytest.raises(Refusal, match="box-only"):
        dealt("shot", "shot").submit(PlayUnlisted(ANN, "Icing"), HOST)


def test_a_named_card_outlives_a_fix_of_its_game_and_an_export(tmp_path):
    table = boxed(wins=9)
    make(table, 'play Ann named "Slap shot" +2', *["roll 1 1"] * 3, "game Bob Ann", "play Bob slap-shot")
    correction = table.plan_fix(5, Result((ANN, BOB), (6, 3)))
    table.submit(Fix(5, correction.result), HOST)
    assert (correction.dropped, table.view().live[0].played[0].card.title) == ((), "Slap shot")
    path = tmp_path / "night.toml"
    path.write_text(scenario_text(LiveNight(table.record()).night, "A night"), encoding="utf-8")
    again = play_scenario(read_scenario(path))
    assert (again.failures, again.night.view()) == ([], table.view())
