"""The winter's table: points for how far each person went on each league night."""

from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from blm.core.names import name_key
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.night.outline import Outline


class Points(IntEnum):
    """A night gives each GM the highest of these that they reached."""

    PLAYED = 1
    SEMIFINAL = 2
    FINAL = 3
    CUP = 5


class Dated(NamedTuple):
    number: int
    day: date
    night: Outline


class Apart(NamedTuple):
    """A night that gives no points."""

    number: int
    day: date
    gms: tuple[str, ...]
    champion: str | None


@dataclass(slots=True)
class Runner:
    name: str
    earned: dict[int, Points] = field(default_factory=dict)
    """By the night's place among the league nights, from 0."""
    wins: int = 0
    losses: int = 0

    @property
    def points(self) -> int:
        return sum(self.earned.values())

    @property
    def cups(self) -> int:
        return sum(it is Points.CUP for it in self.earned.values())

    @property
    def finals(self) -> int:
        return sum(it >= Points.FINAL for it in self.earned.values())


class Ranked(NamedTuple):
    rank: int
    runner: Runner


@dataclass(slots=True)
class Winter:
    days: list[date] = field(default_factory=list)
    """Of the league nights."""
    runners: dict[str, Runner] = field(default_factory=dict)
    finals_alone: list[Apart] = field(default_factory=list)
    solo_nights: list[Apart] = field(default_factory=list)
    """League nights with at most one person."""
    unfinished: list[Apart] = field(default_factory=list)
    """League nights that were left before their playoff places were settled."""

    def add(self, dated: Dated) -> None:
        number, day, night = dated
        played = {seat for game in night.games for seat in (game.winner, game.loser)}
        people = [seat for seat, gm in enumerate(night.gms) if not gm.bot]
        if night.mode is Mode.FINALS or len(people) < 2 or not night.seeds:
            champion = None if night.champion is None else night.names[night.champion]
            apart = self.solo_nights if len(people) < 2 else self.unfinished
            if night.mode is Mode.FINALS:
                apart = self.finals_alone
            apart.append(Apart(number, day, night.names, champion))
            return
        for seat in filter(played.__contains__, people):
            gm = night.gms[seat]
            runner = self.runners.setdefault(name_key(gm.name), Runner(gm.name))
            runner.earned[len(self.days)] = _points(seat, night)
            runner.wins += gm.season.wins
            runner.losses += gm.season.losses
        self.days.append(day)

    def table(self) -> list[Ranked]:
        """By points, then Cups, then season wins. Those level on all three share a place."""
        merits = [((-it.points, -it.cups, -it.wins), it) for it in self.runners.values()]
        merits.sort(key=lambda it: it[0])
        ranks: dict[object, int] = {}
        return [Ranked(ranks.setdefault(merit, at), it) for at, (merit, it) in enumerate(merits, start=1)]


def _points(seat: Seat, night: Outline) -> Points:
    if seat == night.champion:
        return Points.CUP
    if seat in night.finalists:
        return Points.FINAL
    return Points.SEMIFINAL if seat in night.seeds else Points.PLAYED
