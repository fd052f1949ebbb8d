"""Head to head in the records is one square table."""

from itertools import combinations

from blm.core.voice import Voice
from blm.night.outline import outline_of
from blm.reports.stats_report import stats_report
from tests.reports.test_stats import all_time


def head_to_head(record_of, *nights):
    records = (record_of(names, *(f"result {it}" for it in games), wins=20) for names, games in nights)
    totals = all_time(outline_of(it.replay().view()) for it in records)
    return stats_report(totals, Voice()).sections[-1].blocks[0]


def test_each_row_gives_a_gms_wins_against_each_of_the_others(record_of):
    games = ["Ann 2 Bob 1", "Ann 2 Bob 1", "Bob 2 Ann 1", "Ann 2 Cy 1"]
    assert [row.cells for row in head_to_head(record_of, (["Ann", "Bob", "Cy"], games)).rows] == [
        [1, "Ann", "·", 2, 1],
        [2, "Bob", 1, "·", "·"],
        [3, "Cy", 0, "·", "·"],
    ]


def test_a_crowd_is_cut_down_to_the_twelve_who_come_most(record_of):
    names = [letter * 3 for letter in "ABCDEFGHIJKL"]
    full = names, [f"{one} 2 {other} 1" for one, other in combinations(names, 2)]
    grid = head_to_head(record_of, full, full, (["Zoe", "AAA"], ["Zoe 2 AAA 1"]))
    assert [row.cells[1] for row in grid.rows] == names and "the 12 who" in grid.key[-1]
