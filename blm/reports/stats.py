"""Cups, records and rivalries across nights."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import add
from typing import Any, NamedTuple

from blm.core.names import name_key
from blm.core.seats import Pair
from blm.language.narration import labels
from blm.language.voice import Voice
from blm.night.outline import Outline
from blm.reports import words
from blm.reports.feats import Feat, Kind, feats_of
from blm.reports.highlights import tell_feats
from blm.reports.plain import PlainPage
from blm.season.standings import Record

_RIVALRIES_SHOWN = 66
"""Every pair of a full table."""
_ROOM_FOR_GOALS = 60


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
class AllTime:
    """Totals only: it grows with the number of GMs, never with the number of nights."""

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


def all_time(nights: Iterable[Outline]) -> AllTime:
    """A night that was opened and never played does not count."""
    totals = AllTime()
    for night in nights:
        if night.games:
            totals.add(night)
    return totals


def stats_json(totals: AllTime) -> dict[str, Any]:
    def who(career: Career) -> dict[str, Any]:
        return {"name": career.name, "bot": career.bot}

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
    }


def stats_text(totals: AllTime, voice: Voice, width: int) -> str:
    page = PlainPage(width)
    if not totals.nights:
        page.say(voice(words.NO_NIGHTS))
        return str(page)

    def name(career: Career) -> str:
        return voice(words.TAGGED, name=career.name, tag=voice(labels.BOT)) if career.bot else career.name

    # On a narrow screen the goals give way, so that the names can still be read.
    shown = len(Record._fields) if width >= _ROOM_FOR_GOALS else 2
    figures = (labels.WINS, labels.LOSSES, labels.GOALS_FOR, labels.GOALS_AGAINST)[:shown]
    counts = {
        words.NIGHT_COUNT: totals.nights,
        words.GAME_COUNT: totals.games,
        words.CUP_COUNT: totals.finished,
    }

    page.heading(voice(words.ALL_TIME), "=")
    page.say(" · ".join(voice(phrase, n=count) for phrase, count in counts.items()))
    page.gap()
    page.table(
        [voice(column) for column in (labels.GM, words.CUPS, words.FINALS, words.NIGHTS, *figures)],
        ([name(it), it.cups, it.finals, it.nights, *it.season[:shown]] for it in totals.ranking()),
        names=[0],
    )
    page.say(voice(words.CAREERS_KEY))

    page.heading(voice(words.RECORDS))
    page.say(
        *(voice(words.TITLED, title=title, text=text) for title, text in tell_feats(totals.records, voice))
    )

    rivalries = totals.rivalries()
    page.heading(voice(labels.HEAD_TO_HEAD))
    page.table(
        [voice(column) for column in (labels.GM, words.OPPONENT, *figures)],
        ([name(it.gm), name(it.opponent), *it.record[:shown]] for it in rivalries[:_RIVALRIES_SHOWN]),
        names=[0, 1],
    )
    page.say(voice(words.RIVALRIES_KEY))
    if more := rivalries[_RIVALRIES_SHOWN:]:
        page.say(voice(words.MORE_RIVALRIES, n=len(more)))
    return str(page)
