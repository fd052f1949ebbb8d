"""Something small to buy in every round: a secret card, or a point of power for a reserve (rule 41)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from blm.cards.deck import FACE_DOWN, Deck
from blm.core.actions import Action, Place
from blm.core.events import Event, Line
from blm.core.notation import NameOf, SeatOf
from blm.core.phrases import N_, Term
from blm.core.players import PLAYER_PATTERN, Player, Roster, find_player, line_up, read_player, without
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Label, Sentence, Voice
from blm.game.move import Area, SeatMove, Verb, Words
from blm.game.rink import Rink
from blm.game.rosters import power_text
from blm.season.season import Season

FULLY_TRAINED = 9
"""Training makes no superstars."""


def extra_price(rules: Rules) -> int:
    return rules.draft_price // 4


def trainees(roster: Roster) -> Roster:
    """The reserves who could gain a point."""
    return tuple(it for it in dict.fromkeys(line_up(roster).reserves) if it.power < FULLY_TRAINED)


def trained(roster: Roster, reserve: Player) -> Roster:
    return (*without(roster, reserve), reserve._replace(power=reserve.power + 1))


@dataclass(frozen=True, slots=True)
class Spend(SeatMove):
    """Buying this round's extra from the league."""

    verbs = (Verb(Term("move", "spend"), N_("spend Ann card"), N_("buy a secret card, or train a reserve")),)
    area = Area.OFFICE
    reserve: Player | None = None
    """The player to train. With none, it buys a card."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, gm, what] if what.lower() == FACE_DOWN:
                return cls(seat_of(gm))
            case [_, gm, what] if PLAYER_PATTERN.fullmatch(what):
                return cls(seat_of(gm), read_player(what))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "spend", name(self.seat), self.reserve or FACE_DOWN

    def check(self, rink: Rink) -> None:
        season, components = self._season(rink), rink.components
        if self.seat in season.extra_bought:
            why = N_("{gm} has had this round's extra. There is another next round.")
            raise Refusal("one-extra-a-round", why, gm=self.seat)
        components.require_money(self.seat, extra_price(components.rules))
        if self.reserve:
            self._trainee(self.reserve, components.gms[self.seat].roster)
        elif not components.pile:
            raise Refusal("no-card-to-sell", N_("The pile is empty, so the league has no card to sell."))

    def change(self, rink: Rink) -> list[Event]:
        components, before = rink.components, rink.components.power(self.seat)
        self._season(rink).extra_bought |= {self.seat}
        components.pay(self.seat, extra_price(components.rules))
        if self.reserve is None:
            components.draw(self.seat, 1)
            return [CardBought(self.seat)]
        roster = components.gms[self.seat].roster
        reserve = self._trainee(self.reserve, roster)
        components.sign(self.seat, trained(roster, reserve))
        return [Trained(self.seat, reserve, (before, components.power(self.seat)))]

    def _season(self, rink: Rink) -> Season:
        if not rink.components.rules.extras or rink.components.box:
            raise Refusal("no-extras", N_("The league sells no extras tonight."))
        if not isinstance(rink.competition, Season):
            raise Refusal("league-closed", N_("The league sells extras only until the season is over."))
        rink.require_free(self.seat)
        return rink.competition

    def _trainee(self, wanted: Player, roster: Roster) -> Player:
        if (reserve := find_player(trainees(roster), wanted)) is None:
            why = N_("Only a reserve below power {top} can be trained, and {gm} has no such {player}.")
            raise Refusal("not-a-trainee", why, gm=self.seat, player=wanted, top=FULLY_TRAINED)
        return reserve

    def deed(self, say: Voice, deck: Deck) -> str:
        if self.reserve:
            return say(N_("{gm}'s training of {player}"), gm=self.seat, player=self.reserve)
        return say(N_("{gm}'s purchase of a card"), gm=self.seat)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        components = rink.components
        if not (components.rules.extras and isinstance(rink.competition, Season)) or components.box:
            return
        heading = Sentence(N_("Buy one extra · {price}k"), price=extra_price(components.rules))
        yield cls(seat).offer(rink, N_("A secret card"), Place.OFFICE, heading=heading)
        roster = components.gms[seat].roster
        for reserve in trainees(roster):
            label = Sentence(N_("Train {player} up to {n}"), player=reserve, n=reserve.power + 1)
            starts = line_up(trained(roster, reserve)).power > components.power(seat)
            note = N_("he would start") if starts else N_("cover for an injury")
            yield cls(seat, reserve).offer(rink, label, Place.OFFICE, heading=heading, note=note)

    def question(self, rink: Rink) -> Label:
        if self.reserve:
            asked = N_("Pay {price}k to train {player}? You may buy only one extra each round.")
        else:
            asked = N_("Pay {price}k for a secret card? You may buy only one extra each round.")
        return Sentence(asked, price=extra_price(rink.components.rules), player=self.reserve)


@dataclass(frozen=True, slots=True)
class CardBought(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} buys a secret card."), gm=self.seat))


@dataclass(frozen=True, slots=True)
class Trained(Event):
    seat: Seat
    player: Player
    """As he was."""
    power: Pair[int]
    """Starting power before and after."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        before, after = self.power
        if before == after:
            phrase = N_("{gm} trains {player} up to {n}, for the bench.")
        else:
            phrase = N_("{gm} trains {player} up to {n}, and he starts ({power}).")
        power = power_text(after, rules, say)
        yield Line(say(phrase, gm=self.seat, player=self.player, n=self.player.power + 1, power=power))
