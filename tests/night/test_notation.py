import pytest
from hypothesis import given
from hypothesis import strategies as st

from blm.core.notation import seat_among
from blm.core.problems import Unreadable
from blm.night.moves import VERBS, Goods, Play, Result, StartGame, Trade, read_move, write_move

NAMES = ["Ann", "Mary Jo", "for", "7", "F8", "“Al", "Bo”"]
WORDS = [*NAMES, "F9r", "G11", "F", "300k", "999999999k", "+2", "-1", "injure", "card", "expert", '"', "²"]


def read(line):
    return read_move(line, seat_among(NAMES))


def write(move):
    return write_move(move, NAMES.__getitem__)


@pytest.mark.parametrize(
    "line",
    [
        'result Ann 7 "Mary Jo" 5',
        "game 7 F8",
        "play Ann rookie-mistake",
        "play Ann +2",
        "play Ann -1",
        'play Ann injure "F8:Big Moose"',
        "pass for",
        "roll",
        "roll 2 3",
        "trade Ann breakaway F9r for F8 D10 300k",
        "trade for for 7 card",
        "trade F8 F8 for for",
        "draft Ann F",
        "draft Ann F9r",
        "buyout Ann F6",
        "roster Ann G9 D10 D8 F10 F9r F8 F7",
        "join Fred",
        "leave Ann",
        "rename Ann Anna",
        "bot Ann expert",
        "human Ann",
        "undo",
    ],
)
def test_a_move_is_written_as_it_is_read(line):
    assert write(read(line)) == line


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("  RESULT\tann 07  7 5 ", Result((0, 3), (7, 5))),
        ("game “Mary Jo” Ann", StartGame((1, 0))),
        ('game "“Al" Bo”', StartGame((5, 6))),
        ("play Ann ARRE\u0302T", Play(0, "arrêt")),
        ("trade Ann 1,200K 5k FOR 7", Trade(Goods(0, money=1205), Goods(3))),
        ("trade Ann 999999999k 1k for 7", Trade(Goods(0, money=10**9), Goods(3))),
    ],
)
def test_other_spellings(line, move):
    assert read(line) == move == read(write(move))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("", "unknown-move"),
        ("pas Ann", "unknown-move"),
        ("pass An", "unknown-gm"),
        ("pass Ann Ann", "bad-form"),
        ("roll 2", "bad-form"),
        ("roll 1 2 3", "bad-form"),
        ("undo 2", "bad-form"),
        ("roll Anne", "unknown-gm"),
        ("trade Ann 100k for", "bad-form"),
        ("trade Ann -100k for 7", "not-an-item"),
        ("result Ann -3 7 2", "not-a-number"),
        ("roll ² 1", "not-a-number"),
        ("buyout Ann F11", "bad-power"),
        ('pass "Mary Jo', "open-quote"),
        ("join " + "x" * 41, "name-too-long"),
        ("pass Ann".ljust(1001), "line-too-long"),
    ],
)
def test_an_unreadable_line_says_why(line, code):
    with pytest.raises(Unreadable, match=code):
        read(line)


@given(
    st.sampled_from(list(VERBS)),
    st.lists(st.sampled_from(WORDS) | st.text('Ff9rk:,-"“” é', max_size=4), max_size=5),
)
def test_any_line_is_a_move_or_unreadable(verb, words):
    try:
        move = read(" ".join([verb, *words]))
    except Unreadable:
        return
    assert read(write(move)) == move
