"""What a card is worth, found by trying it on the real game, so that bots can play any deck."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blm.cards.actions import Draw, Save, Side
from blm.cards.deck import Card, CardId, Deck
from blm.cards.effects import Effect, Moment
from blm.core.players import Lineup, Position, line_up, read_player
from blm.core.rules import Mode, Rules, Stage
from blm.core.seats import HOME, Pair, Seat
from blm.game.game import Game, face_off
from blm.game.odds import Outlook, outlook
from blm.night.view import View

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
        """The position after a card, or after a pass for None."""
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
        """That side's chance of winning, if no further card is played."""
        self.meter.work += 1 + len(self.outlook.die) // _FACES_PER_WORK
        return _chance(self.outlook, side)

    def chance_since(self, start: "Node", side: int) -> float:
        """That chance, over every way that the dice could have fallen since `start` for the cards played."""
        die, lead, to_come = self.outlook
        rolled = self.game.periods[len(start.game.periods) :]
        lead -= sum(period.goals[0] - period.goals[1] for period in rolled)
        self.meter.work += (len(rolled) + 1) * len(die) // _FACES_PER_WORK
        self.meter.work += len(rolled) * len(set(die)) ** 3 // 4
        return _chance(Outlook(die, lead, (*(period.attacks for period in rolled), *to_come)), side)


def _chance(outlook: Outlook, side: int) -> float:
    return outlook.win_chance if side == HOME else 1 - outlook.win_chance


def _net_draws(game: Game, seat: Seat) -> int:
    return sum(count if drawer == seat else -count for drawer, count in game.draws())


def _scoring_work(game: Game) -> int:
    return _SCORING + len(game.window.played) + len(game.matchup.die) // _FACES_PER_WORK


MIDDLING_TEAM = tuple(map(read_player, ("G9", "D9", "D8r", "F10", "F9", "F8r")))
_LINEUP = line_up(MIDDLING_TEAM)
_CONDITION_IS_MET = 2 / 3
"""About how often a card's condition holds at some time in a game."""
_ON_THE_SCORE = (Moment.TRAILING, Moment.LEADING, Moment.TIED)


class Traits(NamedTuple):
    """What sort of card this is, so that a bot need know no action by name."""

    early: bool
    """Best played at once: it lasts the game, brings more cards, or needs the level score of the start."""
    exposed: bool
    """It only adds to this period's goals, which a shutout would waste, and it could wait."""
    fleeting: bool
    """It turns on the score, so its moment may not come again."""
    needs_deficit: bool
    silences: bool
    """It keeps the opponent from scoring."""
    per_superstar: int
    per_rookie: int
    injures: frozenset[Position]
    share: float
    """The share of its worth that is left once its condition is allowed for."""


@lru_cache(maxsize=1024)
def traits_of(effect: Effect) -> Traits:
    behind, level, ahead = (_tried(effect, lead=lead) for lead in (-1, 0, 1))
    untouched = Side(_LINEUP), Side(_LINEUP)
    us, them = next((it for it in (level, behind, ahead) if it != untouched), untouched)
    lasts = any((side.lineup, side.momentum, side.boost) != (_LINEUP, 0, 0) for side in (us, them))
    fleeting = effect.when in _ON_THE_SCORE or not behind == level == ahead
    early = lasts or effect.has(Draw) or effect.when is Moment.TIED
    starred = _tried(effect, ours=_LINEUP._replace(superstars=_LINEUP.superstars + 1))
    greener = _tried(effect, theirs=_LINEUP._replace(rookies=_LINEUP.rookies + 1))
    return Traits(
        early=early,
        exposed=us != untouched[0] and not (early or fleeting),
        fleeting=fleeting,
        needs_deficit=effect.when is Moment.TRAILING or behind[0].goals > level[0].goals,
        silences=them.shut_out,
        per_superstar=starred[0].goals - level[0].goals,
        per_rookie=greener[0].goals - level[0].goals,
        injures=frozenset(it.position for it in MIDDLING_TEAM if it not in them.lineup.starters),
        share=_CONDITION_IS_MET if effect.when else 1,
    )


def _tried(
    effect: Effect, lead: int = 0, ours: Lineup = _LINEUP, theirs: Lineup = _LINEUP
) -> tuple[Side, Side]:
    """What its actions leave of two plain sides, whatever its condition."""
    us, them = Side(ours, lead=lead), Side(theirs, lead=-lead)
    for action in effect.actions:
        action.act(us, them)
    us.lead = them.lead = 0  # So that trials at different scores can be compared.
    return us, them


_CARDS_MET = 6
"""About how many of the opponent's cards a save can choose among in a game."""


class Worth(NamedTuple):
    """What one card would do in a game under way."""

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
    traits: Mapping[CardId, Traits]
    reach: Mapping[CardId, float]
    """For each save, the share of the deck's other cards that it stops."""

    def weakest_first(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: (self.of[card.id], card.id))


def worth(game: Game, side: int, card: Card) -> Worth | None:
    """A card's worth if that side played it now and no other followed. None for a save with no target."""
    node = Node(game.with_window(game.window._replace(turn=side)))
    if not node.game.window.allows(card):
        return None
    return Worth(node.gain(card), node.chance(side), node.after(card).chance(side), node.draws(card))


def weakest_first(view: View, cards: Iterable[CardId]) -> list[Card]:
    return face_values(view.deck, view.rules.die).weakest_first(map(view.deck.__getitem__, cards))


@lru_cache(maxsize=16)
def face_values(deck: Deck, die: tuple[int, ...]) -> FaceValues:
    """Each card is tried on the real game, so a custom deck needs no table of values."""
    game = face_off(Rules(die=die), Stage.FINAL, (0, 1), (MIDDLING_TEAM, MIDDLING_TEAM))
    trailing = Node(game._replace(score=(0, 1)))
    traits = {card.id: traits_of(card.effect) for card in deck}
    bare = {card.id: _bare(card) for card in deck}
    gains = {card: traits[card].share * trailing.gain(bare[card]) for card in bare}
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
        values[card.id] = gains[card.id] + traits[card.id].share * extra
    return FaceValues(values, average, traits, reach)


def _bare(card: Card) -> Card:
    """The card without what a trial cannot show: its condition and its save."""
    return card._replace(effect=Effect(tuple(it for it in card.effect.actions if not isinstance(it, Save))))


def _mean(values: list[float]) -> float:
    return sum(values) / len(values) if values else 0.0
