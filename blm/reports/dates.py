"""Dates as people type them, in any of our languages. One that could be two days is refused."""

import re
from calendar import isleap, monthrange
from collections import Counter
from datetime import date, datetime, timedelta
from functools import cache
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from blm.core.names import loose_key
from blm.core.phrases import N_, Term
from blm.core.problems import BadInput
from blm.core.voice import LANGUAGES, Voice

if TYPE_CHECKING:
    from dateutil.parser import parser

_MONTHS = (
    *(Term("month", "January"), Term("month", "February"), Term("month", "March"), Term("month", "April")),
    *(Term("month", "May"), Term("month", "June"), Term("month", "July"), Term("month", "August")),
    *(Term("month", "September"), Term("month", "October")),
    *(Term("month", "November"), Term("month", "December")),
)
_DAYS_AGO = (Term("day", "today"), Term("day", "yesterday"))
_LONGEST = 40
_YEARS = range(1900, 3000)
_YEAR_FIRST = re.compile(r"\d{4}")
# What was not typed is taken from these, so it is what comes out different. Both have a 29 February.
_BLANKS = (datetime(2004, 1, 1), datetime(2008, 3, 15))


class Span(NamedTuple):
    """Both ends are included, and either may be open."""

    since: date | None = None
    until: date | None = None

    def holds(self, day: date) -> bool:
        return (self.since or day) <= day <= (self.until or day)


ALL_DAYS = Span()


class _Typed(NamedTuple):
    year: int | None
    month: int | None
    day: int | None

    def days_in(self, year: int) -> tuple[date, date]:
        """The first and the last that it stands for."""
        last_month = self.month or 12
        first = date(year, self.month or 1, self.day or 1)
        return first, date(year, last_month, self.day or monthrange(year, last_month)[1])

    def nearest(self, day: date, *, after: bool = False) -> tuple[date, date]:
        """In its own year; or else the last time that it began by that day, or the first to end after."""
        if self.year:
            return self.days_in(self.year)
        years = count(day.year, 1 if after else -1)
        spans = (self.days_in(it) for it in years if isleap(it) or (self.month, self.day) != (2, 29))
        return next(span for span in spans if (span[1] >= day if after else span[0] <= day))


def read_span(since: str | None, until: str | None, today: date) -> Span:
    """A month or a year stands for all of it.

    With no year, a date is the latest such that has begun; but `until` is the first such after `since`.
    """
    start, end = (None if text is None else _read(text, today) for text in (since, until))
    latest = min(today, end.days_in(end.year)[1]) if end and end.year else today
    first = start.nearest(latest)[0] if start else None
    last = end.nearest(first or today, after=bool(first))[1] if end else None
    if first and last and last < first:
        why = N_("The dates end on {until}, before they start on {since}. Swap them.")
        raise BadInput("dates-reversed", why, since=first, until=last)
    return Span(first, last)


def _read(text: str, today: date) -> _Typed:
    words = loose_key(text)
    for days, term in enumerate(_DAYS_AGO):
        if words in _spellings(term):
            return _Typed(*(today - timedelta(days)).timetuple()[:3])
    # Nobody who writes the year first puts the day before the month.
    orders = [False] if _YEAR_FIRST.match(words) else [False, True]
    readings = {it for day_first in orders if len(words) <= _LONGEST and (it := _reading(words, day_first))}
    if len(readings) > 1:
        choices = sorted(it.nearest(today)[0].isoformat() for it in readings)
        why = N_("“{word}” could be {choices}. Write it as one of those, or name the month.")
        raise BadInput("date-ambiguous", why, word=text, choices=choices)
    if not readings:
        why = N_("“{word}” is not a date. Write one such as 2026-11-27, 27 November or November 2026.")
        raise BadInput("not-a-date", why, word=text)
    return readings.pop()


def _reading(words: str, day_first: bool) -> _Typed | None:
    try:
        one, other = (_parser().parse(words, it, ignoretz=True, dayfirst=day_first) for it in _BLANKS)
    except (ValueError, ArithmeticError):
        return None
    parts = zip(one.timetuple()[:3], other.timetuple()[:3], strict=True)
    year, month, day = typed = _Typed(*(part if part == twin else None for part, twin in parts))
    # Two digits alone are a slip more often than a year, as in "32 November".
    is_whole = year is None or (year in _YEARS and bool(day or str(year) in words))
    return typed if is_whole and (month or (year and not day)) else None


def _spellings(term: Term) -> set[str]:
    return {loose_key(Voice(lang)(term)) for lang in LANGUAGES}


@cache
def _parser() -> "parser":
    from dateutil.parser import parser, parserinfo  # Only a typed date pays for loading it.

    starts = [{name[:end] for name in _spellings(it) for end in range(3, len(name) + 1)} for it in _MONTHS]
    months_starting = Counter(start for month in starts for start in month)
    months: list[Any] = [tuple(it for it in month if months_starting[it] == 1) for month in starts]

    class Words(parserinfo):
        MONTHS = months
        JUMP = [*parserinfo.JUMP, "the", "le", "er"]  # noqa: RUF012

    return parser(Words())
