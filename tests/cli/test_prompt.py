"""What each line typed at the prompt does."""

import pytest

from blm.boards.typed_moves import move_text
from blm.cli.prompt.guide import Guide
from blm.cli.prompt.session import Taps
from blm.cli.shorthand.lines import understand
from blm.core.rules import Mode
from blm.core.voice import Voice
from blm.night import moves
from blm.table.roles import HOST, ROOM
from tests.cli.keyboard import Sitting
from tests.tables import example_of, table_of, view_of

HANDS = {0: "breakaway power-play breakaway", 1: "great-save shutout"}


def game(second="Bob"):
    table = table_of("Ann", second, hands=HANDS, season_cards=True)
    table.submit(moves.StartGame((0, 1)), HOST)
    return table


@pytest.mark.parametrize("second_tap", ["s", "", "pass", "+", "wait", "1", "s1", "s+"])
def test_a_double_tap_never_acts_for_the_other_coach(second_tap):
    table = game()
    Sitting(table, "s", second_tap)
    assert table.view().live[0].turn == 1 and table.view().live[0].window.played == ()


def test_a_line_without_a_key_is_told_which_to_use():
    assert "Ann types: s2" in Sitting(game(), "2").status


def test_in_the_draft_too_each_coach_has_a_key():
    table = table_of("Ann", "Bob", mode=Mode.FINALS)
    table.submit(moves.Roll((3, 1)), HOST)
    Sitting(table, "sf", "sf", "f", "ld")
    assert [len(gm.roster) for gm in table.view().gms] == [7, 7]


def test_a_considered_enter_that_comes_twice_counts_once(monkeypatch):
    clock = iter([0, 5, 5, 5.1, 6])
    monkeypatch.setattr("blm.cli.prompt.session.monotonic", lambda: next(clock))
    table = table_of("Ann", "Bob", "Cy", "Dan")
    assert "counted once" in Sitting(table, "", "").status
    assert len(table.view().games) == 2


def test_drumming_on_enter_and_typed_lines_are_meant():
    taps = Taps()
    presses = [("", 0.1), ("", 0.1), ("", 3), ("", 0.1), ("", 0.1), ("", 3), ("s", 0.1), ("", 3), ("", 0.5)]
    assert [at for at, press in enumerate(presses) if taps.is_second(*press)] == [3]


def test_a_card_keeps_its_number_all_game():
    table = game()
    sitting = Sitting(table, "s3", "l", "s3", "s2")
    assert "That number cannot be played now" in sitting.prompts[3]
    assert view_of(table, 0).hand == ("breakaway",)


def test_waiting_passes_until_the_opponent_plays():
    table = game()
    Sitting(table, "s+", "l", "")
    assert len(table.view().live[0].periods) == 1 and table.view().live[0].turn == 1
    Sitting(table, "l2")
    assert table.view().live[0].turn == 0


def test_a_round_without_cards_plays_on_one_key_and_fits_the_screen():
    table = table_of("Ann", "Bob", "Cy", "Dan", "Eve", "Fred")
    sitting = Sitting(table, "", rows=24)
    assert len(table.view().games) == 3
    assert "Front office" in sitting.status and "Power adds in playoffs" in sitting.status


def test_news_too_long_for_the_screen_waits_to_be_read():
    table = table_of("Ann", "Bob", *(f"Bot{number}*" for number in range(10)))
    sitting = Sitting(table, "", "", rows=20)
    assert "[Enter] read on" in sitting.prompts[1]
    assert table.view().round == 2 and len(table.view().games) == 6


def test_a_move_typed_in_the_middle_of_a_long_answer_is_made():
    table = table_of("Ann", "Bob", box=True)
    assert "[Enter] read on" in Sitting(table, "rules", "a 7 b 5", rows=24).prompts[1]
    assert len(table.view().games) == 1


def test_a_gm_steps_up_by_name_and_deals_by_the_letter():
    table = table_of("Ann", "Bob")
    reserve = table.view().gms[1].roster[-1]
    assert "Bob has 1400k" in Sitting(table, "bob", "f", "D", str(reserve)).status
    assert [len(gm.roster) for gm in table.view().gms] == [10, 11]


def test_the_front_office_is_closed_by_the_next_game():
    table = table_of("Ann", "Bob")
    Sitting(table, "bob", "", "g")
    assert table.view().gms[1].money == 2600


def test_a_guided_trade_asks_again_and_waits_for_consent():
    table = table_of("Ann", "Bob", "Cy")
    player = table.view().gms[0].roster[0]
    sitting = Sitting(table, "trade", "zed", "a", "b", "G6r", str(player), "9999k", "300")
    assert "Nobody at this table is called “zed”" in sitting.printed
    assert "Ann has no G6r." in sitting.prompts[5] and "Bob has 2600k" in sitting.prompts[7]
    assert "Ann would have power" in sitting.status and table.view().gms[0].money == 2600
    Sitting(table, "y")
    assert [gm.money for gm in table.view().gms] == [2900, 2300, 2600]


def test_people_come_and_go():
    table = table_of("Ann", "Bob", "Cy")
    lines = (
        "join Jean Luc",
        "join ann",
        "cy leaves",
        "yes",
        "rename bob Bobby",
        "bot bobby exp",
        "bot a",
        "human ann",
    )
    assert "Ann is already at the table" in Sitting(table, *lines).prompts[2]
    gms = [(gm.name, gm.bot, gm.left) for gm in table.view().gms]
    assert gms == [
        ("Ann", None, False),
        ("Bobby", "expert", False),
        ("Cy", None, True),
        ("Jean Luc", None, False),
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("standngs", "Did you mean “standings”?"),
        ("ann 5 bob 5", "never ends level"),
        ("ann -3 bob 5", "Write it like this"),
        ("buyout ann g6r", "Starters: G"),
        ("fix", "none to correct"),
        ("accept", "No offer"),
        ("hand", "Say who"),
        ('join "Al', "never closed"),
        ("x" * 1001, "at most 1000 characters"),
    ],
)
def test_a_bad_line_gets_its_reason_and_changes_nothing(line, reason):
    table = table_of("Ann", "Bob")
    assert reason in Sitting(table, line).status
    assert table.snapshot(ROOM).revision == 0


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        (table_of("Ann", "Bob"), "Result StartGame Trade Draft Buyout Join Rename HandSeat"),
        (table_of("Ann", "Bob", "Cy", box=True), "Result StartGame Trade Draft SetRoster Join Rename Leave"),
        (table_of("Ann", "Bob", mode=Mode.FINALS), "Roll Rename HandSeat"),
        (game(), "Pass Abandon Rename HandSeat Undo"),
    ],
)
def test_help_lists_the_legal_moves_ready_to_type(table, kinds):
    view, voice = table.view(), Voice(names=table.view().names)
    moves = (example_of(it, view) for it in Guide(table.snapshot(HOST), voice).examples().values())
    examples = {type(move): move for move in moves}
    assert {kind.__name__ for kind in examples} == {*kinds.split(), "Adjust", "ChangeRule"}
    printed = Sitting(table, "help").printed
    for move in examples.values():
        line = move_text(move, view.deck, voice)
        assert line in printed and understand(line, view, voice) == move


def test_at_forty_columns_a_long_name_gives_way_to_the_figures():
    table = table_of("W" * 40, "Bob", wins=20)
    lines = Sitting(table, *["w 7 b 5", "w 7 b 4"] * 6, columns=40).prompts[-1].splitlines()
    assert max(map(len, lines)) <= 40
    name, wins, *_ = next(line for line in lines if "…" in line).split()
    assert name.startswith("WWWW") and wins == "12"


def test_enter_does_not_play_the_game_of_two_people_on_phones():
    table = table_of("Ann", "Bob", "Cy", "Dan", side_by_side=True)
    for seat in table.view().fixtures[1]:
        table.claim(seat)
    sitting = Sitting(table, "", "")
    assert (len(table.view().games), table.view().live) == (1, ())
    assert "Waiting for a phone" in sitting.status and "for them to tap" in sitting.status


def test_the_table_hears_when_an_offer_lapses():
    sitting = Sitting(table_of("Ann", "Bob"), "trade Ann 100k for Bob", "ann 3 bob 1")
    assert "The offer from Ann to Bob has lapsed." in sitting.printed
    assert "lapsed" not in Sitting(table_of("Ann", "Bob"), "trade Ann 100k for Bob", "accept").printed


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (
            "Ann sells card to Bob",
            "“sells” is not a move. For a result, type: Ann 7-5 Bob. For a deal: trade.",
        ),
        ("roster Ann 9 10 8 10 9", "all six starters, and that is 5"),
        ("roster Ann 9,10,8,10,9r,8,F7", "Ann lines up G9 D10 D8 F10 F9r F8 F7"),
        ("ann 7 bob 5 OT", "Ann beats Bob 7–5"),
    ],
)
def test_lines_as_people_type_them_beside_the_box(line, answer):
    sitting = Sitting(table_of("Ann", "Bob", box=True), line)
    assert answer in sitting.printed + sitting.status


def test_beside_the_box_undo_names_what_was_typed_and_fix_offers_the_latest_game():
    table = table_of("Ann", "Bob", box=True, wins=2)
    rosters = (f"roster {name} 9 9 9 9 9 9" for name in ("Ann", "Bob"))
    sitting = Sitting(table, "a2b1", "a3b1", "a2b1", *rosters, "", "2 3", "undo", "fix", "", "")
    assert "Taken back: the roll of 2 and 3\n" in sitting.printed
    assert any("Which game? [3]" in prompt for prompt in sitting.prompts)


def test_beside_the_box_two_games_are_scored_at_once_and_shorthand_asks_which():
    table = table_of("Abby", "Bob", "Cy", "Dan", box=True, side_by_side=True)
    sitting = Sitting(table, "game ab bob", "game cy dan", "2 3")
    assert "Say whose" in sitting.status and "[roll Abby 1 3]" in sitting.status
    sitting = Sitting(table, "roll d 2 3", "Bob rolls 31", "undo", "no", "undo cy", "abandon dan")
    assert any("The last move was the roll of 3 and 1" in it for it in sitting.prompts)
    assert [(game.seats, game.score) for game in table.view().live] == [((0, 1), (3, 1))]
