"""How a game ends if no further card is played: exactly, by convolving the dice."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from blm.cards.scoring import Attack
from blm.core.seats import Pair
from blm.game.game import PERIODS, Game

Die = tuple[int, ...]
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
    attacks, (home, away), _ = game.pending()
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
    return sum(home.score(face) - away.score(face) for home, away in periods for face in die) / len(die)


@lru_cache(maxsize=1024)
def _margins(die: Die, periods: tuple[Pair[Attack], ...]) -> Margins:
    if not periods:
        return Counter({0: 1})
    home, away = periods[0]
    scored = Counter(home.score(face) for face in die)
    allowed = Counter(-away.score(face) for face in die)
    return _convolve(_convolve(scored, allowed), _margins(die, periods[1:]))


def _convolve(one: Margins, other: Margins) -> Margins:
    total: Margins = Counter()
    for margin, ways in one.items():
        for other_margin, other_ways in other.items():
            total[margin + other_margin] += ways * other_ways
    return total
