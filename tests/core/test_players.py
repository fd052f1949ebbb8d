import pytest

from blm.core.players import Position, line_up, part_with, plus50, read_player
from blm.core.problems import Unreadable
from blm.files.players import built_in_players, roster_from


@pytest.mark.parametrize("word", ["G6", "D10", "F9r", "F10r:Big Moose"])
def test_a_player_is_written_as_read(word):
    assert str(read_player(word)) == word


@pytest.mark.parametrize(
    ("word", "code"),
    [("F11", "bad-power"), ("F5", "bad-power"), ("C9", "not-a-player"), ("F٩", "not-a-player")],
)
def test_what_is_not_a_player(word, code):
    with pytest.raises(Unreadable, match=code):
        read_player(word)


def test_the_strongest_start_and_a_veteran_before_an_equal_rookie():
    lineup = line_up(roster_from("F6 F8r F8 F10 F9r D7 D10r D6 G8r G8"))
    assert lineup.starters == roster_from("G8 D10r D7 F10 F9r F8")
    assert (lineup.power, lineup.rookies, lineup.superstars) == (52, 2, 2)


def test_a_position_that_cannot_be_filled_stays_empty():
    lineup = line_up(roster_from("D9 F9 F9 F9 F9"))
    assert (lineup.power, lineup.first_at(Position.GOALIE)) == (36, None)


def test_plus50():
    assert [plus50(power) for power in (0, 50, 51, 60)] == [0, 0, 1, 10]


def test_a_bare_player_never_takes_the_one_asked_for_by_name():
    kept, _, missing = part_with(roster_from("F9:Al F9:Bo F9r"), roster_from("F9 F9:al F9"))
    assert (kept, missing) == (roster_from("F9r"), roster_from("F9"))


def test_the_built_in_players():
    expected = "G10 G9 G8 G7r D10 D9 D9r D8 D8r D7 D6 F10 F10 F9 F9 F9r F8 F8 F8r F7 F7r F6"
    assert built_in_players() == roster_from(expected)
