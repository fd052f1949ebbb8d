"""Cups, records and rivalries across nights."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import add
from typing import Any, NamedTuple

from blm.core.names import name_key
from blm.core.seats import Pair
from blm.language.parsing.dates import ALL_DAYS, Span
from blm.night.outline import Outline
from blm.reports.feats import Feat, Kind, feats_of
from blm.reports.winter import Apart, Dated, Winter
from blm.season.standings import Record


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
class Totals:
    span: Span
    winter: Winter = field(default_factory=Winter)
    nights: int = 0
    finished: int = 0
    games: int = 0
    careers: dict[Who, Career] = field(default_factory=dict)
    meetings: defaultdict[Pair[Who], Record] = field(default_factory=lambda: defaultdict(Record))
    records: dict[Kind, Feat] = field(default_factory=dict)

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


def totals_of(nights: Iterable[Dated], span: Span = ALL_DAYS) -> Totals:
    """The nights come oldest first. One that was opened and never played does not count."""
    totals = Totals(span)
    for dated in nights:
        if dated.night.games and span.holds(dated.day):
            totals.add(dated.night)
            totals.winter.add(dated)
    return totals


def stats_json(totals: Totals) -> dict[str, Any]:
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
