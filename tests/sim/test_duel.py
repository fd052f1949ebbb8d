"""Two bots over paired deals."""

import pytest

from blm.bots.bot import LADDER, RandomBot
from blm.core.seats import Level
from blm.files.rulesets import ruleset_from
from blm.sim.duel import run_duel

RULES = ruleset_from({})


def test_steady_beats_random_by_a_clear_margin():
    assert run_duel((Level.STEADY, Level.RANDOM), RULES, 600, seed=1, jobs=1).win_rate.low > 0.65


@pytest.mark.parametrize("level", [Level.RANDOM, Level.STEADY])
def test_swapping_sides_cancels_all_luck_between_equals(level):
    assert run_duel((level, level), RULES, 60, seed=2, jobs=1).wins == (30, 30)


def test_wins_are_in_the_order_named():
    one = run_duel((Level.STEADY, Level.RANDOM), RULES, 60, seed=3, jobs=1)
    other = run_duel((Level.RANDOM, Level.STEADY), RULES, 60, seed=3, jobs=1)
    assert one.wins == other.wins[::-1] != other.wins


@pytest.mark.parametrize("games", [1, 2, 7])
def test_each_game_is_a_fresh_draft_of_six_with_seven_cards_a_side(games, monkeypatch):
    views = []

    class Watcher(RandomBot):
        def move(self, view, seed):
            views.append(view)
            return super().move(view, seed)

    monkeypatch.setitem(LADDER, Level.RANDOM, Watcher())
    duel = run_duel((Level.RANDOM, Level.RANDOM), RULES, games, seed=4, jobs=1)
    openings = [it for it in views if not (it.game.periods or it.game.played or it.game.window.passes)]
    assert len(openings) == sum(duel.wins) == games
    assert duel.decisions == len(views)
    assert {(it.cards, *(len(gm.roster) for gm in it.gms)) for it in openings} == {((7, 7), 6, 6)}
    assert len({(it.hand, it.gms[0].roster) for it in openings}) == (games + 1) // 2
    assert 0 <= duel.win_rate.low < duel.win_rate.high <= 1
