"""The face-down pile."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from blm.cards.deck import FACE_DOWN, CardId, Hand
from blm.core.chance import Chance
from blm.core.seats import Seat


@dataclass(slots=True)
class Pile:
    """The shuffled part has no order: each draw from it is a step of chance.

    A corrected night can then give every GM the card they were recorded as drawing.
    """

    shuffled: list[CardId]
    on_top: list[CardId] = field(default_factory=list)
    under: list[CardId] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.on_top) + len(self.shuffled) + len(self.under)

    def __iter__(self) -> Iterator[CardId]:
        return chain(self.on_top, self.shuffled, self.under)

    def copy(self) -> "Pile":
        return Pile(self.shuffled.copy(), self.on_top.copy(), self.under.copy())

    def put_under(self, cards: Iterable[CardId]) -> None:
        self.under += cards

    def shuffle(self) -> None:
        # Sorted, so that who held which card has no bearing on the next deal.
        self.shuffled = sorted(self.on_top + self.shuffled + self.under)
        self.on_top, self.under = [], []

    def draw(self, seat: Seat, count: int, chance: Chance) -> Hand:
        """Up to `count` cards: the pile may run out."""
        drawn: list[CardId] = []
        while len(drawn) < count and (part := self.on_top or self.shuffled or self.under):
            next_up = part if part is self.shuffled else part[:1]
            card = FACE_DOWN if part[0] == FACE_DOWN else chance.pick("card", seat, next_up, self)
            try:
                part.remove(card)
            except ValueError:  # A recorded draw may lie deeper in a corrected night.
                (self.shuffled if card in self.shuffled else self.under).remove(card)
            drawn.append(card)
        chance.drawers += (seat,) * len(drawn)
        return tuple(drawn)
