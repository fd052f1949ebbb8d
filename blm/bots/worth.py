"""What a card is worth: where the game stands, and in general."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from blm.bots.lookahead import Node
from blm.bots.manners import MIDDLING_TEAM, Manner, manner_of
from blm.cards.actions import Save
from blm.cards.deck import Card, CardId, Deck
from blm.cards.effects import Effect
from blm.core.rules import Mode, Rules, Stage
from blm.game.game import Game, face_off
from blm.night.view import View

_CARDS_MET = 6
"""About how many of the opponent's cards a save can choose among in a game."""


class Worth(NamedTuple):
    goals: float
    """What it adds to its side's lead by the end of the game, on average."""
    before: float
    after: float
    """Its side's chance of winning, without it and with it."""
    cards: int = 0
    """The cards that it draws, or keeps the opponent from drawing."""


class FaceValues(NamedTuple):
    """What cards bring in an ordinary playoff game, in goals."""

    of: Mapping[CardId, float]
    average: float
    manners: Mapping[CardId, Manner]
    reach: Mapping[CardId, float]
    """For each save, the share of the deck's other cards that it stops."""


def worth(game: Game, side: int, card: Card) -> Worth | None:
    """If that side played it now, and nothing followed. None for a save with nothing to cancel."""
    node = Node(game.with_window(game.window._replace(turn=side)))
    if not node.game.window.allows(card):
        return None
    return Worth(node.gain(card), node.chance(side), node.after(card).chance(side), node.draws(card))


def weakest_first(view: View, cards: Iterable[CardId]) -> list[Card]:
    values = face_values(view.deck, view.rules.die).of
    return [view.deck[card] for card in sorted(cards, key=lambda card: (values[card], card))]


@lru_cache(maxsize=16)
def face_values(deck: Deck, die: tuple[int, ...]) -> FaceValues:
    """Each card is tried on the real game, so a custom deck needs no table of values."""
    game = face_off(Rules(die=die), Stage.FINAL, (0, 1), (MIDDLING_TEAM, MIDDLING_TEAM))
    trailing = Node(game._replace(score=(0, 1)))
    manners = {card.id: manner_of(card.effect) for card in deck}
    bare = {card.id: _bare(card) for card in deck}
    gains = {card: manners[card].share * trailing.gain(bare[card]) for card in bare}
    others = [card for card in deck.stock(Mode.FINALS) if card not in deck.saves]
    average = _mean([gains[card] for card in others])
    values, reach = {}, {}
    for card in deck:
        extra = average * trailing.draws(bare[card.id])
        if save := card.effect.save:
            # A save is worth the card that it cancels, if it meets one. A choosy one is the first to spend.
            stopped = [gains[other] for other in others if save.can_stop(other)]
            reach[card.id] = len(stopped) / len(others) if others else 1.0
            extra += min(_mean(stopped), average) * (1 - (1 - reach[card.id]) ** _CARDS_MET)
        values[card.id] = gains[card.id] + manners[card.id].share * extra
    return FaceValues(values, average, manners, reach)


def _bare(card: Card) -> Card:
    """Without what a trial cannot show: its condition, and its save."""
    return card._replace(effect=Effect(tuple(it for it in card.effect.actions if not isinstance(it, Save))))


def _mean(values: list[float]) -> float:
    return sum(values) / len(values) if values else 0.0
