"""What is counted in a night, and what the counts come to."""

from random import Random

import pytest

from blm.files.rulesets import ruleset_from
from blm.sim.nights import (
    PLAY_ON,
    Fact,
    Topic,
    bot_league,
    findings,
    observe,
    observe_managing,
    play_nights,
    time_on_ice,
    try_cards,
)
from tests.bots.positions import PAR_TEAM, league, played
from tests.night.script import league as night_of
from tests.night.script import play

STRONG_TEAM = "G10 D8 D8 F9 F9 F8"


def results(*games):
    return ";".join(f"result {winner} 3 {loser} 1" for winner, loser in map(str.split, games))


def finished(*games, **rules):
    teams = PAR_TEAM, STRONG_TEAM, PAR_TEAM, PAR_TEAM
    return played(league(*teams, levels=[None] * 4, wins=2, series_wins=2, **rules), results(*games)).view()


def test_a_night_worked_out_by_hand():
    view = finished("Bob Cleo", "Cleo Dan", "Ann Dan", "Ann Dan", "Ann Bob", "Bob Ann", "Bob Ann")
    seen = [it for it in observe(view, Random(0)) if it[0] is not Fact.CARD_WORTH]
    assert seen == [
        (Fact.GAMES, None, 7),
        (Fact.SEASON_GAMES, None, 4),
        (Fact.SECOND_PLACE, None, "head-to-head"),
        (Fact.CHAMPION_SEED, None, 2),
        (Fact.CHAMPION_SEAT, None, 2),
        (Fact.STRONGER_WON, 2, True),
        (Fact.SERIES_GAMES, "final", 3),
        *[(Fact.OVERTIME, False, False)] * 4,
        *[(Fact.OVERTIME, True, False)] * 3,
    ]


@pytest.mark.parametrize(
    ("games", "step"),
    [
        (("Bob Dan", "Ann Dan", "Ann Dan"), "wins"),
        (("Bob Dan", "Cleo Dan", "Ann Dan", "Ann Bob"), "goals"),
        (("Bob Dan", "Cleo Dan", "Ann Dan", "Ann Dan", "Bob Cleo"), "game"),
        (("Ann Dan", "Ann Dan", "Bob Cleo"), PLAY_ON),
    ],
)
def test_the_step_that_settles_second_place(games, step):
    view = finished(*games, "Ann Bob", "Ann Bob")
    assert (Fact.SECOND_PLACE, None, step) in observe(view, Random(0))


def test_a_card_is_worth_what_it_adds():
    deck = {
        "big": {"effect": "goals", "amount": 3, "copies": 7},
        "idle": {"effect": "per-rookie", "amount": 1, "copies": 7},
    }
    view, luck = league(PAR_TEAM, PAR_TEAM, deck=deck).view(), Random(0)
    trials = [dict(try_cards(view, (0, 1), luck)) for _ in range(40)]
    assert {it["idle"] for it in trials} == {0}
    assert sum(it["big"] for it in trials) / len(trials) > 0.1


@pytest.mark.parametrize(
    ("gms", "rules"),
    [(2, {}), (5, {"four_team": True, "semi_wins": 2, "semi_cards": True}), (12, {"wins": 2})],
)
def test_the_shares_add_up(gms, rules):
    setup = bot_league(gms, ruleset_from(rules), seed=1)
    [found] = findings([setup], [play_nights(setup, 10, jobs=1)])
    semis = [Topic.SEMIFINAL] if rules.get("four_team") else []
    for topic in (Topic.LENGTHS, Topic.SEED, Topic.SEAT, Topic.FINAL, *semis):
        assert sum(it.value for it in found[topic].values()) == pytest.approx(1)
    assert len(found[Topic.SEAT]) == gms
    tied, *steps = found[Topic.SECOND_PLACE].values()
    assert sum(it.value for it in steps) == pytest.approx(tied.value)
    assert all(it.low <= it.value <= it.high for figures in found.values() for it in figures.values())


def found(nights, bot="steady", gms=6, **rules):
    setup = bot_league(gms, ruleset_from(rules), 5)
    return findings([setup], [play_nights(setup, nights, 1, first_seat=bot)])[0]


def test_time_on_the_ice_counts_games_at_once_as_one_unit():
    def season(*steps):
        night = night_of("Ann Bob Cy Dan", box=True, side_by_side=True)
        return [event for step in steps for event in play(night, step)]

    ann, cy = (";".join([f"roll {gm} 3 1"] * 3) for gm in ("Ann", "Cy"))
    assert time_on_ice(season("game Ann Bob", ann, "game Cy Dan", cy), 4) == 1 / 2
    assert time_on_ice(season("game Ann Bob", "game Cy Dan", ann, cy), 4) == 1
    assert time_on_ice(season("game Ann Bob", "game Cy Dan", ann, cy, "game Ann Bob", ann), 4) == 3 / 4


def test_side_by_side_a_gm_spends_most_of_the_season_in_a_game():
    assert found(2)[Topic.MANAGING]["in-a-game"].value == pytest.approx(1 / 3, abs=0.001)
    assert found(30, side_by_side=True, series_wins=1)[Topic.MANAGING]["in-a-game"].value >= 0.7


def test_under_the_books_rules_only_finalists_have_cards_and_many_drafts_are_for_the_bench():
    book, manager = found(5)[Topic.MANAGING], found(5, preset="manager")[Topic.MANAGING]
    assert (book["no-card"].value, manager["no-card"].value) == (4 / 6, 0)
    assert book["drafts-that-improve"].value < 0.6 < 0.9 < manager["drafts-that-improve"].value
    assert "drafts-that-improve" not in found(1, money=0)[Topic.MANAGING]


def test_the_opening_rosters_are_ranked_by_power():
    night = night_of("Ann Bob", rosters={"Ann": STRONG_TEAM, "Bob": PAR_TEAM}, wins=2, series_wins=1)
    opening = night.view()
    play(night, ";".join(["game Bob Ann; roll 3 1; roll 3 1; roll 3 1"] * 2 + ["result Bob 9 Ann 1"]))
    assert list(observe_managing(opening, night))[:2] == [
        (Fact.CHAMPION_STARTED, "weakest", True),
        (Fact.CHAMPION_STARTED, "strongest", False),
    ]


def test_a_gm_who_never_deals_does_badly_on_a_managers_night():
    assert found(30, "idle", gms=2, preset="quick")[Topic.SEAT][1].high < 0.5
