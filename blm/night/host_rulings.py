"""The host's own moves: changing a rule, and adjusting what the program cannot know (rules 34 and 35)."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from blm.cards.deck import Deck
from blm.core.actions import Action, Blank, Place, why_not
from blm.core.events import Event, Line, Tone
from blm.core.flags import Count, Switch
from blm.core.limits import MAX_ADJUSTED_MONEY, MAX_SCORE
from blm.core.notation import NameOf, SeatOf
from blm.core.phrases import N_, Phrase, Plural, Term
from blm.core.problems import BadInput, Refusal, located
from blm.core.rules import FLAGS, Mode, Rules, Stage
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.cup.cup import Cup
from blm.game.components import too_few_cards
from blm.game.dice import require_regulation
from blm.game.move import Area, Move, SeatMove, Verb, Words
from blm.game.rink import Rink, game_under_way
from blm.night.setup import four_team_needs_four
from blm.season.season import Season

_ADJUSTS_TOO_MUCH = N_("An adjustment comes to {limit} at most.")

CHANGEABLE = ("wins", "series_wins", "semi_wins", "four_team", "side_by_side", "die")
"""The flags that can change without deciding anything already played."""
_SERIES = {"series_wins": Stage.FINAL, "semi_wins": Stage.SEMIFINAL}
_AMOUNT = re.compile(r"([+-]) ?([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3})+) ?(card|goal|k)s?", re.IGNORECASE)

_COUNTS = {
    "wins": Plural("New rule: the season ends at {n} win.", "New rule: the season ends at {n} wins."),
    "series_wins": Plural("New rule: {n} win takes the final.", "New rule: {n} wins take the final."),
    "semi_wins": Plural("New rule: {n} win takes a semi-final.", "New rule: {n} wins take a semi-final."),
}
_SWITCHES = {
    ("four_team", True): N_("New rule: four GMs reach the playoffs."),
    ("four_team", False): N_("New rule: two GMs reach the playoffs."),
    ("side_by_side", True): N_("New rule: several games may be under way at once."),
    ("side_by_side", False): N_("New rule: one game at a time."),
}


@dataclass(frozen=True, slots=True)
class ChangeRule(Move):
    """Changing a rule during the night, where that decides nothing already played (rule 34)."""

    verbs = (
        Verb(
            Term("move", "rule"),
            N_("rule wins 3, or: rule die 0,1,2,3,4"),
            N_("change the die, or shorten the night"),
        ),
    )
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

    def check(self, rink: Rink) -> None:
        if self.flag not in CHANGEABLE:
            why = N_("“{word}” is not a rule that can change during a night. Try {choices}.")
            raise Refusal("rule-is-fixed", why, word=self.flag, choices=CHANGEABLE)
        try:
            FLAGS[self.flag].kind.check(self.value)
        except BadInput as flaw:
            with located(self.flag):
                raise flaw.as_a(Refusal) from None
        if rink.live and self.flag != "die":
            raise game_under_way(next(iter(rink.live)))
        if self.flag in _SERIES and isinstance(rink.competition, Cup):
            self._check_series(rink.competition)
        elif self.flag in ("wins", "four_team"):
            self._check_season(rink)

    def change(self, rink: Rink) -> list[Event]:
        rules, part = (
            rink.components.rules.changed(self.flag, self.value, rink.rules_as_set_up),
            rink.competition,
        )
        rink.components.rules = rules
        rink.live = {seats: game.with_die(rules.die) for seats, game in rink.live.items()}
        if self.flag in _SERIES and isinstance(part, Cup):
            part.set_length(_SERIES[self.flag], self.value)
        deadline = part.keep_deadline() if isinstance(part, Season) else []
        return [RuleChanged(self.flag, rules), *deadline]

    def _check_series(self, cup: Cup) -> None:
        for series in cup.bracket.series:
            if series.stage is _SERIES[self.flag]:
                if series.winner is not None:
                    why = N_("{gm} has already won such a series, so its length can no longer change.")
                    raise Refusal("series-decided", why, gm=series.winner)
                most = max(series.wins)
                self._require_more_than(series.seats[series.wins.index(most)], most)

    def _check_season(self, rink: Rink) -> None:
        season = rink.competition
        if not isinstance(season, Season) or season.places.tied:
            why = N_("That rule can change only while a regular season is being played.")
            raise Refusal("rule-of-the-season", why)
        if self.flag == "wins":
            self._require_more_than(*season.standings.leader)
        elif self.value and (count := len(rink.components.seated)) < 4:
            raise four_team_needs_four(count).as_a(Refusal)

    def _require_more_than(self, leader: Seat, wins: int) -> None:
        """A season or a series is still to be won on the ice."""
        if self.value <= wins:
            why = Plural(
                "{gm} already has {n} win, so it has to be more than that.",
                "{gm} already has {n} wins, so it has to be more than that.",
            )
            raise Refusal("already-reached", why, gm=leader, n=wins)

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("the change of rule"))

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        """Each rule that means anything tonight. It is open if it could be set to what it is."""
        rules, heading = rink.components.rules, N_("Change a rule")
        for flag in CHANGEABLE if rink.mode is Mode.LEAGUE else ("series_wins", "die"):
            if flag != "semi_wins" or (rules.four_team and rink.competition.stage is not Stage.FINAL):
                as_it_is = cls(flag, getattr(rules, flag))
                action = as_it_is.offer(
                    rink, Term("button", "Change"), Place.TABLE, heading=heading, main=False
                )
                yield action._replace(words=("rule", flag, as_it_is._blank()), note=FLAGS[flag].help)

    def _blank(self) -> Blank:
        label, kind = FLAGS[self.flag].label, FLAGS[self.flag].kind
        value = kind.write(self.value)
        if isinstance(kind, Switch):
            answers = {"true": Term("answer", "yes"), "false": Term("answer", "no")}
            return Blank("choice", label, [value], value, answers)
        if isinstance(kind, Count):
            return Blank("number", label, [value], value, low=kind.low, high=kind.high)
        return Blank("text", label, [value], value)


@dataclass(frozen=True, slots=True)
class RuleChanged(Event):
    flag: str
    rules: Rules
    """As they now stand."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        value = getattr(self.rules, self.flag)
        if self.flag == "die":
            yield Line(
                say(N_("New rule: the die's faces are {faces}."), faces=say.listing(value)), Tone.SCORE
            )
        else:
            yield Line(say(_COUNTS.get(self.flag) or _SWITCHES[self.flag, value], n=value), Tone.SCORE)


class Unit(StrEnum):
    CARD = "card"
    GOAL = "goal"
    MONEY = "k"


_UNITS: dict[Unit, Phrase] = {
    Unit.GOAL: N_("goals this period"),
    Unit.CARD: Term("unit", "cards"),
    Unit.MONEY: N_("money, in thousands"),
}
_GAINS: dict[Unit, Phrase] = {
    Unit.CARD: Plural(
        "Adjusted: {gm} takes {n} card from the pile.", "Adjusted: {gm} takes {n} cards from the pile."
    ),
    Unit.GOAL: Plural(
        "Adjusted: {gm} gains {n} goal this period.", "Adjusted: {gm} gains {n} goals this period."
    ),
    Unit.MONEY: N_("Adjusted: {gm} gains {n}k."),
}
_LOSSES: dict[Unit, Phrase] = {
    Unit.CARD: Plural(
        "Adjusted: {gm} returns {n} card to the pile.", "Adjusted: {gm} returns {n} cards to the pile."
    ),
    Unit.GOAL: Plural(
        "Adjusted: {gm} loses {n} goal this period.", "Adjusted: {gm} loses {n} goals this period."
    ),
    Unit.MONEY: N_("Adjusted: {gm} loses {n}k."),
}


@dataclass(frozen=True, slots=True)
class Adjust(SeatMove):
    """Giving a GM cards, goals or money, or taking some away (rule 35)."""

    verbs = (
        Verb(
            Term("move", "adjust"),
            N_("adjust Ann +1 card, or: adjust Ann -2 goals, or: adjust Ann +300k"),
            N_("give or take a card, goals or money"),
        ),
    )
    area = Area.TABLE
    amount: int
    unit: Unit

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        if found := _AMOUNT.fullmatch(" ".join(words[2:])):
            return cls(seat_of(words[1]), int(found[1] + found[2].replace(",", "")), Unit(found[3].lower()))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        if self.unit is Unit.MONEY:
            return "adjust", name(self.seat), f"{self.amount:+d}k"
        unit = str(self.unit) if abs(self.amount) == 1 else f"{self.unit}s"
        return "adjust", name(self.seat), f"{self.amount:+d}", unit

    @property
    def is_of_a_game(self) -> bool:
        return self.unit is Unit.GOAL

    def check(self, rink: Rink) -> None:
        rink.components.require_seated(self.seat)
        if not self.amount:
            why = N_("That would change nothing. Give an amount, such as +1 or -2.")
            raise Refusal("adjusts-nothing", why)
        if self.unit is Unit.GOAL:
            self._check_goals(rink)
        elif self.unit is Unit.MONEY:
            self._check_money(rink)
        else:
            self._check_cards(rink)

    def change(self, rink: Rink) -> list[Event]:
        components = rink.components
        if self.unit is Unit.GOAL:
            game = rink.require_game_of(self.seat)
            rink.live[game.seats] = game.after_adjusting(self.seat, self.amount)
        elif self.unit is Unit.MONEY:
            components.pay(self.seat, -self.amount)
        elif self.amount > 0:
            rink.draw(self.seat, self.amount)
        else:
            hand = components.hands[self.seat]
            components.hands[self.seat] = hand[: self.amount]
            components.pile.put_under(hand[self.amount :])
        return [Adjusted(self)]

    def _check_cards(self, rink: Rink) -> None:
        components = rink.components
        if self.amount > (left := len(components.pile)):
            short = Plural("The pile holds only {n} card.", "The pile holds only {n} cards.")
            raise Refusal("pile-too-small", short, n=left)
        if self.amount < 0 and not components.box:
            why = N_("Without the box, a card cannot be taken out of a secret hand. Undo instead.")
            raise Refusal("cards-are-dealt", why)
        if -self.amount > (held := len(components.hands[self.seat])):
            raise too_few_cards(self.seat, held)

    def _check_goals(self, rink: Rink) -> None:
        game = rink.require_game_of(self.seat)
        require_regulation(game)
        if abs(game.adjusted[game.seats.index(self.seat)] + self.amount) > MAX_SCORE:
            raise Refusal("adjusts-too-much", _ADJUSTS_TOO_MUCH, limit=MAX_SCORE)

    def _check_money(self, rink: Rink) -> None:
        if rink.components.box:
            why = N_("With the box, the money is on the table, and the program does not count it.")
            raise Refusal("money-is-on-the-table", why)
        if self.amount > MAX_ADJUSTED_MONEY:
            raise Refusal("adjusts-too-much", _ADJUSTS_TOO_MUCH, limit=f"{MAX_ADJUSTED_MONEY}k")
        rink.components.require_money(self.seat, max(0, -self.amount))

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("the adjustment for {gm}"), gm=self.seat)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        components, heading = rink.components, N_("Put something right")
        signs = {"+": Term("adjustment", "give"), "-": Term("adjustment", "take away")}
        sign = Blank("choice", N_("Give or take"), value="+", choices=signs)
        for seat in components.seated:
            units = {
                str(it): name for it, name in _UNITS.items() if not why_not(cls(seat, 1, it).check, rink)
            }
            example = "+1" if units else "-1"
            if components.hands[seat] and components.box:  # One can be taken even if the pile is empty.
                units[Unit.CARD] = _UNITS[Unit.CARD]
            if usual := next(iter(units), None):
                amount = Blank("number", N_("How many"), [example], 1, low=1)
                unit = Blank("choice", N_("Of what"), [usual], usual, units)
                words = "adjust", components.name_of(seat), sign, amount, unit
                yield Action(Term("button", "Adjust"), words, seats=(seat,), heading=heading, main=False)


@dataclass(frozen=True, slots=True)
class Adjusted(Event):
    adjustment: Adjust

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        seat, amount, unit = self.adjustment.seat, self.adjustment.amount, self.adjustment.unit
        yield Line(say((_GAINS if amount > 0 else _LOSSES)[unit], gm=seat, n=abs(amount)), Tone.SCORE)
