"""What the records say, already in words, and their layout as plain text."""

from collections.abc import Sequence
from typing import NamedTuple

from blm.core.phrases import N_, Phrase
from blm.core.voice import Voice
from blm.language.narration import labels
from blm.reports import words
from blm.reports.highlights import Highlight, tell_feats
from blm.reports.plain import PlainPage
from blm.reports.stats import Career, Totals
from blm.reports.winter import Apart, Points

_RIVALRIES_SHOWN = 66
"""Every pair of a full table."""
_APART_SHOWN = 10
_ROOM_FOR_GOALS = 60


class Grid(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[object]]
    names: Sequence[int]
    """The columns that hold names."""
    keys: list[str]

    def columns(self, *, names: bool) -> list[tuple[object, ...]]:
        """Those of names, or those of figures, each with its heading."""
        columns = enumerate(zip(self.headings, *self.rows, strict=True))
        return [column for at, column in columns if (at in self.names) == names]


class Listed(NamedTuple):
    title: str
    lines: list[str]


class StatsPage(NamedTuple):
    title: str
    lead: str
    table: Grid
    apart: list[Listed]
    careers: Grid
    records: list[Highlight]
    rivalries: Grid


def stats_page(totals: Totals, voice: Voice, *, narrow: bool = False) -> StatsPage:
    """On a narrow screen the lesser figures give way, so that the names can still be read."""
    since, until = totals.span
    counts = {
        words.NIGHT_COUNT: totals.nights,
        words.GAME_COUNT: totals.games,
        words.CUP_COUNT: totals.finished,
    }
    nothing = words.NONE_IN_THOSE_DATES if since or until else words.NO_NIGHTS
    apart = {
        words.FINALS_ALONE: totals.winter.finals_alone,
        words.SOLO_NIGHTS: totals.winter.solo_nights,
        N_("Nights left before the playoffs (no points)"): totals.winter.unfinished,
    }
    figures = (labels.WINS, labels.LOSSES, labels.GOALS_FOR, labels.GOALS_AGAINST)[: 2 if narrow else None]
    return StatsPage(
        voice(words.SPANS[bool(since), bool(until)], since=since, until=until),
        " · ".join(voice(it, n=n) for it, n in counts.items()) if totals.nights else voice(nothing),
        _table(totals, voice, narrow),
        [Listed(voice(title), _apart(nights, voice)) for title, nights in apart.items() if nights],
        _careers(totals, figures, voice),
        tell_feats(totals.records, voice),
        _rivalries(totals, figures, voice),
    )


def stats_text(totals: Totals, voice: Voice, width: int) -> str:
    page, stats = PlainPage(width), stats_page(totals, voice, narrow=width < _ROOM_FOR_GOALS)

    def grid(it: Grid) -> None:
        if it.rows:
            page.heading(it.title)
            page.table(it.headings, it.rows, it.names)
            page.say(*it.keys)

    if totals.nights or any(totals.span):
        page.heading(stats.title, "=")
    page.say(stats.lead)
    if not (totals.nights or any(totals.span)):
        page.say(voice(words.HOW_TO_START))
    grid(stats.table)
    for title, lines in stats.apart:
        page.heading(title)
        page.say(*lines)
    grid(stats.careers)
    if stats.records:
        page.heading(voice(words.RECORDS))
        page.say(*(voice(words.TITLED, title=title, text=text) for title, text in stats.records))
    grid(stats.rivalries)
    return str(page)


def _table(totals: Totals, voice: Voice, narrow: bool) -> Grid:
    columns = (labels.GM, words.POINTS, words.NIGHTS, words.CUPS, labels.WINS, labels.LOSSES)
    shown = 5 if narrow else None
    rows: list[list[object]] = [
        [rank, it.name, it.points, len(it.earned), it.cups, it.wins, it.losses]
        for rank, it in totals.winter.table()
    ]
    points = {it.name.lower(): it.value for it in Points}
    return Grid(
        voice(words.LEAGUE_TABLE, n=len(totals.winter.days)),
        ["", *map(voice, columns)][:shown],
        [row[:shown] for row in rows],
        [1],
        [voice(words.POINTS_KEY, **points), voice(words.LEVEL_KEY)],
    )


def _apart(nights: Sequence[Apart], voice: Voice) -> list[str]:
    lines = [
        voice(
            words.APART_WON if gm else words.APART, number=number, date=day, names=voice.listing(gms), gm=gm
        )
        for number, day, gms, gm in reversed(nights[-_APART_SHOWN:])
    ]
    more = len(nights) - len(lines)
    return [*lines, voice(words.MORE_NIGHTS, n=more)] if more else lines


def _careers(totals: Totals, figures: Sequence[Phrase], voice: Voice) -> Grid:
    return Grid(
        voice(words.EVERY_NIGHT),
        [voice(column) for column in (labels.GM, words.CUPS, words.FINALS, words.NIGHTS, *figures)],
        [
            [_name(it, voice), it.cups, it.finals, it.nights, *it.season[: len(figures)]]
            for it in totals.ranking()
        ],
        [0],
        [voice(words.CAREERS_KEY)],
    )


def _rivalries(totals: Totals, figures: Sequence[Phrase], voice: Voice) -> Grid:
    rivalries = totals.rivalries()
    shown, more = rivalries[:_RIVALRIES_SHOWN], rivalries[_RIVALRIES_SHOWN:]
    return Grid(
        voice(labels.HEAD_TO_HEAD),
        [voice(column) for column in (labels.GM, words.OPPONENT, *figures)],
        [[_name(it.gm, voice), _name(it.opponent, voice), *it.record[: len(figures)]] for it in shown],
        [0, 1],
        [voice(words.RIVALRIES_KEY), *([voice(words.MORE_RIVALRIES, n=len(more))] if more else [])],
    )


def _name(career: Career, voice: Voice) -> str:
    return voice(words.TAGGED, name=career.name, tag=voice(labels.BOT)) if career.bot else career.name
