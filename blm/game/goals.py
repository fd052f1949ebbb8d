"""How each side's goals in a period were made: the die, then each card."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from blm.cards.actions import Action, Save, Side
from blm.cards.scoring import let_act
from blm.cards.window import Played, Window
from blm.core.players import Lineup
from blm.game.boxscore import Period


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


class Source(NamedTuple):
    """One step of the sum."""

    origin: Origin
    goals: int
    played: Played | None = None
    action: Action | None = None
    """Which of the card's actions. None if its condition failed."""
    lineup: Lineup | None = None
    """This side's, as the action found it."""


def sources(period: Period, side: int) -> list[Source]:
    """The steps, in the order that they acted. Their goals add up to the side's goals for the period.

    A card in force has a step for each action that fell on this side, even one that brought no goal.
    """
    if period.dice is None:
        return [Source(Origin.TOTALS, period.goals[side])]
    die, situation = period.dice[side], period.situation
    steps = [Source(Origin.DIE, die)]
    if momentum := situation.benches[side].momentum:
        steps.append(Source(Origin.MOMENTUM, momentum))
    steps += _card_steps(period, side, die)
    if adjusted := situation.adjusted[side]:
        steps.append(Source(Origin.ADJUSTED, adjusted))
    if rest := period.goals[side] - sum(step.goals for step in steps):
        steps.append(Source(Origin.FLOOR, rest))
    return steps


def _card_steps(period: Period, side: int, die: int) -> list[Source]:
    sides = period.situation.sides()
    ours, before = sides[side], replace(sides[side])
    steps: list[Source] = []
    shutout: int | None = None

    def note(played: Played, action: Action | None) -> None:
        nonlocal before, shutout
        falls_on = 1 - played.side if action and action.against else played.side
        if falls_on == side and not isinstance(action, Save):
            if ours.shut_out and not before.shut_out:
                shutout = len(steps)
            goals = _sum(ours, die) - _sum(before, die)
            steps.append(Source(Origin.CARD, goals, played, action, before.lineup))
        before = replace(ours)

    let_act(Window(period.played), sides, note)
    if shutout is not None:
        # It takes what was played after it too.
        steps[shutout] = steps[shutout]._replace(goals=-_sum(ours, die))
    return steps


def _sum(side: Side, die: int) -> int:
    return die * side.dice + side.goals
