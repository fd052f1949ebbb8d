"""Playing whole league nights between steady bots, and counting what happens in them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random

from blm.core.chance import digest
from blm.core.limits import MAX_GMS, MIN_GMS
from blm.core.players import line_up
from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.night.night import Night
from blm.night.setup import Ruleset, Setup
from blm.night.view import View
from blm.sim.card_trials import try_cards
from blm.sim.pool import Progress, tally
from blm.table.autoplay import Autoplay

PLAY_ON = "play-on"
"""How second place is settled among three or more (rule 24)."""
BIG_LEAD = 4
"""Leads in power from this one up are counted together."""
POINTS = 100
"""A card's worth is counted in whole points of win chance."""
_BATCH = 5


class Fact(Enum):
    GAMES = auto()
    SEASON_GAMES = auto()
    SECOND_PLACE = auto()
    CHAMPION_SEED = auto()
    CHAMPION_SEAT = auto()
    STRONGER_WON = auto()
    """By the lead in power."""
    SERIES_GAMES = auto()
    """By stage."""
    OVERTIME = auto()
    """By whether it was a playoff game."""
    CARD_WORTH = auto()
    """By card."""


Observation = tuple[Fact, int | str | None, int | str]
"""What was looked at, in which group of cases if it has any, and what was seen."""
Tally = Counter[Observation]


def bot_league(gms: int, ruleset: Ruleset, seed: int) -> Setup:
    if not MIN_GMS <= gms <= MAX_GMS:
        raise BadInput("gm-count", count=gms, low=MIN_GMS, high=MAX_GMS)
    return Setup(Mode.LEAGUE, tuple(GM(str(seat), Level.STEADY) for seat in range(gms)), ruleset, seed)


def play_nights(setup: Setup, nights: int, jobs: int, progress: Progress | None = None) -> Tally:
    """Each night has its own seed, made from the set-up's."""
    return tally(partial(_play_night, setup), nights, _BATCH, jobs, progress)


def _play_night(setup: Setup, number: int) -> Tally:
    seed = digest(f"{setup.seed} night {number}")
    night = Night(replace(setup, seed=seed))
    Autoplay(night).carry_on()
    return Counter(observe(night.view(), Random(seed)))


def observe(view: View, luck: Random) -> Iterator[Observation]:
    """What there is to count in a night that is over."""
    champion, final = view.champion, view.bracket.final
    assert champion is not None and final is not None
    yield Fact.GAMES, None, len(view.games)
    yield Fact.SEASON_GAMES, None, len(view.standings.games)
    yield Fact.SECOND_PLACE, None, _second_place(view)
    yield Fact.CHAMPION_SEED, None, view.seeds.index(champion) + 1
    yield Fact.CHAMPION_SEAT, None, champion + 1
    if (
        lead := line_up(view.gms[champion].roster).power
        - line_up(view.gms[final.opponent(champion)].roster).power
    ):
        yield Fact.STRONGER_WON, min(abs(lead), BIG_LEAD), lead > 0
    for series in view.bracket.series:
        yield Fact.SERIES_GAMES, series.stage, sum(series.wins)
    for game in view.games:
        yield Fact.OVERTIME, game.stage.is_playoff, game.overtime
    for card, worth in try_cards(view, final.seats, luck):
        yield Fact.CARD_WORTH, card, round(worth * POINTS)


def _second_place(view: View) -> str:
    second = view.places.placings[1]
    wins = [record.wins for record in view.standings.records]
    return PLAY_ON if wins.count(wins[second.seat]) > 2 else second.step.value
