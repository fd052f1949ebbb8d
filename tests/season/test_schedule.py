from collections import Counter
from itertools import permutations

import pytest

from blm.core.chance import Chance
from blm.night.moves import Result
from blm.season.schedule import RoundDrawn, Schedule
from tests.night.script import league, only, play


def rounds(gms, count, seed=0):
    schedule, chance = Schedule(), Chance(str(seed))
    for _ in range(count):
        schedule = schedule.next_round(range(gms), chance)
        yield schedule.fixtures


@pytest.mark.parametrize("gms", range(2, 13))
def test_the_schedule_balances_meetings_home_games_and_byes(gms):
    cycle = gms - 1 + gms % 2
    games, byes, home_lead = [], Counter(), Counter()
    for number, fixtures in enumerate(rounds(gms, 2 * cycle), start=1):
        playing = [seat for game in fixtures for seat in game]
        assert len(set(playing)) == len(playing) == gms - gms % 2
        games += fixtures
        byes.update(set(range(gms)) - set(playing))
        home_lead.update(home for home, _ in fixtures)
        home_lead.subtract(away for _, away in fixtures)
        assert max(map(abs, home_lead.values())) <= 2
        if number == cycle:
            assert len(set(map(frozenset, games))) == len(games)
            assert max(map(abs, home_lead.values())) <= 1
    assert sorted(games) == list(permutations(range(gms), 2))
    assert list(byes.values()) == [2] * gms * (gms % 2)


@pytest.mark.parametrize("gms", [3, 4, 5])
def test_no_seat_is_favoured_in_a_race_of_even_teams(gms):
    def first_to_two(seed):
        coin, wins = Chance(f"coin {seed}"), Counter()
        for game in (game for fixtures in rounds(gms, 9, seed) for game in fixtures):
            winner = coin.pick("die", None, game)
            wins[winner] += 1
            if wins[winner] == 2:
                return winner
        raise AssertionError

    firsts = Counter(map(first_to_two, range(800 * gms)))
    assert all(720 < firsts[seat] < 880 for seat in range(gms))


def test_the_order_within_a_round_is_drawn_afresh():
    later = [list(rounds(6, 11, seed))[::10] for seed in range(10)]
    assert all(set(first) == set(again) for first, again in later)
    assert any(first != again for first, again in later)


def test_a_game_played_early_stands_in_for_that_pairs_next_meeting():
    night = league("Ann Bob Cy Dan", wins=20)
    (home, _), (other, _) = night.view().fixtures
    night.apply(Result((home, other), (5, 4)))
    for _ in range(5):
        night.apply(Result(night.view().fixtures[0], (5, 4)))
    assert len({frozenset(game.seats) for game in night.view().games}) == 6


def test_the_next_round_takes_in_a_newcomer_and_leaves_out_a_leaver():
    night = league("Ann Bob")
    (drawn,) = only(RoundDrawn, play(night, "join Cy; leave Ann"))
    assert [set(game) for game in drawn.fixtures] == [{1, 2}]


def test_with_the_box_no_game_is_proposed():
    assert league(box=True).view().fixtures == ()
