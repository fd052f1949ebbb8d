"""What is counted across nights: the winter's table of points, and Cups, records and rivalries."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from operator import add
from typing import Any, NamedTuple

from blm.core.names import name_key
from blm.core.rules import Mode
from blm.core.seats import Pair, Seat
from blm.night.outline import Outline
from blm.reports.dates import ALL_DAYS, Span
from blm.reports.highlights import Feat, FeatKind, feats_of
from blm.season.standings import Record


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


class Who(NamedTuple):
    """A GM across nights. A bot called Ann is not Ann."""

    key: str
    bot: bool


@dataclass(slots=True)
class Career:
    name: str
    bot: bool
    nights: int = 0
    finals: int = 0
    cups: int = 0
    season: Record = field(default_factory=Record)


class Rivalry(NamedTuple):
    gm: Career
    opponent: Career
    record: Record
    """As `gm`, who leads, sees it."""


@dataclass(slots=True)
class Statistics:
    span: Span
    winter: Winter = field(default_factory=Winter)
    nights: int = 0
    finished: int = 0
    games: int = 0
    careers: dict[Who, Career] = field(default_factory=dict)
    meetings: defaultdict[Pair[Who], Record] = field(default_factory=lambda: defaultdict(Record))
    records: dict[FeatKind, Feat] = field(default_factory=dict)

    def add(self, night: Outline) -> None:
        self.nights += 1
        self.finished += night.champion is not None
        self.games += len(night.games)
        who = [Who(name_key(gm.name), gm.bot) for gm in night.gms]
        for seat, gm in enumerate(night.gms):
            career = self.careers.setdefault(who[seat], Career(gm.name, gm.bot))
            career.nights += 1
            career.finals += seat in night.finalists
            career.cups += seat == night.champion
            career.season = Record(*map(add, career.season, gm.season))
        for winner, loser, most, fewest, _ in night.games:
            if who[winner] < who[loser]:
                pair, score = (who[winner], who[loser]), (most, fewest)
            else:
                pair, score = (who[loser], who[winner]), (fewest, most)
            self.meetings[pair] = self.meetings[pair].after(*score)
        for kind, feat in feats_of(night.games, [self.careers[it].name for it in who]).items():
            if kind not in self.records or feat.size > self.records[kind].size:
                self.records[kind] = feat

    def ranking(self) -> list[Career]:
        """People before bots; then by Cups, finals and season wins."""
        return sorted(self.careers.values(), key=lambda it: (it.bot, -it.cups, -it.finals, -it.season.wins))

    def rivalries(self) -> list[Rivalry]:
        """Those between people first, and the most played of them first."""
        rivalries = []
        for (one, other), (wins, losses, scored, allowed) in self.meetings.items():
            if wins < losses:
                one, other, wins, losses, scored, allowed = other, one, losses, wins, allowed, scored
            rivalries.append(
                Rivalry(self.careers[one], self.careers[other], Record(wins, losses, scored, allowed))
            )
        return sorted(rivalries, key=lambda it: (it.gm.bot + it.opponent.bot, -it.record.played))


def totals_of(nights: Iterable[Dated], span: Span = ALL_DAYS) -> Statistics:
    """The nights come oldest first. One that was opened and never played does not count."""
    totals = Statistics(span)
    for dated in nights:
        if dated.night.games and span.holds(dated.day):
            totals.add(dated.night)
            totals.winter.add(dated)
    return totals


def stats_json(totals: Statistics) -> dict[str, Any]:
    def who(career: Career) -> dict[str, Any]:
        return {"name": career.name, "bot": career.bot}

    def apart(night: Apart) -> dict[str, Any]:
        number, day, gms, champion = night
        return {"number": number, "date": day.isoformat(), "gms": list(gms), "champion": champion}

    winter = totals.winter
    return {
        "nights": totals.nights,
        "finished": totals.finished,
        "games": totals.games,
        "gms": [
            {**who(it), "cups": it.cups, "finals": it.finals, "nights": it.nights, **it.season._asdict()}
            for it in totals.ranking()
        ],
        "head_to_head": [
            {"gm": who(it.gm), "opponent": who(it.opponent), **it.record._asdict()}
            for it in totals.rivalries()
        ],
        "records": {
            kind.value: {**feat._asdict(), "score": list(feat.score)} for kind, feat in totals.records.items()
        },
        **{end: day and day.isoformat() for end, day in totals.span._asdict().items()},
        "league_nights": len(winter.days),
        "table": [
            {"rank": rank, "name": it.name, "points": it.points, "nights": len(it.earned)}
            | {"cups": it.cups, "finals": it.finals, "wins": it.wins, "losses": it.losses}
            for rank, it in winter.table()
        ],
        "finals_alone": list(map(apart, winter.finals_alone)),
        "solo_nights": list(map(apart, winter.solo_nights)),
        "unfinished_nights": list(map(apart, winter.unfinished)),
    }
