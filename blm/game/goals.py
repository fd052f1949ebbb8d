"""How each side's goals in a period were made: the die, then each card."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from blm.cards.actions import CardAction, Hit, Save, Side
from blm.cards.titles import card_title
from blm.cards.window import Played, Window, let_act
from blm.core.phrases import N_
from blm.core.players import Lineup
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.game import Period


class Origin(StrEnum):
    DIE = "die"
    MOMENTUM = "momentum"
    """Owed to cards of earlier periods."""
    CARD = "card"
    ADJUSTED = "adjusted"
    """Given or taken by the table (rule 35)."""
    FLOOR = "floor"
    """What brings a score below 0 back to 0 (rule 9)."""
    TOTALS = "totals"
    """The whole of a period that was entered by its totals."""


_ORIGINS = {
    Origin.DIE: N_("rolled {goals}"),
    Origin.MOMENTUM: N_("earlier momentum {goals:+d}"),
    Origin.ADJUSTED: N_("the table's ruling {goals:+d}"),
    Origin.FLOOR: N_("never below 0"),
    Origin.TOTALS: N_("entered as a total"),
}


class GoalSource(NamedTuple):
    """One step of the sum."""

    origin: Origin
    goals: int
    played: Played | None = None
    action: CardAction | None = None
    """Which of the card's actions. None if its condition failed."""
    lineup: Lineup | None = None
    """This side's, as the action found it."""

    @property
    def is_injury(self) -> bool:
        return isinstance(self.action, Hit)


def sources(period: Period, side: int) -> list[GoalSource]:
    """The steps, in the order that they acted. Their goals add up to the side's goals for the period.

    A card in force has a step for each action that fell on this side, even one that brought no goal.
    """
    if period.dice is None:
        return [GoalSource(Origin.TOTALS, period.goals[side])]
    die, situation = period.dice[side], period.situation
    steps = [GoalSource(Origin.DIE, die)]
    if momentum := situation.benches[side].momentum:
        steps.append(GoalSource(Origin.MOMENTUM, momentum))
    steps += _card_steps(period, side, die)
    if adjusted := situation.adjusted[side]:
        steps.append(GoalSource(Origin.ADJUSTED, adjusted))
    if rest := period.goals[side] - sum(step.goals for step in steps):
        steps.append(GoalSource(Origin.FLOOR, rest))
    return steps


def explain_period(period: Period, seats: Pair[Seat], say: Voice) -> list[str]:
    """A line for each side that more than its die touched, adding up to its goals. Injuries stand apart."""
    lines = []
    for side, seat in enumerate(seats):
        die, *steps = sources(period, side)
        if hurt := injuries_text(steps, seat, say):
            lines.append(hurt)
        scoring = [it for it in steps if it.origin is not Origin.FLOOR and not it.is_injury]
        if parts := [source_text(step, say) for step in scoring]:
            phrase = N_("{gm} scores {goals}: rolled {die}, {cards}.")
            rolled = die.goals if (low := period.dropped[side]) is None else say.listing((low, die.goals))
            lines.append(say(phrase, gm=seat, goals=period.goals[side], die=rolled, cards=", ".join(parts)))
    return lines


def injuries_text(steps: list[GoalSource], seat: Seat, say: Voice) -> str:
    """An injury makes no goal, so it is told apart from the sum."""
    cards = ", ".join(source_text(step, say) for step in steps if step.is_injury)
    return cards and say(N_("Against {gm}: {cards}."), gm=seat, cards=cards)


def source_text(source: GoalSource, say: Voice) -> str:
    origin, goals, played, action, lineup = source
    if played is None or lineup is None:
        return say(_ORIGINS[origin], goals=goals)
    card = card_title(played.card, say)
    if action is None:
        return say(N_("{card} (its condition is not met)"), card=card)
    return action.account(say, card, goals, lineup)


def _card_steps(period: Period, side: int, die: int) -> list[GoalSource]:
    sides = period.situation.sides()
    ours, before = sides[side], replace(sides[side])
    steps: list[GoalSource] = []
    shutout: int | None = None

    def note(played: Played, action: CardAction | None) -> None:
        nonlocal before, shutout
        falls_on = 1 - played.side if action and action.against else played.side
        if falls_on == side and not isinstance(action, Save):
            if ours.shut_out and not before.shut_out:
                shutout = len(steps)
            goals = _sum(ours, die) - _sum(before, die)
            steps.append(GoalSource(Origin.CARD, goals, played, action, before.lineup))
        before = replace(ours)

    let_act(Window(period.played), sides, note)
    if shutout is not None:
        # It takes what was played after it too.
        steps[shutout] = steps[shutout]._replace(goals=-_sum(ours, die))
    return steps


def _sum(side: Side, die: int) -> int:
    return die * side.dice + side.goals
