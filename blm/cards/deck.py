"""The cards there are, how many of each, and the pile that they are drawn from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from blm.cards.actions import Draw, Manual
from blm.cards.effects import Effect
from blm.cards.titles import CardName, card_title
from blm.core.chance import Chance
from blm.core.limits import MAX_DECK, MAX_NAME, MIN_DECK
from blm.core.names import name_key
from blm.core.phrases import N_
from blm.core.players import PLAYER_PATTERN
from blm.core.problems import BadInput, Unreadable
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.core.voice import Voice

CardId = str
Hand = tuple[CardId, ...]

FACE_DOWN: CardId = "card"
"""Stands for a card that is not known: any card in the real box, or someone else's."""
_ID = re.compile(rf"[^\W\d_][\w-]{{0,{MAX_NAME - 1}}}")
# A trade could not tell these from a card.
_RESERVED = (FACE_DOWN, "for", "injure")


class Card(NamedTuple):
    id: CardId
    """Empty for a real card that was given by its effect alone."""
    effect: Effect
    copies: int = 0
    league_copies: int = 0
    title: str = ""

    def __hash__(self) -> int:
        # Quicker than going through its actions, and every card played is looked up.
        return hash(self.id)

    @property
    def is_uncounted(self) -> bool:
        """As a card is that was named at the table."""
        return not (self.copies or self.league_copies)

    def copies_in(self, mode: Mode) -> int:
        return self.league_copies if mode is Mode.LEAGUE else self.copies


class Deck:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = {card.id: card for card in cards}
        self._stock = {
            mode: tuple(card.id for card in self for _ in range(card.copies_in(mode))) for mode in Mode
        }
        self.ids = tuple(self._cards)
        self.saves = frozenset(card.id for card in self if card.effect.save)
        self.has_draws = any(card.effect.has(Draw) for card in self)
        self.has_manual_cards = any(card.effect.has(Manual) for card in self)
        for stock in self._stock.values():
            check_deck_size(len(stock))

    def __getitem__(self, card: CardId) -> Card:
        return self._cards[card]

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(self._stock[Mode.FINALS])

    def __repr__(self) -> str:
        return f"<Deck of {len(self._cards)} kinds>"

    def with_card(self, card: Card) -> "Deck":
        return Deck([*self, card])

    def title(self, card: CardId, say: Voice) -> str:
        """Even of a card that was named at the table, and left the deck when that was taken back."""
        return card_title(self._cards.get(card) or CardName(card), say)

    def stock(self, mode: Mode) -> Hand:
        """Every copy of every card in play."""
        return self._stock[mode]


def check_deck_size(size: int) -> None:
    if not MIN_DECK <= size <= MAX_DECK:
        why = N_("A deck holds {low} to {high} cards, in a league as in the final; this one has {size}.")
        raise BadInput("deck-size", why, size=size, low=MIN_DECK, high=MAX_DECK)


def too_many_kinds() -> BadInput:
    return BadInput("too-many-kinds", N_("A deck holds at most {limit} cards."), limit=MAX_DECK)


def unknown_card(word: str, known: Sequence[str]) -> Unreadable:
    return Unreadable("unknown-card", N_("There is no card “{word}” in this deck."), word=word, known=known)


def is_card_id(word: str) -> bool:
    return bool(_ID.fullmatch(word)) and word not in _RESERVED and not PLAYER_PATTERN.fullmatch(word)


def id_for(title: str) -> CardId:
    """An id that a deck file could hold too, for a card first met at the table."""
    word = "-".join(re.findall(r"[^\W_]+", name_key(title)))[:MAX_NAME]
    return word if is_card_id(word) else f"{FACE_DOWN}-{word}"[:MAX_NAME]


def minus(hand: Hand, cards: Iterable[CardId]) -> Hand | None:
    """What is left of a hand without one copy of each of `cards`, or None if it lacks any."""
    left = list(hand)
    for card in cards:
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)


@dataclass(slots=True)
class Pile:
    """The face-down pile. Its shuffled part has no order: each draw from that is a step of chance.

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
