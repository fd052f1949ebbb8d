"""Playing whole league nights between bots, counting what happens, and what the counts come to."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, StrEnum, auto
from functools import partial
from random import Random
from typing import Any

from blm.bots.bot import LADDER, POLICIES, Bot
from blm.bots.card_play import all_in, play_out, suppose_dice
from blm.bots.card_values import Node, weakest_first
from blm.bots.scouting import extras_within_reach, prospects_within_reach, scout_for
from blm.bots.trading import Answer
from blm.cards.deck import CardId, Hand
from blm.core.chance import digest
from blm.core.events import Event
from blm.core.players import Position, line_up
from blm.core.rules import Mode, Stage
from blm.core.seats import AWAY, GM, HOME, Level, Pair, Seat, pair
from blm.game.game import face_off
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.game.rosters import Drafted
from blm.night.moves import Move, Trade
from blm.night.night import Night
from blm.night.setup import Ruleset, Setup, check_gm_count
from blm.night.view import View
from blm.season.extras import CardBought, Trained
from blm.season.ties import Step
from blm.sim.sampling import Estimate, Progress, mean, quantile, share, tally
from blm.table.autoplay import Autoplay

PLAY_ON = "play-on"
"""How second place is settled among three or more (rule 24)."""
BIG_LEAD = 4
"""Leads in power from this one up are counted together."""
POINTS = 100
"""A card's worth is counted in whole points of win chance."""
PER_MILLE = 1000
BOTS: dict[str, Bot] = {**{level.value: bot for level, bot in LADDER.items()}, **POLICIES}
"""The bots that can be given the first seat."""
_BATCH = 5
_CARD, _TRAINING = "c", "t"
"""The letters for an extra. A player's is his position."""
_PURCHASES = {"players": "".join(Position), "cards": _CARD, "training": _TRAINING}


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
    COULD_AFFORD = auto()
    """For each GM and round, the things that they could pay for, as one letter each."""
    BOUGHT = auto()
    """For each purchase by `steady`, the thing's letter."""


Observation = tuple[Fact, int | str | None, int | str]
"""What was looked at, in which group of cases if it has any, and what was seen."""
Tally = Counter[Observation]


def bot_league(gms: int, ruleset: Ruleset, seed: int) -> Setup:
    check_gm_count(gms)
    return Setup(Mode.LEAGUE, tuple(GM(str(seat), Level.STEADY) for seat in range(gms)), ruleset, seed)


def play_nights(
    setup: Setup, nights: int, jobs: int, progress: Progress | None = None, first_seat: str = Level.STEADY
) -> Tally:
    """Play and count that many nights. Each has its own seed, made from the set-up's."""
    return tally(partial(_play_night, setup, first_seat), nights, _BATCH, jobs, progress)


class _Watched(Bot):
    """A bot in its seat, with a note of what it had to decide on."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self.had_a_card = bot, False
        self.could_afford: dict[int, str] = {}
        """By round, when it first came to the league's counter."""

    def move(self, view: View, seed: int) -> Move:
        self.had_a_card |= len(view.options) > 1
        return self._bot.move(view, seed)

    def deal(self, view: View, seed: int) -> Move | None:
        if view.round not in self.could_afford:
            self.could_afford[view.round] = things_within_reach(view)
        return self._bot.deal(view, seed)

    def offers(self, view: View, seed: int) -> Iterable[Trade]:
        return self._bot.offers(view, seed)

    def answer(self, view: View, offer: Trade) -> Answer:
        return self._bot.answer(view, offer)


def _play_night(setup: Setup, first_seat: str, number: int) -> Tally:
    seed = digest(f"{setup.seed} night {number}")
    night = Night(replace(setup, seed=seed))
    bots = [_Watched(BOTS[Level.STEADY if seat else first_seat]) for seat in range(len(setup.gms))]
    opening = night.view()
    Autoplay(night, guests=dict(enumerate(bots))).carry_on()
    seen = Counter(observe(night.view(), Random(seed)))
    seen.update(observe_managing(opening, night))
    seen.update((Fact.HAD_A_CARD, None, bot.had_a_card) for bot in bots)
    rounds = range(1, night.view().round + 1)
    seen.update((Fact.COULD_AFFORD, None, bot.could_afford.get(it, "")) for bot in bots for it in rounds)
    seen.update(observe_purchases(night.history(), range(first_seat != Level.STEADY, len(bots))))
    return seen


def things_within_reach(view: View) -> str:
    """The letters of what a GM can pay for. A prospect counts only if he would start."""
    seat = view.own_seat
    things = {_TRAINING if extra.reserve else _CARD for extra in extras_within_reach(view, seat)}
    things.update(it.player.position for it in prospects_within_reach(view, seat))
    if not view.prospects and view.gms[seat].money >= view.rules.draft_price:
        things.update(Position)
    return "".join(sorted(things))


def observe_purchases(events: Iterable[Event], buyers: Container[Seat]) -> Iterator[Observation]:
    for event in events:
        match event:
            case Drafted(seat, player) if seat in buyers:
                yield Fact.BOUGHT, None, player.position.value
            case CardBought(seat) if seat in buyers:
                yield Fact.BOUGHT, None, _CARD
            case Trained(seat) if seat in buyers:
                yield Fact.BOUGHT, None, _TRAINING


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
    """The share of the season that a GM spends in a game. Each game takes one unit of time."""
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


_CARDS_A_NIGHT = 3


def try_cards(view: View, finalists: Pair[Seat], luck: Random) -> Iterator[tuple[CardId, float]]:
    """What a few cards each add to a finalist's win chance, as one more card in a fresh hand.

    The rosters, the other cards and the dice are the same with the card and without it.
    """
    stock = list(view.deck.stock(view.mode))
    kinds = list(dict.fromkeys(stock))
    tried = luck.sample(kinds, min(_CARDS_A_NIGHT, len(kinds)))
    luck.shuffle(stock)
    side, dice = luck.choice((HOME, AWAY)), suppose_dice(view.rules.die, luck)
    rosters = view.gms[finalists[0]].roster, view.gms[finalists[1]].roster
    start, tactics = Node(face_off(view.rules, Stage.FINAL, finalists, rosters)), all_in(view)

    def chance(ours: Hand, theirs: Hand, pile: list[CardId]) -> float:
        hands = pair(side, weakest_first(view, ours), weakest_first(view, theirs))
        return play_out(start, hands, (tactics, tactics), dice, (view.deck[it] for it in pile)).chance(side)

    size = min(*view.rules.redeal, (len(stock) - 1) // 2)
    for card in tried:
        rest = stock.copy()
        del rest[luck.choice([at for at, it in enumerate(stock) if it == card])]
        ours, theirs, pile = tuple(rest[:size]), tuple(rest[size : 2 * size]), rest[2 * size :]
        yield card, chance((*ours, card), theirs, pile) - chance(ours, theirs, pile)


_LONG_NIGHT = 0.9
_MOST_BARS = 10


class Topic(StrEnum):
    GAMES = "games_per_night"
    LENGTHS = "night_lengths"
    MANAGING = "managing"
    PURCHASES = "purchases"
    SECOND_PLACE = "second_place"
    SEED = "cup_by_seed"
    SEAT = "cup_by_seat"
    OPENING = "cup_by_opening_roster"
    POWER = "cup_by_power_lead"
    SEMIFINAL = "semifinal_games"
    FINAL = "final_games"
    OVERTIME = "overtime"
    CARDS = "card_worth"


Row = str | int | tuple[int, int]
"""A name, a number, or a span of numbers with both its ends."""
Figures = dict[Row, Estimate]
Findings = dict[Topic, Figures]


def findings(setups: Sequence[Setup], tallies: Sequence[Tally]) -> list[Findings]:
    """The findings for each set of rules. Their histograms share their bars, so as to be compared."""
    lengths = [games for tally in tallies for games in _seen(tally, Fact.GAMES)]
    width = (max(lengths) - min(lengths)) // _MOST_BARS + 1
    bars = [(low, low + width - 1) for low in range(min(lengths), max(lengths) + 1, width)]
    return [_findings(setup, tally, bars) for setup, tally in zip(setups, tallies, strict=True)]


def _findings(setup: Setup, tally: Tally, bars: Sequence[tuple[int, int]]) -> Findings:
    games, second = _seen(tally, Fact.GAMES), _seen(tally, Fact.SECOND_PLACE)
    nights, rules = games.total(), setup.ruleset.rules
    leads, overtime = _by_group(tally, Fact.STRONGER_WON), _by_group(tally, Fact.OVERTIME)
    series = _by_group(tally, Fact.SERIES_GAMES)
    drafts, had_a_card = _seen(tally, Fact.DRAFT_IMPROVED), _seen(tally, Fact.HAD_A_CARD)
    started = _by_group(tally, Fact.CHAMPION_STARTED)
    bought, could_afford = _seen(tally, Fact.BOUGHT), _seen(tally, Fact.COULD_AFFORD)
    # A thing that `steady` never bought, in any of these nights, is no choice.
    with_a_choice = sum(count for things, count in could_afford.items() if len(bought.keys() & things) > 1)
    worths = {
        card: mean(points, bounds=(-POINTS, POINTS)).scaled(1 / POINTS)
        for card, points in _by_group(tally, Fact.CARD_WORTH).items()
    }
    return {
        Topic.GAMES: {
            "median": quantile(games, 0.5),
            "long": quantile(games, _LONG_NIGHT),
            "mean": mean(games),
            "season": mean(_seen(tally, Fact.SEASON_GAMES)),
        },
        Topic.LENGTHS: {
            (low, high): share(sum(games[it] for it in range(low, high + 1)), nights) for low, high in bars
        },
        Topic.MANAGING: {
            "in-a-game": mean(_seen(tally, Fact.TIME_ON_ICE)).scaled(1 / PER_MILLE),
            **({"drafts-that-improve": share(drafts[True], drafts.total())} if drafts else {}),
            "no-card": share(had_a_card[False], had_a_card.total()),
            "two-things-to-buy": share(with_a_choice, could_afford.total()),
        },
        Topic.PURCHASES: {
            kind: share(sum(bought[it] for it in letters), bought.total())
            for kind, letters in _PURCHASES.items()
            if rules.extras and bought
        },
        Topic.SECOND_PLACE: {
            "tied": share(nights - second[Step.WINS], nights),
            **_shares(second, [Step.HEAD_TO_HEAD.value, Step.GOALS.value, Step.GAME.value, PLAY_ON]),
        },
        Topic.SEED: _shares(_seen(tally, Fact.CHAMPION_SEED), range(1, 5 if rules.four_team else 3)),
        Topic.SEAT: _shares(_seen(tally, Fact.CHAMPION_SEAT), range(1, len(setup.gms) + 1)),
        Topic.OPENING: {it: share(started[it][True], nights) for it in ("weakest", "strongest")},
        Topic.POWER: {lead: share(won[True], won.total()) for lead, won in leads.items()},
        Topic.SEMIFINAL: _series_lengths(series.get(Stage.SEMIFINAL), rules.semi_wins),
        Topic.FINAL: _series_lengths(series[Stage.FINAL], rules.series_wins),
        Topic.OVERTIME: {
            "playoffs" if playoff else "season": share(went[True], went.total())
            for playoff, went in overtime.items()
        },
        Topic.CARDS: dict(sorted(worths.items(), key=lambda item: -item[1].value)),
    }


def _by_group(tally: Tally, fact: Fact) -> dict[Any, Counter[Any]]:
    """One fact's counts by group, sorted, since the order of arrival depends on the processes."""
    groups: dict[Any, Counter[Any]] = {}
    for (counted, group, seen), count in tally.items():
        if counted is fact:
            groups.setdefault(group, Counter())[seen] = count
    return {group: groups[group] for group in sorted(groups)}


def _seen(tally: Tally, fact: Fact) -> Counter[Any]:
    return _by_group(tally, fact).get(None, Counter())


def _shares(seen: Counter[Any], rows: Iterable[Row]) -> Figures:
    return {row: share(seen[row], seen.total()) for row in rows}


def _series_lengths(seen: Counter[int] | None, wins: int) -> Figures:
    return _shares(seen, range(wins, 2 * wins)) if seen else {}


def as_data(found: Findings) -> dict[str, Any]:
    """For JSON: the two headline figures bare, then every figure with its interval."""
    return {
        "season_games": found[Topic.GAMES]["season"].value,
        "second_place_tied": found[Topic.SECOND_PLACE]["tied"].value,
        **{
            topic.value: {_row_name(row): estimate._asdict() for row, estimate in figures.items()}
            for topic, figures in found.items()
        },
    }


def _row_name(row: Row) -> str:
    return f"{row[0]}-{row[1]}" if isinstance(row, tuple) else str(row)
