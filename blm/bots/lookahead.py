"""Looking ahead on the real game, without working out the same position twice."""

from dataclasses import dataclass

from blm.cards.deck import Card, CardId
from blm.core.seats import HOME, Pair, Seat
from blm.game.game import Game
from blm.game.odds import Outlook, outlook

_SCORING = 5
"""The work of scoring a window, on top of one for each card in it and for every few faces of the die."""
_FACES_PER_WORK = 7


@dataclass(slots=True)
class Meter:
    """Work done, as a count and not a time, so that a seed plays the same on any machine."""

    work: int = 0


class Node:
    """A position with its outlook, and the positions that have been reached from it."""

    __slots__ = ("_next", "game", "margin", "meter", "outlook")

    def __init__(self, game: Game, meter: Meter | None = None, known: Outlook | None = None) -> None:
        self.game = game
        self.meter = meter or Meter()
        self.meter.work += 1 if known else _scoring_work(game)
        self.outlook = known or outlook(game)
        self.margin = self.outlook.margin
        self._next: dict[CardId | Pair[int] | None, Node] = {}

    def after(self, card: Card | None) -> "Node":
        """None is a pass."""
        self.meter.work += 1
        key = card.id if card else None
        if key not in self._next:
            game, known = (
                (self.game.after_play(card), None) if card else (self.game.after_pass(), self.outlook)
            )
            self._next[key] = Node(game, self.meter, known)
        return self._next[key]

    def after_roll(self, dice: Pair[int]) -> "Node":
        if dice not in self._next:
            self.meter.work += _scoring_work(self.game)
            self._next[dice] = Node(self.game.after_roll(dice), self.meter)
        return self._next[dice]

    def gain(self, card: Card) -> float:
        """The goals that a card adds, on average, to the lead of the side whose turn it is."""
        swing = self.after(card).margin - self.margin
        # Rounded, so that a card worth exactly a threshold is never a hair under it.
        return round(swing if self.game.window.turn == HOME else -swing, 6)

    def draws(self, card: Card) -> int:
        """The cards that a card gains on the opponent as the window closes, for the side whose turn it is."""
        seat = self.game.seats[self.game.window.turn]
        self.meter.work += _scoring_work(self.game)
        return _net_draws(self.after(card).game, seat) - _net_draws(self.game, seat)

    def staked(self) -> float:
        """The goals that cards add this period, on average, for the side whose turn it is."""
        attack, die = self.outlook.periods[0][self.game.window.turn], self.outlook.die
        return attack.goals + (attack.dice - 1) * sum(die) / len(die)

    def chance(self, side: int) -> float:
        """Of winning, if no further card is played."""
        self.meter.work += 1 + len(self.outlook.die) // _FACES_PER_WORK
        return _chance(self.outlook, side)

    def chance_since(self, start: "Node", side: int) -> float:
        """The same, over every way that the dice could have fallen since `start` for the cards played."""
        die, lead, to_come = self.outlook
        rolled = self.game.periods[len(start.game.periods) :]
        lead -= sum(period.goals[0] - period.goals[1] for period in rolled)
        self.meter.work += (len(rolled) + 1) * len(die) // _FACES_PER_WORK + len(rolled) * len(
            set(die)
        ) ** 3 // 4
        return _chance(Outlook(die, lead, (*(period.attacks for period in rolled), *to_come)), side)


def _chance(outlook: Outlook, side: int) -> float:
    return outlook.win_chance if side == HOME else 1 - outlook.win_chance


def _net_draws(game: Game, seat: Seat) -> int:
    return sum(count if drawer == seat else -count for drawer, count in game.draws())


def _scoring_work(game: Game) -> int:
    return _SCORING + len(game.window.played) + len(game.matchup.die) // _FACES_PER_WORK
