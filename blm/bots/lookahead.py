"""Looking ahead on the real game, without working out the same position twice."""

from blm.cards.deck import Card, CardId
from blm.core.seats import HOME, Pair
from blm.game.game import Game
from blm.game.odds import Outlook, outlook


class Node:
    """A position with its outlook, and the positions that have been reached from it."""

    __slots__ = ("_next", "game", "margin", "outlook")

    def __init__(self, game: Game, known: Outlook | None = None) -> None:
        self.game = game
        self.outlook = known or outlook(game)
        self.margin = self.outlook.margin
        self._next: dict[CardId | Pair[int] | None, Node] = {}

    @property
    def branches(self) -> int:
        """How many of the positions that can follow have been worked out."""
        return len(self._next)

    def after(self, card: Card | None) -> "Node":
        """None is a pass."""
        key = card.id if card else None
        if (node := self._next.get(key)) is None:
            node = Node(self.game.after_play(card)) if card else Node(self.game.after_pass(), self.outlook)
            self._next[key] = node
        return node

    def after_roll(self, dice: Pair[int]) -> "Node":
        if (node := self._next.get(dice)) is None:
            node = self._next[dice] = Node(self.game.after_roll(dice))
        return node

    def gain(self, card: Card) -> float:
        """The goals that a card adds, on average, to the lead of the side whose turn it is."""
        swing = self.after(card).margin - self.margin
        # Rounded, so that a card worth exactly a threshold is never a hair under it.
        return round(swing if self.game.window.turn == HOME else -swing, 6)

    def chance(self, side: int) -> float:
        """Of winning, if no further card is played."""
        return self.outlook.win_chance if side == HOME else 1 - self.outlook.win_chance
