"""The dice, cards, players and money: dealt by the program, or lying in the real box.

Which of the two is chosen once, at set-up. The season and the Cup use either alike.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from blm.cards.deck import FACE_DOWN, CardId, Deck, Hand, Pile, minus
from blm.core.actions import Action
from blm.core.chance import Chance
from blm.core.phrases import N_, Plural
from blm.core.players import (
    Player,
    Roster,
    in_order,
    line_up,
)
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import GM, Seat, people, seated
from blm.core.voice import Sentence, Voice
from blm.game.rosters import Drafted, roster_form


@dataclass(slots=True, repr=False)
class Components(ABC):
    """What a night is played with, secrets and all."""

    rules: Rules
    deck: Deck
    players: Roster
    chance: Chance
    gms: tuple[GM, ...]
    hands: list[Hand]
    pile: Pile
    whole_rosters: frozenset[Seat]
    """Those that were given whole, and not just pieced together from deals."""

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy(), hands=self.hands.copy(), pile=self.pile.copy())

    @property
    def box(self) -> bool:
        return self.rules.box

    @property
    def seated(self) -> list[Seat]:
        return seated(self.gms)

    @property
    def people(self) -> list[Seat]:
        return people(self.gms)

    def name_of(self, seat: Seat) -> str:
        return self.gms[seat].name

    def put(self, seat: Seat, gm: GM) -> None:
        self.gms = (*self.gms[:seat], gm, *self.gms[seat + 1 :])

    def sign(self, seat: Seat, roster: Roster) -> None:
        self.put(seat, self.gms[seat]._replace(roster=in_order(roster)))

    def power(self, seat: Seat) -> int:
        return line_up(self.gms[seat].roster).power

    def enlist(self, seat: Seat, player: Player) -> Drafted:
        """Add a player who has just been drafted."""
        before = self.power(seat)
        self.sign(seat, (*self.gms[seat].roster, player))
        return Drafted(seat, player, (before, self.power(seat)))

    def draw(self, seat: Seat, count: int) -> int:
        """Draw into a hand, and say how many cards the pile could give."""
        cards = self.pile.draw(seat, count, self.chance)
        self.hands[seat] += cards
        return len(cards)

    def spend(self, seat: Seat, card: CardId) -> None:
        hand = self.hands[seat]
        at = hand.index(self.as_held(card))
        self.hands[seat] = hand[:at] + hand[at + 1 :]

    def return_hand(self, seat: Seat) -> int:
        hand, self.hands[seat] = self.hands[seat], ()
        self.pile.put_under(hand)
        return len(hand)

    def lay_out(self, cards: Hand) -> None:
        """Shuffle these into the pile."""
        self.pile.shuffled += map(self.as_held, cards)

    def require_seated(self, *seats: Seat) -> None:
        for seat in seats:
            if not 0 <= seat < len(self.gms):
                raise no_such_seat()
            if self.gms[seat].left:
                raise has_left(seat)
        if len(set(seats)) < len(seats):
            why = N_("That takes two different GMs, and {gm} is named twice.")
            raise Refusal("same-gm", why, gm=seats[0])

    def require_card_count(self, seat: Seat, count: int) -> None:
        """That a hand is big enough, which anyone may know."""
        if count > (held := len(self.hands[seat])):
            raise self.doubting_the_count(too_few_cards(seat, held), seat)

    def require_box(self) -> None:
        if not self.box:
            raise Refusal("box-only", N_("That move is for nights with the real box."))

    def with_way_out(self, refusal: Refusal, *steps: Action) -> Refusal:
        """Beside the box it may be the program that is wrong: offer how the table puts it right."""
        return refusal.with_way_out(*steps) if self.box else refusal

    def doubting_the_count(self, refusal: Refusal, seat: Seat) -> Refusal:
        note = N_("If that count is wrong, the host can put it right.")
        return self.with_way_out(refusal, self.recount(seat, +1)._replace(note=note))

    def recount(self, seat: Seat, change: int) -> Action:
        label = N_("Give {gm} one more card") if change > 0 else N_("Take a card from {gm}")
        return Action(Sentence(label, gm=seat), ("adjust", self.name_of(seat), f"{change:+d}", "card"))

    @abstractmethod
    def as_held(self, card: CardId) -> CardId:
        """What a hand or the pile records for that card."""

    @abstractmethod
    def may_hold(self, seat: Seat) -> Hand:
        """The cards that a seat could play."""

    @abstractmethod
    def require_cards(self, seat: Seat, cards: Hand) -> None:
        """That a seat can give these cards, as a trade writes them."""

    @abstractmethod
    def require_money(self, seat: Seat, amount: int) -> None: ...

    @abstractmethod
    def pay(self, seat: Seat, amount: int) -> None:
        """A negative amount is received."""

    @abstractmethod
    def require_roster(self, seat: Seat) -> None:
        """That the whole of a seat's roster is known."""


class Dealt(Components):
    """A night without the box: the program holds every component."""

    __slots__ = ()

    def as_held(self, card: CardId) -> CardId:
        return card

    def may_hold(self, seat: Seat) -> Hand:
        return self.hands[seat]

    def require_cards(self, seat: Seat, cards: Hand) -> None:
        if FACE_DOWN in cards:
            raise Refusal("name-the-card", N_("Without the box, say which card {gm} gives."), gm=seat)
        if minus(self.hands[seat], cards) is None:
            raise card_not_held(seat)

    def require_money(self, seat: Seat, amount: int) -> None:
        if not 0 <= amount <= (money := self.gms[seat].money):
            why = N_("That takes {price}k, and {gm} has {money}k.")
            raise Refusal("cannot-afford", why, gm=seat, price=amount, money=money)

    def pay(self, seat: Seat, amount: int) -> None:
        self.put(seat, self.gms[seat]._replace(money=self.gms[seat].money - amount))

    def require_roster(self, seat: Seat) -> None:
        """The program dealt it."""


class RealBox(Components):
    """A night beside the real box: the program counts the cards, and is told the rest."""

    __slots__ = ()

    def as_held(self, card: CardId) -> CardId:
        return FACE_DOWN

    def may_hold(self, seat: Seat) -> Hand:
        return self.deck.ids if self.hands[seat] else ()

    def require_cards(self, seat: Seat, cards: Hand) -> None:
        if set(cards) - {FACE_DOWN}:
            why = N_("With the box a card is traded face down: write “card” for each one.")
            raise Refusal("box-trades-face-down", why)

    def require_money(self, seat: Seat, amount: int) -> None:
        """The money is on the table, and an amount is only a note."""

    def pay(self, seat: Seat, amount: int) -> None:
        """It changes hands on the table."""

    def require_roster(self, seat: Seat) -> None:
        if seat not in self.whole_rosters:
            refusal = Refusal("roster-needed", N_("The game waits for {gm} to enter a roster."), gm=seat)
            raise refusal.with_way_out(roster_form(seat, self.gms[seat]))


def no_such_seat() -> Refusal:
    return Refusal("no-such-seat", N_("That seat is not at this table."))


def too_few_cards(seat: Seat, held: int) -> Refusal:
    why = Plural("{gm} holds only {n} card.", "{gm} holds only {n} cards.")
    return Refusal("too-few-cards", why, gm=seat, n=held)


def card_not_held(seat: Seat) -> Refusal:
    return Refusal("card-not-held", N_("{gm} does not hold that card."), gm=seat)


def goods_text(cards: int, players: Roster, money: int, say: Voice) -> str:
    """So many cards, face down, with these players and that much money."""
    items = [say(Plural("{n} secret card", "{n} secret cards"), n=cards)] if cards else []
    items += map(say.player, players)
    if money:
        items.append(say.money(money))
    return say.listing(items) or say(N_("nothing"))


def has_left(seat: Seat) -> Refusal:
    return Refusal("has-left", N_("{gm} has left the table."), gm=seat)
