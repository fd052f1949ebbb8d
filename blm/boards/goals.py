"""How a game's goals were made, period by period, and the cards that lie on the table."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from blm.cards.actions import Hit
from blm.cards.deck import Card
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.cards.window import Window
from blm.core.phrases import N_
from blm.core.players import PAR
from blm.core.seats import AWAY, HOME, Pair, Seat
from blm.core.voice import Voice
from blm.game.game import PERIODS, BoxScore, Period
from blm.game.goals import Origin, injuries_text, source_text, sources

PERIOD = N_("Period {number}")
OVERTIME = N_("Overtime")
POWER = N_("power {power}")


class GamePart(StrEnum):
    PERIOD = "period"
    POWER = "power"
    OVERTIME = "overtime"


class LaidCard(NamedTuple):
    """A card that has been played."""

    place: int
    """In its window, from 0."""
    seat: Seat
    card: Card
    in_force: bool
    title: str
    text: str
    """Its title, marked if it is cancelled."""
    effect: str
    suit: str


class Chip(NamedTuple):
    """A card, or something else that bore on a side's goals."""

    text: str
    suit: str = "plain"
    in_force: bool = True


class Sum(NamedTuple):
    """One side's goals in one chapter."""

    die: int | None
    goals: int
    steps: tuple[Chip, ...] = ()
    """What was added to the die, or taken from it."""
    dropped: int | None = None
    """The lower die of a re-roll."""
    asides: tuple[Chip, ...] = ()
    """Its saves, and its cards that were cancelled: they make no goal, but are half of the story."""
    injuries: str = ""
    """Those that it suffered."""


class Chapter(NamedTuple):
    """A period, the goals for power, or overtime."""

    part: GamePart
    number: int
    """Of the period, or of the latest roll in overtime."""
    heading: str
    sums: Pair[Sum]
    score: Pair[int]
    """Once it was over."""
    cards: tuple[LaidCard, ...] = ()


def suit_of(card: Card) -> str:
    """The family that gives a card its colour and picture."""
    if card.effect.save:
        return "save"
    if card.effect.has(Hit):
        return "injury"
    return "defence" if all(action.against for action in card.effect.actions) else "attack"


def laid_cards(window: Window, seats: Pair[Seat], say: Voice) -> tuple[LaidCard, ...]:
    cards = []
    for place, ((side, card, _), in_force) in enumerate(zip(window.played, window.in_force(), strict=True)):
        title = card_title(card, say)
        text = title if in_force else say(N_("{card} (cancelled)"), card=title)
        effect = effect_text(card.effect, say, (seats[side], seats[1 - side]))
        cards.append(LaidCard(place, seats[side], card, in_force, title, text, effect, suit_of(card)))
    return tuple(cards)


@lru_cache(maxsize=128)  # A tap changes one game of the many on show.
def chapters_of(game: BoxScore, say: Voice, overtime_rolls: int = 0) -> tuple[Chapter, ...]:
    return tuple(_chapters(game, say, overtime_rolls))


def _chapters(game: BoxScore, say: Voice, overtime_rolls: int) -> Iterator[Chapter]:
    score = 0, 0
    for number, period in enumerate(game.periods, start=1):
        cards = laid_cards(Window(period.played), game.seats, say)
        home, away = (_period_sum(period, side, game.seats[side], cards, say) for side in (HOME, AWAY))
        score = score[HOME] + home.goals, score[AWAY] + away.goals
        yield Chapter(GamePart.PERIOD, number, say(PERIOD, number=number), (home, away), score, cards)
    if len(game.periods) == PERIODS and any(game.plus50):
        home, away = (_power_sum(goals, say) for goals in game.plus50)
        score = score[HOME] + home.goals, score[AWAY] + away.goals
        yield Chapter(GamePart.POWER, 0, say(N_("Goals for power above 50")), (home, away), score)
    if dice := game.overtime_dice:
        home, away = (Sum(dice[side], game.score[side] - score[side]) for side in (HOME, AWAY))
        yield Chapter(GamePart.OVERTIME, overtime_rolls, say(OVERTIME), (home, away), game.score)


def _period_sum(period: Period, side: int, seat: Seat, cards: tuple[LaidCard, ...], say: Voice) -> Sum:
    made = sources(period, side)
    steps = tuple(
        Chip(source_text(step, say), suit_of(step.played.card) if step.played else "plain")
        for step in made
        if step.origin is not Origin.DIE and not step.is_injury
    )
    asides = tuple(
        Chip(laid.text, laid.suit, laid.in_force)
        for laid, played in zip(cards, period.played, strict=True)
        if played.side == side and (played.target is not None or not laid.in_force)
    )
    die, injuries = period.dice and period.dice[side], injuries_text(made, seat, say)
    return Sum(die, period.goals[side], steps, period.dropped[side], asides, injuries)


def _power_sum(goals: int, say: Voice) -> Sum:
    return Sum(None, goals, (Chip(say(POWER, power=PAR + goals)),) if goals else ())
