"""The host's last word: changing a rule, and adjusting what the program cannot know (rules 34 and 35)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from blm.core.events import Event
from blm.core.limits import MAX_ADJUSTED_MONEY, MAX_SCORE
from blm.core.problems import BadInput, Refusal, located
from blm.core.rules import FLAGS, Rules, Stage
from blm.night.moves.base import Area, Move, SeatMove, Words
from blm.night.notation import NameOf, SeatOf
from blm.night.state import Phase, State

CHANGEABLE = ("wins", "series_wins", "semi_wins", "four_team", "side_by_side", "die")
"""The flags that can change without deciding anything already played."""
_SERIES = {"series_wins": Stage.FINAL, "semi_wins": Stage.SEMIFINAL}
_AMOUNT = re.compile(r"([+-](?:[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3})+)) ?(card|goal|k)s?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ChangeRule(Move):
    verbs = ("rule",)
    area = Area.TABLE
    flag: str
    value: Any

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        """Any flag and any value can be read, so that the check may say what is wrong with them."""
        if len(words) < 3:
            return None
        flag, text = words[1].lower().strip("-").replace("-", "_"), " ".join(words[2:])
        value = FLAGS[flag].kind.read(text) if flag in CHANGEABLE else text
        return cls(flag, tuple(value) if isinstance(value, list) else value)

    def words(self, name: NameOf) -> Sequence[object]:
        if isinstance(self.value, tuple):
            return "rule", self.flag, ",".join(map(str, self.value))
        return "rule", self.flag, str(self.value).lower() if isinstance(self.value, bool) else self.value

    def check(self, state: State) -> None:
        if self.flag not in CHANGEABLE:
            raise Refusal("rule-is-fixed", word=self.flag, choices=CHANGEABLE)
        try:
            FLAGS[self.flag].kind.check(self.value)
        except BadInput as flaw:
            with located(self.flag):
                raise flaw.as_a(Refusal) from None
        if self.flag == "die":
            return
        for home, away in state.live:
            raise Refusal("game-under-way", gm=home, other=away)
        if self.flag in _SERIES:
            state.playoffs.check_length(_SERIES[self.flag], self.value)
        elif self.flag != "side_by_side" and state.phase is not Phase.SEASON:
            raise Refusal("rule-of-the-season")
        elif self.flag == "wins":
            state.season.check_length(self.value)
        elif self.flag == "four_team" and self.value and (count := len(state.components.seated)) < 4:
            raise Refusal("four-team-needs-four", count=count)

    def change(self, state: State) -> list[Event]:
        rules = state.components.rules.changed(self.flag, self.value, state.rules_as_set_up)
        state.components.rules = rules
        state.live = {seats: game.with_die(rules.die) for seats, game in state.live.items()}
        if self.flag in _SERIES:
            state.playoffs.set_length(_SERIES[self.flag], self.value)
        deadline = state.season.keep_deadline() if self.flag == "wins" else []
        return [RuleChanged(self.flag, rules), *deadline]


@dataclass(frozen=True, slots=True)
class RuleChanged(Event):
    flag: str
    rules: Rules
    """As they now stand."""


class Unit(StrEnum):
    CARD = "card"
    GOAL = "goal"
    MONEY = "k"


@dataclass(frozen=True, slots=True)
class Adjust(SeatMove):
    verbs = ("adjust",)
    area = Area.TABLE
    amount: int
    unit: Unit

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        if found := _AMOUNT.fullmatch(" ".join(words[2:])):
            return cls(seat_of(words[1]), int(found[1].replace(",", "")), Unit(found[2].lower()))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        if self.unit is Unit.MONEY:
            return "adjust", name(self.seat), f"{self.amount:+d}k"
        return "adjust", name(self.seat), f"{self.amount:+d}", self.unit + "s" * (abs(self.amount) != 1)

    @property
    def is_of_a_game(self) -> bool:
        return self.unit is Unit.GOAL

    def check(self, state: State) -> None:
        state.require_seated(self.seat)
        if not self.amount:
            raise Refusal("adjusts-nothing")
        if self.unit is Unit.GOAL:
            self._check_goals(state)
        elif self.unit is Unit.MONEY:
            self._check_money(state)
        else:
            self._check_cards(state)

    def change(self, state: State) -> list[Event]:
        components = state.components
        if self.unit is Unit.GOAL:
            game = state.require_game_of(self.seat)
            state.live[game.seats] = game.after_adjusting(self.seat, self.amount)
        elif self.unit is Unit.MONEY:
            components.pay(self.seat, -self.amount)
        elif self.amount > 0:
            held = len(components.hands[self.seat])
            components.draw(self.seat, self.amount)
            if state.game_of(self.seat):
                state.stints[self.seat].opening_hand += components.hands[self.seat][held:]
        else:
            hand = components.hands[self.seat]
            components.hands[self.seat] = hand[: self.amount]
            components.pile.put_under(hand[self.amount :])
        return [Adjusted(self)]

    def _check_cards(self, state: State) -> None:
        components = state.components
        if self.amount > (left := len(components.pile)):
            raise Refusal("pile-too-small", n=left)
        if self.amount < 0 and components.handles.cards:
            raise Refusal("cards-are-dealt")
        if -self.amount > (held := len(components.hands[self.seat])):
            raise Refusal("too-few-cards", gm=self.seat, n=held)

    def _check_goals(self, state: State) -> None:
        game = state.require_game_of(self.seat)
        if game.regulation_over:
            raise Refusal("overtime-is-dice")
        if abs(game.adjusted[game.seats.index(self.seat)] + self.amount) > MAX_SCORE:
            raise Refusal("adjusts-too-much", limit=MAX_SCORE)

    def _check_money(self, state: State) -> None:
        if not state.components.handles.money:
            raise Refusal("money-is-on-the-table")
        if self.amount > MAX_ADJUSTED_MONEY:
            raise Refusal("adjusts-too-much", limit=f"{MAX_ADJUSTED_MONEY}k")
        state.components.require_money(self.seat, max(0, -self.amount))


@dataclass(frozen=True, slots=True)
class Adjusted(Event):
    adjustment: Adjust
