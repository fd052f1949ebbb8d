"""What a card is worth: where the game stands, and in general."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from blm.bots.lookahead import Node
from blm.cards.deck import Card, CardId, Deck
from blm.cards.effects import Save
from blm.core.players import read_player
from blm.core.rules import Mode, Rules, Stage
from blm.game.game import Game, face_off
from blm.night.view import View

_MIDDLING_TEAM = tuple(map(read_player, ("G9", "D9", "D8r", "F10", "F9", "F8r")))


class Worth(NamedTuple):
    goals: float
    """What it adds to its side's lead by the end of the game, on average."""
    before: float
    after: float
    """Its side's chance of winning, without it and with it."""


class FaceValues(NamedTuple):
    """What cards bring in an ordinary playoff game, in goals."""

    of: Mapping[CardId, float]
    average: float


def worth(game: Game, side: int, card: Card) -> Worth | None:
    """If that side played it now, and nothing followed. None for a save with nothing to cancel."""
    node = Node(game._replace(window=game.window._replace(turn=side)))
    if not node.game.window.allows(card):
        return None
    return Worth(node.gain(card), node.chance(side), node.after(card).chance(side))


def weakest_first(view: View, cards: Iterable[CardId]) -> list[Card]:
    values = face_values(view.deck, view.rules.die).of
    return [view.deck[card] for card in sorted(cards, key=lambda card: (values[card], card))]


@lru_cache(maxsize=16)
def face_values(deck: Deck, die: tuple[int, ...]) -> FaceValues:
    """Each card is tried on the real game, so a custom deck needs no table of values."""
    game = face_off(Rules(die=die), Stage.FINAL, (0, 1), (_MIDDLING_TEAM, _MIDDLING_TEAM))
    trailing = Node(game._replace(score=(0, 1)))
    gains = {card.id: trailing.gain(card) for card in deck if not isinstance(card.effect, Save)}
    copies = [gains[card] for card in deck.stock(Mode.FINALS) if card in gains]
    average = sum(copies) / len(copies) if copies else 0.0
    # A save is worth the card that it cancels.
    return FaceValues({card.id: gains.get(card.id, average) for card in deck}, average)
