"""How many games a night will take. Set-up cannot wait for the simulator, so games are tosses of a coin.

The coin leans as the simulator's games do, and a test holds the two together.
"""

from functools import cache
from itertools import count
from random import Random
from statistics import fmean

from blm.core.rules import Rules
from blm.season.schedule import round_robin

_NIGHTS = 200
_TIE_BREAKS = 0.2
_STRONGER_TEAM = 0.8
"""How often the stronger of two dealt rosters wins a playoff game."""
_TRAILING_TEAM = 0.59
"""How often the GM who is behind wins, where the rules help them to catch up."""


@cache
def usual_games(rules: Rules, gms: int) -> int:
    luck = Random(0)
    series = [rules.semi_wins, rules.semi_wins, rules.series_wins] if rules.four_team else [rules.series_wins]
    nights = (
        _season(rules, gms, luck) + sum(_series(rules, wins, luck) for wins in series) for _ in range(_NIGHTS)
    )
    return round(fmean(nights) + _TIE_BREAKS)


def _season(rules: Rules, gms: int, luck: Random) -> int:
    wins, turns = [0] * gms, count()
    trailing_wins = _TRAILING_TEAM if rules.prospects else 0.5
    while True:
        games = round_robin(range(gms), next(turns))
        # Rule 20: the games that could end the season come last.
        for game in sorted(games, key=lambda seats: any(wins[it] == rules.wins - 1 for it in seats)):
            behind, ahead = sorted(game, key=wins.__getitem__)
            winner = behind if luck.random() < trailing_wins else ahead
            wins[winner] += 1
            if wins[winner] == rules.wins:
                return sum(wins)


def _series(rules: Rules, needed: int, luck: Random) -> int:
    first = second = 0
    while needed not in (first, second):
        if rules.even_rosters:
            first_wins = _TRAILING_TEAM if first < second else 1 - _TRAILING_TEAM
        else:
            first_wins = _STRONGER_TEAM
        if luck.random() < first_wins:
            first += 1
        else:
            second += 1
    return first + second
