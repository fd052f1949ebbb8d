"""Records across nights."""

import json
from datetime import date

import pytest
from rich.cells import cell_len

from blm.core.voice import Voice
from blm.night.outline import outline_of
from blm.reports import StatsFormat, render_stats
from blm.reports.stats import Dated, stats_json, totals_of


def all_time(nights):
    return totals_of(Dated(number, date.today(), it) for number, it in enumerate(nights, start=1))


@pytest.fixture
def nights(record_of):
    def night(names, *games):
        return outline_of(
            record_of(names, *(f"result {it}" for it in games), wins=2, series_wins=1).replay().view()
        )

    return [
        night(["Ann", "[/b]"], "Ann 9 [/b] 1", "Ann 2 [/b] 1", "Ann 3 [/b] 4"),
        night(["Cy", "ANN", "[/b]"], "Cy 8 ANN 7"),
        night(["Never", "Played"]),
    ]


def test_a_gm_is_the_same_in_any_case(nights):
    stats = json.loads(json.dumps(stats_json(all_time(iter(nights)))))
    assert (stats["nights"], stats["finished"], stats["games"]) == (2, 1, 4)
    assert [list(gm.values()) for gm in stats["gms"]] == [
        ["[/b]", False, 1, 1, 2, 0, 2, 2, 11],
        ["Ann", False, 0, 1, 2, 2, 1, 18, 10],
        ["Cy", False, 0, 0, 1, 1, 0, 8, 7],
    ]
    meetings = [
        (it["gm"]["name"], it["opponent"]["name"], it["wins"], it["losses"]) for it in stats["head_to_head"]
    ]
    assert meetings == [("Ann", "[/b]", 2, 1), ("Cy", "Ann", 1, 0)]
    assert stats["records"]["biggest_win"] == {"size": 8, "winner": "Ann", "loser": "[/b]", "score": [9, 1]}
    assert stats["records"]["most_goals"] == {"size": 15, "winner": "Cy", "loser": "Ann", "score": [8, 7]}


def test_a_bot_is_kept_apart_from_its_namesake(nights, record_of):
    totals = all_time(
        [*nights, outline_of(record_of(["Ann", "Bob"], bots=True, series_wins=1).replay().view())]
    )
    assert [(it.bot, it.nights) for it in totals.ranking() if it.name == "Ann"] == [(False, 2), (True, 1)]
    assert "Ann (bot)" in render_stats(StatsFormat.TEXT, totals, Voice(), 80)


def test_the_figures_stay_whole_at_40_columns(nights, record_of):
    long = outline_of(record_of(["W" * 40, "Ann"], f"result {'W' * 40} 1 Ann 0").replay().view())
    lines = render_stats(StatsFormat.TEXT, all_time([*nights, long]), Voice(), 40).splitlines()
    assert max(map(cell_len, lines)) <= 40
    assert ["[/b]", "1", "1", "2", "0", "2"] in [line.split() for line in lines]


def test_with_no_nights_it_says_how_to_start():
    assert "blm league" in render_stats(StatsFormat.TEXT, all_time([]), Voice(), 80)
