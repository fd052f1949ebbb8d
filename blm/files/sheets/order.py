"""The order in which a sheet's games were played, and the date of the first.

`3/1/2026` can be read in two ways, and so can `0:15` after `23:50`. So a sheet has several calendars, and
an order or a date is clear only if the calendars that fit agree on it.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise, product
from typing import NamedTuple

from dateutil import parser

from blm.core.names import loose_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.files.sheets.cells import (
    ASIDES,
    CLOCK,
    DATE,
    VERSUS,
    CellKind,
    SheetLine,
    core_of,
    flaw_at,
    words_in,
)
from blm.files.sheets.rows import Layout, ResultRow

_FRENCH_MONTHS = (
    *("janvier janv", "fevrier fevr fev", "mars", "avril avr", "mai", "juin", "juillet juill juil"),
    *("aout aou", "septembre", "octobre", "novembre", "decembre"),
)
_FRENCH_DAYS = ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche")
_DATE_HEADING = re.compile(r"date|day|jour")
_DURATION_HEADING = re.compile(r"dur[ae]|length|longueur|elapsed|min|temps|penal")
# What a sheet leaves out is taken from a Monday of a leap year, long before any night.
_UNDATED = datetime(1912, 1, 1)
_DAY_ZERO = datetime(1899, 12, 30)
_YEARS = range(1971, 3000)
_DAWN, _NOON, _JULY = 6, 12, 7


class _Bilingual(parser.parserinfo):
    MONTHS = [(*en, *fr.split()) for en, fr in zip(parser.parserinfo.MONTHS, _FRENCH_MONTHS, strict=True)]  # type: ignore[misc]
    WEEKDAYS = [(*en, fr) for en, fr in zip(parser.parserinfo.WEEKDAYS, _FRENCH_DAYS, strict=True)]  # type: ignore[misc]
    JUMP = [*parser.parserinfo.JUMP, "er"]


_WORDS = _Bilingual()


class When(NamedTuple):
    """When a game was played, as its sheet writes it. Any part may be empty."""

    date: str = ""
    weekday: str = ""
    time: str = ""


class Dating(NamedTuple):
    """When a sheet's first game was played."""

    written: str = ""
    moment: datetime | None = None  # None unless the day and the year are beyond doubt.


def whens_in(lines: Sequence[SheetLine], games: dict[int, tuple[SheetLine, Layout]]) -> dict[int, When]:
    """By line number. A game that gives no date or time has those above it, perhaps a title's."""
    whens, above = {}, When()
    for line in lines:
        here = _when(*games[line.number]) if line.number in games else When(_title_date(line))
        above = When(*(its or inherited for its, inherited in zip(here, above, strict=True)))
        whens[line.number] = above
    return whens


def _title_date(line: SheetLine) -> str:
    """The date in a line that is no game, for the games below it."""
    others = [cell for cell in line.cells if core_of(cell).kind not in ASIDES]
    found = DATE.search(line.text)
    is_a_fixture = len(others) > 1 or re.search(f" {VERSUS} ", DATE.sub("", line.text).strip(" -–—"))
    return found[0] if found and not is_a_fixture else ""


def _when(line: SheetLine, layout: Layout) -> When:
    dates, weekdays, times = list[str](), list[str](), list[str]()
    for column, cell in enumerate(line.cells):
        heading, kind = loose_key(layout.header.at(column)), core_of(cell).kind
        is_a_date = _DATE_HEADING.fullmatch(heading)
        if is_a_date and re.fullmatch(r"\d{5}(?:\.\d+)?", cell):
            # A spreadsheet counts the days, and shows the count in a cell that has lost its format.
            moment = _DAY_ZERO + timedelta(days=float(cell))
            dates.append(f"{moment:%Y-%m-%d}")
            times += [f"{moment:%H:%M}"] if "." in cell else []
        elif is_a_date and (kind is CellKind.SCORE or re.fullmatch(r"\d{8}", cell)):
            dates.append(cell)
        elif column not in layout.names and _WORDS.weekday(cell) is not None:
            weekdays.append(cell)
        elif (kind is CellKind.WHEN or column in layout.names) and not _DURATION_HEADING.search(heading):
            text = " ".join(word.text for word in words_in(cell) if word.kind is CellKind.WHEN)
            dates += DATE.findall(text)
            times += CLOCK.findall(DATE.sub("", text))
    return When(*(found[0] if found else "" for found in (dates, weekdays, times)))


def in_order(rows: Sequence[ResultRow], whens: dict[int, When]) -> tuple[list[ResultRow], Dating]:
    """The games as they were played: by their dates and times, their numbers, or else from top to bottom."""
    is_numbered = len({row.number for row in rows} - {None}) == len(rows)
    rows = sorted(rows, key=lambda row: row.number or 0) if is_numbered else list(rows)
    written = [whens[row.line] for row in rows]
    calendars = list(_calendars(written))
    if forwards := [it for it in calendars if it == sorted(it)]:
        return rows, _dating(written[0], [it[0] for it in forwards])

    backwards = [it for it in calendars if all(a > b for a, b in pairwise(it))]
    if is_numbered and not backwards:
        return rows, Dating(written[0].date)
    if not calendars:
        raise _unreadable_date(rows, written)
    calendars = backwards or calendars
    order, *others = {tuple(sorted(range(len(rows)), key=it.__getitem__)) for it in calendars}
    has_ties = any(len({*it}) < len(rows) for it in calendars)
    # Times that go up and down may be those of several days.
    if others or has_ties or not (backwards or all(it.date for it in written)):
        early = next(at for at in range(1, len(rows)) if calendars[0][at] < calendars[0][at - 1])
        sentence = N_(
            "This game's date or time is earlier than that of the game before it, and the order of play is "
            "not clear. Put the rows in order, oldest first, or number them in a column headed “game”."
        )
        raise flaw_at(rows[early].line, "sheet-unclear-order", sentence)
    return [rows[at] for at in order], _dating(written[order[0]], [it[order[0]] for it in calendars])


def _unreadable_date(rows: Sequence[ResultRow], written: Sequence[When]) -> BadInput:
    """The first date that no calendar takes together with those before it."""
    at = bisect_left(range(len(rows)), True, key=lambda at: not any(_calendars(written[: at + 1])))
    sentence = N_("“{value}” is no date or time, or is not written like those above it. Correct it.")
    return flaw_at(rows[at].line, "sheet-not-a-date", sentence, value=" ".join(filter(None, written[at])))


def _calendars(written: Sequence[When]) -> Iterator[list[datetime]]:
    """Every game's moment, under each way of reading that fits them all."""
    for day_first, runs_late in product((False, True), repeat=2):
        with suppress(ValueError, ArithmeticError):
            moments = {it: _moment(it, day_first, runs_late) for it in set(written)}
            yield [moments[it] for it in written]


def _moment(when: When, day_first: bool, runs_late: bool) -> datetime:
    """With `runs_late`, a night goes on past midnight and a season past the New Year."""
    day = when.date or (when.time and when.weekday)
    lead = re.match(r"(\d\d?)[-/.]\d", day)
    moment = _UNDATED
    if day:
        moment = parser.parse(
            loose_key(day), _WORDS, default=moment, dayfirst=day_first and bool(lead), ignoretz=True
        )
    if lead and int(lead[1]) != (moment.day if day_first else moment.month):
        raise ValueError(day)  # The parser takes the order as a mere hint.
    if runs_late and when.date and moment.year == _UNDATED.year and moment.month < _JULY:
        moment = moment.replace(year=moment.year + 4)  # Any later leap year will do.
    if when.time:
        moment = parser.parse(when.time, default=moment)
        if runs_late and moment.hour < _DAWN:
            moment += timedelta(days=1)
    return moment


def _dating(when: When, moments: Sequence[datetime]) -> Dating:
    first = min(moments)
    if max(moments) - first > timedelta(days=1) or first.year not in _YEARS:
        return Dating(when.date)
    return Dating(when.date, first if when.time else first.replace(hour=_NOON))
