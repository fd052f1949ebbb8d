"""Dates as people type them."""

from datetime import date

import pytest

from blm.core.problems import BadInput
from blm.reports.dates import read_span

TODAY = date(2027, 2, 10)


def span(since, until):
    return tuple(day and day.isoformat() for day in read_span(since, until, TODAY))


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-11-27", "2026/11/27", "20261127", "27/11/2026", "11/27/2026", "27.11.2026", "27-11-26"),
        *("27 November 2026", "Nov 27th, 2026", "Friday 27 Nov", "27/11", " le 27 NOVEMBRE ", "27 nov. 2026"),
    ],
)
def test_one_day(typed):
    assert span(typed, typed) == ("2026-11-27", "2026-11-27")


@pytest.mark.parametrize(
    ("since", "until", "first", "last"),
    [
        ("2026-03-04", None, "2026-03-04", None),
        ("4/4/2026", None, "2026-04-04", None),
        ("1er février", None, "2027-02-01", None),
        ("29 Feb", None, "2024-02-29", None),
        ("yesterday", "aujourd’hui", "2027-02-09", "2027-02-10"),
        ("2026", "2026", "2026-01-01", "2026-12-31"),
        ("2024-02", "02/2024", "2024-02-01", "2024-02-29"),
        ("October", "March", "2026-10-01", "2027-03-31"),
        ("oct", "mars 2025", "2024-10-01", "2025-03-31"),
        (None, "aout", None, "2026-08-31"),
    ],
)
def test_months_years_and_dates_with_no_year(since, until, first, last):
    assert span(since, until) == (first, last)


@pytest.mark.parametrize("typed", ["3/4/2026", "03.04.26", "3/4", "4-3-2026"])
def test_a_day_and_a_month_that_could_change_places_are_refused(typed):
    with pytest.raises(BadInput, match=r"date-ambiguous.*2026-03-04.*2026-04-03"):
        span(typed, None)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "soon",
        "5",
        "Friday",
        "10:30",
        "2026-13-01",
        "2026-02-30",
        "32 November",
        "jui",
        "0001",
        "9" * 5000,
    ],
    ids=lambda typed: typed[:12],
)
def test_what_is_no_date(typed):
    with pytest.raises(BadInput, match="not-a-date"):
        span(None, typed)


def test_an_end_before_the_start():
    with pytest.raises(BadInput, match="dates-reversed"):
        span("2026-11-27", "2026-11-26")
