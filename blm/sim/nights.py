"""Playing whole league nights between steady bots, and counting what happens in them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random

from blm.bots.bot import Bot
from blm.bots.ladder import LADDER
from blm.bots.scouting import scout_for
from blm.bots.yardsticks import YARDSTICKS
from blm.cards.deck import Hand
from blm.core.chance import digest
from blm.core.events import Event
from blm.core.limits import MAX_GMS, MIN_GMS
from blm.core.players import line_up
from blm.core.problems import BadInput
from blm.core.rules import Mode, Stage
from blm.core.seats import GM, Level
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.game.rosters import Drafted
from blm.night.moves import Move, Trade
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
PER_MILLE = 1000
BOTS: dict[str, Bot] = {**{level.value: bot for level, bot in LADDER.items()}, **YARDSTICKS}
"""Those that can be given the first seat."""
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
    CHAMPION_STARTED = auto()
    """By the weakest and the strongest opening roster: whether it won."""
    DRAFT_IMPROVED = auto()
    HAD_A_CARD = auto()
    """For each GM, whether they ever had a card that they could play."""
    TIME_ON_ICE = auto()
    """The share of the season that a GM spent in a game, in thousandths."""


Observation = tuple[Fact, int | str | None, int | str]
"""What was looked at, in which group of cases if it has any, and what was seen."""
Tally = Counter[Observation]


def bot_league(gms: int, ruleset: Ruleset, seed: int) -> Setup:
    if not MIN_GMS <= gms <= MAX_GMS:
        raise BadInput("gm-count", count=gms, low=MIN_GMS, high=MAX_GMS)
    return Setup(Mode.LEAGUE, tuple(GM(str(seat), Level.STEADY) for seat in range(gms)), ruleset, seed)


def play_nights(
    setup: Setup, nights: int, jobs: int, progress: Progress | None = None, first_seat: str = Level.STEADY
) -> Tally:
    """Each night has its own seed, made from the set-up's."""
    return tally(partial(_play_night, setup, first_seat), nights, _BATCH, jobs, progress)


class _Watched(Bot):
    """A bot in its seat, with a note of whether it ever had a card to decide on."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self.had_a_card = bot, False

    def move(self, view: View, seed: int) -> Move:
        self.had_a_card |= len(view.options) > 1
        return self._bot.move(view, seed)

    def deal(self, view: View, seed: int) -> Move | None:
        return self._bot.deal(view, seed)

    def offer(self, view: View, seed: int) -> Trade | None:
        return self._bot.offer(view, seed)

    def answer(self, view: View, offer: Trade, seed: int) -> Hand | None:
        return self._bot.answer(view, offer, seed)


def _play_night(setup: Setup, first_seat: str, number: int) -> Tally:
    seed = digest(f"{setup.seed} night {number}")
    night = Night(replace(setup, seed=seed))
    bots = [_Watched(BOTS[Level.STEADY if seat else first_seat]) for seat in range(len(setup.gms))]
    opening = night.view()
    Autoplay(night, guests=dict(enumerate(bots))).carry_on()
    seen = Counter(observe(night.view(), Random(seed)))
    seen.update(observe_managing(opening, night))
    seen.update((Fact.HAD_A_CARD, None, bot.had_a_card) for bot in bots)
    return seen


def observe_managing(opening: View, night: Night) -> Iterator[Observation]:
    """How much the deal decided, and how much there was to do. Equal power is ranked as a bot would."""
    scout, rosters = scout_for(opening), [gm.roster for gm in opening.gms]
    ranked = sorted(opening.seated, key=lambda it: (line_up(rosters[it]).power, scout.value(rosters[it])))
    champion, events = night.view().champion, list(night.history())
    yield Fact.CHAMPION_STARTED, "weakest", champion == ranked[0]
    yield Fact.CHAMPION_STARTED, "strongest", champion == ranked[-1]
    yield from (
        (Fact.DRAFT_IMPROVED, None, it.power[1] > it.power[0]) for it in events if isinstance(it, Drafted)
    )
    yield Fact.TIME_ON_ICE, None, round(PER_MILLE * time_on_ice(events, len(rosters)))


def time_on_ice(events: Iterable[Event], gms: int) -> float:
    """Each season game takes one unit of time, and starts once all that ended before it have."""
    now, ends, games = 0, {}, 0
    for event in events:
        if isinstance(event, GameStarted):
            ends[event.seats] = now + 1
        elif isinstance(event, GameEnded) and event.game.stage is Stage.SEASON:
            now, games = max(now, ends[event.game.seats]), games + 1
    return 2 * games / (gms * now)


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
