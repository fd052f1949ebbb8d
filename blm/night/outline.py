"""A night in outline: all that the records need of it, so that they replay none."""

from itertools import accumulate
from typing import NamedTuple

from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.game.game import BoxScore
from blm.night.view import View
from blm.season.standings import Record


class Entrant(NamedTuple):
    name: str
    bot: bool
    """No person ever sat in this seat."""
    season: Record


class Win(NamedTuple):
    winner: Seat
    loser: Seat
    most: int
    fewest: int
    deficit: int
    """How far the winner trailed at the end of a period, with plus-50 counted."""


class Outline(NamedTuple):
    mode: Mode
    gms: tuple[Entrant, ...]
    games: tuple[Win, ...]
    seeds: tuple[Seat, ...]
    """Those who reached the playoffs."""
    finalists: tuple[Seat, ...]
    champion: Seat | None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(gm.name for gm in self.gms)


def outline_of(view: View) -> Outline:
    records = zip(view.gms, view.standings.records, strict=True)
    return Outline(
        view.mode,
        tuple(Entrant(gm.name, not gm.is_a_person, record) for gm, record in records),
        tuple(Win(it.winner, it.loser, max(it.score), min(it.score), _deficit(it)) for it in view.games),
        view.bracket.seeds,
        final.seats if (final := view.bracket.final) else (),
        view.champion,
    )


def _deficit(game: BoxScore) -> int:
    """Plus-50 is added last but known from the start, so a team that has it in hand is not behind."""
    ours = game.seats.index(game.winner)
    lost = [period.goals[1 - ours] - period.goals[ours] for period in game.periods]
    head_start = game.plus50[ours] - game.plus50[1 - ours]
    return max([0, *(behind - head_start for behind in accumulate(lost))])
