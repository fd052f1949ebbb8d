"""A tie among three: what the roll decides, how it fell and who sits out (rule 24)."""

import io

from rich.console import Console

from blm.boards import situation
from blm.core.voice import Voice
from blm.table.table import Table
from tests.cli.keyboard import Sitting
from tests.tables import make, table_of

LAST_GAME = "result Ann 2 Bob 1"
TOLD = [
    "Bob, Cy and Dan are level on wins. Each rolls a die, and the two highest play one game for second "
    "place.",
    "Rolling for the ice: Bob 2, Cy 1, Dan 3.",
    "Dan and Bob rolled highest, and play for second place. Cy sits out.",
]


def one_game_from_a_tie(*names, **rules):
    table = table_of(*names or ("Ann", "Bob", "Cy", "Dan"), wins=2, **rules)
    make(table, "result Ann 2 Cy 1")
    return table


def told(view):
    return situation.stakes(view, Voice(names=view.names))


def test_the_room_is_told_the_rule_then_the_dice_then_who_sits_out():
    table = one_game_from_a_tie()
    assert told(table.view())[-1] != TOLD[0]
    assert TOLD[0] in situation.who_goes_through(table.view(), Voice(names=table.view().names))
    make(table, LAST_GAME)
    assert told(table.view()) == told(Table(table.record()).view()) == TOLD


def test_the_terminal_tells_it_in_that_order_and_keeps_it_in_sight():
    sitting = Sitting(one_game_from_a_tie(), LAST_GAME)
    assert " ".join(TOLD) in " ".join(sitting.printed.split()) and " ".join(TOLD) in sitting.status


def test_beside_the_box_no_roll_is_promised():
    table = one_game_from_a_tie(box=True)
    make(table, LAST_GAME)
    assert told(table.view()) == [
        "Bob, Cy and Dan are level on wins. They play on, and the first to win a game takes second place."
    ]


def test_a_real_terminal_leaves_a_beat_between_the_rule_and_the_dice(monkeypatch):
    table, read_by_then = one_game_from_a_tie(), []
    console = Console(file=io.StringIO(), width=200, height=200, force_terminal=True)
    monkeypatch.setattr("tests.cli.keyboard.Console", lambda **_: console)
    monkeypatch.setattr("blm.cli.prompt.asking.sleep", lambda _: read_by_then.append(console.file.getvalue()))
    printed = Sitting(table, LAST_GAME).printed
    assert [[line in it for line in TOLD] for it in (*read_by_then, printed)] == [
        [True, False, False],
        [True] * 3,
    ]
