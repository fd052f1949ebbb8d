"""How a game ends if no further card is played: exactly, by convolving the dice."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from blm.cards.window import Attack
from blm.core.seats import Pair
from blm.game.game import PERIODS, Die, Game

Margins = Counter[int]
"""In how many ways the dice can give each margin, home goals less away goals."""


class Outlook(NamedTuple):
    """All that the rest of a game turns on, once no further card is played."""

    die: Die
    lead: int
    """Home's lead on the goals that no die can change: those scored, and plus-50."""
    periods: tuple[Pair[Attack], ...]
    """Those still to be rolled."""

    @property
    def win_chance(self) -> float:
        """Home's."""
        return _win_chance(self)

    @property
    def margin(self) -> float:
        """Home's lead after regulation, on average."""
        return self.lead + _mean_margin(self.die, self.periods)


def outlook(game: Game) -> Outlook:
    die, lead = game.matchup.die, game.score[0] - game.score[1]
    if game.regulation_over:
        return Outlook(die, lead, ())
    attacks, (home, away) = game.pending()
    if game.matchup.has_plus50:
        lead += home.plus50 - away.plus50
    later = ((home.attack, away.attack),) * (PERIODS - 1 - len(game.periods))
    return Outlook(die, lead, (attacks, *later))


def win_chance(game: Game) -> float:
    """The chance that the home side wins if no further card is played."""
    return outlook(game).win_chance


@lru_cache(maxsize=8192)
def _win_chance(outlook: Outlook) -> float:
    margins = _margins(outlook.die, outlook.periods)
    wins = sum(ways for margin, ways in margins.items() if outlook.lead + margin > 0)
    # Both sides roll the same die in overtime and no card touches it, so a tie is half a win.
    return (2 * wins + margins[-outlook.lead]) / (2 * margins.total())


@lru_cache(maxsize=8192)
def _mean_margin(die: Die, periods: tuple[Pair[Attack], ...]) -> float:
    return sum(_total_goals(die, home) - _total_goals(die, away) for home, away in periods) / len(die) ** 2


@lru_cache(maxsize=1024)
def _total_goals(die: Die, attack: Attack) -> int:
    """Over every way that two dice can fall, so that sums stay whole with or without a re-roll."""
    total = sum(goals * ways for goals, ways in _goals(die, attack).items())
    return total if attack.reroll else total * len(die)


def _goals(die: Die, attack: Attack) -> Counter[int]:
    """In how many ways an attack can come to each score."""
    scores: Counter[int] = Counter()
    for lower, face in enumerate(sorted(die)):
        # Of two dice this face is kept when it falls twice, or once beside any face before it.
        scores[attack.score(face)] += 1 + 2 * lower if attack.reroll else 1
    return scores


@lru_cache(maxsize=1024)
def _margins(die: Die, periods: tuple[Pair[Attack], ...]) -> Margins:
    if not periods:
        return Counter({0: 1})
    home, away = periods[0]
    allowed = Counter({-goals: ways for goals, ways in _goals(die, away).items()})
    return _convolve(_convolve(_goals(die, home), allowed), _margins(die, periods[1:]))


def _convolve(one: Margins, other: Margins) -> Margins:
    total: Margins = Counter()
    for margin, ways in one.items():
        for other_margin, other_ways in other.items():
            total[margin + other_margin] += ways * other_ways
    return total
