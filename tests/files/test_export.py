"""An exported night replays to the same state."""

import re
import tomllib

import pytest

from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.export import scenario_text
from blm.files.rulesets import ruleset_from
from blm.files.scenarios import play_scenario, read_scenario
from blm.night.corrections import plan_correction
from blm.night.log import Amendment, Cause, NightRecord
from blm.night.moves import Result
from blm.night.night import Night
from blm.night.setup import Setup
from blm.table.autoplay import Autoplay

AWKWARD = ["O'Neil", "back\\slash", "a'''b", "#1 fan", "for", "山田 = [x]"]


def night_of(names, *lines, mode=Mode.LEAGUE, bot=None, seed=7, **rules) -> Night:
    night = Night(Setup(mode, tuple(GM(name, bot) for name in names), ruleset_from(rules), seed))
    for line in lines:
        night.apply(night.read(line))
    return night


@pytest.fixture
def assert_replays(tmp_path):
    def assert_replays(night: Night) -> None:
        text, title = scenario_text(night, 'A "night"\n\\'), 'A "night"\n\\'
        reseeded, changes = re.subn(r"(?m)^seed = .*", "seed = 99", text)
        assert changes == 1
        for version in (text, reseeded):
            (path := tmp_path / "night.toml").write_text(version, encoding="utf-8")
            scenario = read_scenario(path)
            played = play_scenario(scenario)
            assert (scenario.title, played.failures) == (title, [])
            for seat in range(len(night.names)):
                assert played.night.view(seat) == night.view(seat)

    return assert_replays


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (AWKWARD, {}),
        (AWKWARD[:2], {"mode": Mode.FINALS, "seed": 10**30}),
        (AWKWARD, {"four_team": True, "season_cards": True, "wins": 3, "series_wins": 2, "die": [0, 1, 4]}),
    ],
)
def test_a_whole_night(assert_replays, names, options):
    night = night_of(names, bot=Level.RANDOM, **options)
    Autoplay(night).carry_on()
    assert night.view().champion is not None
    assert_replays(night)


def test_a_night_before_its_first_move(assert_replays):
    assert_replays(night_of(["Ann", "Bob"]))


def test_people_who_come_go_and_swap_names(assert_replays):
    lines = ["result Ann 2 Bob 1", "rename Ann X'", "rename Bob Ann", 'join "New guy"', "rename X' Bob"]
    lines += ['result "New guy" 3 Ann 0', "leave Bob", 'game Ann "New guy"', "roll"]
    assert_replays(night_of(["Ann", "Bob"], *lines))


def test_a_night_with_the_box_stopped_inside_a_window(assert_replays):
    lines = [
        "result Ann 2 Bob 1",
        'roster Ann G9 "F9r:Big Moose"',
        "roster Bob G8",
        "game Ann Bob",
        "play Ann +2",
    ]
    assert_replays(night_of(["Ann", "Bob"], *lines, box=True, season_cards=True))


def test_a_corrected_night(assert_replays):
    night = night_of(["Ann", "Bob", "Cy"], "result Ann 2 Bob 1", "result Cy 2 Bob 1", "draft Ann F")
    fix = plan_correction(night, 1, Result((0, 1), (1, 2))).amendment
    played = Amendment(Cause.MOVE, 0, tuple(night.log))
    corrected = NightRecord(night.setup, night.opening, (played, fix)).replay()
    corrected.apply(corrected.read("result Cy 4 Ann 0"))
    assert_replays(corrected)


def test_it_reads_as_a_scenario_written_by_hand():
    text = scenario_text(night_of(["Ann", "Bob"], "result Ann 7 Bob 5", "draft Bob F"), "Friday")
    assert "moves = '''\nresult Ann 7 Bob 5\ndraft Bob F\n'''\n" in text
    table = tomllib.loads(text)
    assert list(table["chance"]) == ["0", "1", "2"]
    assert table["expect"]["gms"]["Ann"]["hand"] == table["chance"]["1"]["card"]
    assert table["rules"]["deck"]["hat-trick"]["amount"] == 3
