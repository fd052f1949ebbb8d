"""The winter's table, and its page."""

import re
from datetime import date
from itertools import pairwise

import pytest

from blm.core.rules import Mode
from blm.core.voice import Voice
from blm.night.outline import Entrant, Outline, Win
from blm.reports import StatsFormat, render_stats
from blm.reports.charts import points_race
from blm.reports.dates import Span
from blm.reports.stats import Dated, stats_json, totals_of
from blm.season.standings import Record


def night(day, names, seeds=2, mode=Mode.LEAGUE, finished=True):
    """The names are in order of finish. One ending in * is a bot's."""
    names = names.split()
    gms = tuple(Entrant(name.rstrip("*"), name.endswith("*"), Record(1, 1)) for name in names)
    games = tuple(Win(0, seat, 2, 1, 0) for seat in range(1, len(names)))
    outline = Outline(mode, gms, games, tuple(range(seeds)), (0, 1), 0 if finished else None)
    return Dated(day, date(2026, 11, day), outline)


WINTER = [
    night(1, "Ann Bob Cy Dan Eve", seeds=4),
    night(2, "Eve Ann", mode=Mode.FINALS),
    night(3, "Rob* BOB Eve"),
    night(4, "Dan Rob*"),
    night(5, "Cy Dan Ann", finished=False),
]


def table(stats):
    return [(it["rank"], it["name"], it["points"]) for it in stats["table"]]


def test_league_nights_give_points_and_the_others_are_listed_apart():
    stats = stats_json(totals_of(WINTER))
    assert table(stats) == [(1, "Ann", 6), (2, "Bob", 6), (3, "Cy", 5), (3, "Dan", 5), (5, "Eve", 2)]
    assert stats["finals_alone"] == [
        {"number": 2, "date": "2026-11-02", "gms": ["Eve", "Ann"], "champion": "Eve"}
    ]
    assert [it["number"] for it in stats["solo_nights"]] == [4]
    assert (stats["league_nights"], stats["nights"], stats["finished"]) == (3, 5, 4)


def test_both_ends_of_the_dates_are_included():
    stats = stats_json(totals_of(WINTER, Span(date(2026, 11, 2), date(2026, 11, 3))))
    assert table(stats) == [(1, "BOB", 3), (2, "Eve", 1)]
    assert (stats["nights"], stats["since"], stats["until"]) == (2, "2026-11-02", "2026-11-03")
    empty = totals_of(WINTER, Span(date(2027, 1, 1)))
    assert "No games were played between" in render_stats(StatsFormat.TEXT, empty, Voice())


def test_someone_who_played_no_game_gets_no_point():
    dated = night(1, "Ann Bob Cy")
    dated = dated._replace(night=dated.night._replace(games=dated.night.games[:1]))
    assert [name for _, name, _ in table(stats_json(totals_of([dated])))] == ["Ann", "Bob"]


def test_the_chart_follows_each_total_and_keeps_its_labels_apart():
    race = points_race(totals_of(WINTER).winter)
    assert race.lines[0].path == [(0, 100), (33.33, 16.67), (66.67, 16.67), (100, 0)]
    assert [it.points for it in race.levels] == [0, 2, 4, 6]
    crowd = points_race(totals_of([night(1, " ".join("ABCDEFGHIJKL"))]).winter)
    labels = [it.label_at for it in crowd.lines]
    assert labels[0] == 0 and labels[-1] <= 100
    assert all(below - above >= 8 for above, below in pairwise(labels))


@pytest.mark.parametrize("nights", [[], WINTER[1:2], WINTER])
def test_the_page_needs_nothing_else_and_explains_its_points(nights):
    html = render_stats(StatsFormat.HTML, totals_of(nights), Voice())
    assert not re.search(r"url\(|@import|https?:|<script|src=|href=", html)
    assert ("<polyline" in html) == ("5 points for the Cup" in html) == (nights is WINTER)


def test_names_stay_text_on_the_page():
    html = render_stats(StatsFormat.HTML, totals_of([night(1, "<i>x {{y}}")]), Voice())
    assert "<i>" not in html and "&lt;i&gt;x" in html and "{{y}}" in html
