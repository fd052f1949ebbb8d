"""What a night is played with, secrets and all. The season and the Cup use it alike."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from blm.cards.deck import CardId, Deck, Hand
from blm.cards.pile import Pile
from blm.core.chance import Chance
from blm.core.players import Roster, in_order
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import GM, Seat


class Handles(NamedTuple):
    """What the program does itself. The table does the rest, and tells it."""

    dice: bool
    cards: bool
    """If not, a hand is only a count."""
    players: bool
    money: bool
    schedule: bool


@dataclass(slots=True, repr=False)
class Components(ABC):
    handles: ClassVar[Handles]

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
    def seated(self) -> list[Seat]:
        return [seat for seat, gm in enumerate(self.gms) if not gm.left]

    def put(self, seat: Seat, gm: GM) -> None:
        self.gms = (*self.gms[:seat], gm, *self.gms[seat + 1 :])

    def sign(self, seat: Seat, roster: Roster) -> None:
        self.put(seat, self.gms[seat]._replace(roster=in_order(roster)))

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

    @abstractmethod
    def lay_out(self, cards: Hand) -> None:
        """Shuffle these into the pile."""

    def with_way_out(self, refusal: Refusal, way_out: Refusal) -> Refusal:
        """Beside the box it may be the program that is wrong: say how the table puts it right."""
        if not self.handles.cards:
            refusal.facts["way_out"] = way_out
        return refusal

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
