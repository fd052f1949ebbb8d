"""A night's report, in each of its forms."""

import csv
import json
import re
from html.parser import HTMLParser

import pytest
from rich.cells import cell_len

from blm.core.rules import Mode
from blm.core.seats import GM
from blm.core.voice import Voice
from blm.files.sheets import read_sheet, sheet_record
from blm.night.setup import Setup
from blm.night.summary import summary
from blm.reports import Format, render
from blm.reports.charts import deadline_after, race_of

TWO = ["Ann", "Bob"]
MARKUP = ["[/b]", "[red]Wings", "A:fire:B", "<b>x</b>", "=1+1", "{{ title }}"]
WIDE = ["山" * 40, "W" * 40, *"CDEFGHIJKL"]
HANDS = {0: ("breakaway", "hat-trick"), 1: ("great-save", "shutout")}
ONE_GAME = [
    *("game Ann Bob", "play Ann breakaway", "play Bob great-save", "pass Ann", "pass Bob", "roll 1 3"),
    *("pass Ann", "pass Bob", "roll 2 1", "pass Ann", "pass Bob", "roll 3 2", "roll 3 1"),
]


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data)


def report(format: Format, record) -> str:
    return render(format, record, "Friday", Voice())


def squeezed(record) -> list[str]:
    return [" ".join(line.split()) for line in report(Format.TEXT, record).splitlines()]


def test_json_is_the_public_summary(record_of):
    record = record_of(TWO, "result Ann 7 Bob 5")
    assert json.loads(report(Format.JSON, record)) == summary(record.replay().view())


def test_text_tells_the_table_the_step_and_the_champion(record_of):
    games = ["Bob 3 Cy 1", "Cy 9 Ann 0", "Ann 2 Bob 1", "Ann 2 Cy 0", "Bob 5 Ann 4"]
    lines = squeezed(record_of([*TWO, "Cy"], *(f"result {it}" for it in games), wins=2, series_wins=1))
    assert lines[2:4] == ["Bob wins the Cup!", "Bob wins the series against Ann, 1–0."]
    assert {"1 Ann 3 2 1 4 10 through", "2 Bob 2 1 1 4 3 through", "3 Cy 3 1 2 10 5"} < set(lines)
    assert "Bob takes second place: level on wins with Cy, but 1–0 in games between them." in lines
    assert {"1 Ann · 1–0 1–1", "Biggest win: Cy beat Ann 9–0."} < set(lines)


def test_a_box_score_adds_up_and_names_the_cards_played(record_of):
    lines = squeezed(record_of(TWO, *ONE_GAME, hands=HANDS, season_cards=True))
    assert lines[-5:] == [
        "Game 1 1 2 3 OT Total",
        "Ann 1 2 3 1 7",
        "Bob 3 1 2 0 6",
        "Period 1, Ann: Breakaway (cancelled)",
        "Period 1, Bob: Great save",
    ]
    assert "Best comeback: Ann was 2 goals down, and beat Bob 7–6." in lines


def test_text_fits_80_columns_with_wide_names_aligned(record_of):
    lines = report(Format.TEXT, record_of(WIDE, bots=True, four_team=True, series_wins=1)).splitlines()
    assert max(map(cell_len, lines)) <= 80
    lines = report(Format.TEXT, record_of(["山田", "Bob"], "result 山田 7 Bob 5")).splitlines()
    assert len({cell_len(line) for line in lines[-3:]}) == 1


def test_names_stay_text(record_of):
    record = record_of(MARKUP, bots=True, series_wins=1)
    page, text = Page(render(Format.HTML, record, "</title><script>", Voice())), report(Format.TEXT, record)
    assert all(name in page.texts and name in text for name in MARKUP)
    assert not page.tags & {"b", "script"}


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("bots", [False, True])
def test_the_page_needs_nothing_else(record_of, mode, bots):
    html = report(Format.HTML, record_of(TWO, mode=mode, bots=bots, series_wins=1))
    assert not Page(html).attributes & {"src", "href"}
    assert not re.search(r"url\(|@import|https?:|<script", html)
    assert ('class="race"' in html) == (bots and mode is Mode.LEAGUE)


def test_the_race_marks_each_win_and_the_deadline(record_of):
    games = ["Bob 1 Ann 0", "Ann 1 Bob 0", "Ann 1 Bob 0", "Ann 1 Bob 0"]
    night = record_of(TWO, *(f"result {it}" for it in games), wins=3).replay()
    race = race_of(night.view(), Voice(names=night.names), deadline_after(night))
    assert race.lanes[0] == (
        0,
        [(37.5, 1), (62.5, 2), (87.5, 3)],
        [12.5],
        "Ann: 3 wins, in games 2, 3 and 4.",
    )
    assert race.deadline == (75, 3)


@pytest.mark.parametrize("format", Format)
def test_an_unfinished_night_keeps_its_secrets(record_of, format):
    def night(seed, ann, bob):
        lines = [f"trade Ann {ann} for Bob", "undo", "result Ann 2 Bob 1", f"trade Bob {bob} for Ann"]
        lines += ["fix 1 result Ann 3 Bob 1", "game Ann Bob", f"play Ann {ann}", "undo"]
        hands = {0: (ann,), 1: (bob,)}
        return record_of(TWO, *lines, seed=seed, hands=hands, roster="G9 D9 D9 F9 F9 F9", season_cards=True)

    one = report(format, night(123456789, "hat-trick", "shutout"))
    assert one == report(format, night(5, "momentum", "comeback"))
    assert not re.search(r"hat.trick|shutout|123456789", one, re.IGNORECASE)


def test_what_was_taken_back_stays_in_the_record(record_of):
    lines = ["result Ann 7 Bob 5", "join Cy", "result Cy 1 Ann 0", "undo", "undo"]
    record = record_of(TWO, *lines, "fix 1 result Ann 5 Bob 7", "undo", "fix 1", "undo")
    told = [
        "Taken back: the result Cy 1, Ann 0",
        "Taken back: Cy joining the league",
        "Corrected: result Ann 7 Bob 5 became result Ann 5 Bob 7.",
        "Correction undone: result Ann 5 Bob 7 became result Ann 7 Bob 5.",
        "Removed: result Ann 7 Bob 5.",
        "Put back: result Ann 7 Bob 5.",
    ]
    assert squeezed(record)[-6:] == told
    assert set(told) < set(Page(report(Format.HTML, record)).texts)


@pytest.mark.parametrize(
    "names",
    [
        ["=1+1", "+x", "-x", "@x", "'quoted'", "a;=2"],
        ["René", "Rene", "Total", "7", "Smith, J", "# one"],
        ["Home", "Away", "Goals", "7-5", "-", "“Ace”"],
    ],
)
def test_csv_holds_no_formula_and_reads_back(record_of, tmp_path, names):
    record = record_of(names, bots=True, series_wins=2)
    text = report(Format.CSV, record)
    assert not any(cell[0] in "=+-@" for row in csv.reader(text.splitlines()) for cell in row)

    (path := tmp_path / "night.csv").write_text(text, encoding="utf-8")
    sheet = read_sheet(path)
    assert sorted(sheet.names) == sorted(names)
    setup = Setup(Mode.LEAGUE, tuple(map(GM, names)), record.setup.ruleset)
    again, view = sheet_record(sheet, setup).replay().view(), record.replay().view()
    assert (again.standings.records, again.bracket) == (view.standings.records, view.bracket)


@pytest.mark.parametrize(("bob", "deficit"), [(53, None), (55, 2), (57, 4)])
def test_plus_50_counts_in_a_comeback(record_of, bob, deficit):
    """Ann, with plus 6, falls three behind on the dice."""
    rosters = ["roster Ann G10 D10 D9 F9 F9 F9", f"roster Bob G{bob - 47} D10 D10 F9 F9 F9"]
    dice = ["roll 1 3", "roll 2 3", "roll 9 0"]
    record = record_of(
        TWO, *rosters, "game Ann Bob", *dice, box=True, season_plus50=True, die=list(range(10))
    )
    told = [line for line in squeezed(record) if line.startswith("Best comeback")]
    assert told == (
        [f"Best comeback: Ann was {deficit} goals down, and beat Bob 18–{bob - 44}."] if deficit else []
    )


def test_the_managing_is_told_with_no_card_named(record_of):
    rosters = ["roster Ann G8 D8 D8 F8 F8 F8", "roster Bob G9 D9 D9 F9 F9 F9"]
    dealings = ["result Ann 2 Bob 1", "trade Ann card F8 for Bob F9", "draft Bob F10", "buyout Bob F8"]
    record = record_of(TWO, *rosters, *dealings, "draft Ann G10", "undo", box=True)
    told = [
        "After game 1, Ann gave 1 secret card and F8, and Bob gave F9.",
        "Starters: G8 D8 D8 F9 F8 F8 (power 49)",
        "Starters: G9 D9 D9 F10 F9 F9 (power 55)",
        "Drafted: F10",
        "Bought out: F8",
    ]
    assert [
        line for line in squeezed(record) if line.startswith(("After", "Start", "Draft", "Bought"))
    ] == told
    assert set(told) < set(Page(report(Format.HTML, record)).texts)


def test_the_recap_is_a_few_plain_lines(record_of):
    games = ["Bob 3 Cy 1", "Cy 9 Ann 0", "Ann 2 Bob 1", "Ann 2 Cy 0", "Bob 5 Ann 4"]
    record = record_of([*TWO, "Cy"], *(f"result {it}" for it in games), wins=2, series_wins=1)
    assert report(Format.RECAP, record).splitlines() == [
        "Friday",
        "Bob wins the Cup!",
        "Bob wins the series against Ann, 1–0.",
        "Season: Ann 2–1, Bob 1–1, Cy 1–2",
        "Biggest win: Cy beat Ann 9–0.",
        "5 games played",
    ]
    for mode, names in ((Mode.FINALS, TWO), (Mode.LEAGUE, WIDE)):
        record = record_of(names, mode=mode, bots=True, four_team=mode is Mode.LEAGUE, series_wins=2)
        assert len(report(Format.RECAP, record).splitlines()) in (5, 6)


def test_a_card_that_was_played_once_is_no_favourite(record_of):
    night = record_of(TWO, *ONE_GAME, hands=HANDS, season_cards=True)
    assert "Breakaway" in report(Format.TEXT, night) and "Most played" not in report(Format.TEXT, night)
    assert "Most played" in report(Format.TEXT, record_of(TWO, mode=Mode.FINALS, bots=True))
