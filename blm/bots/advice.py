"""What the expert would do in a person's seat, and why."""

from enum import Enum, auto
from typing import NamedTuple

from blm.bots.ladder import LADDER
from blm.bots.lookahead import Node
from blm.bots.scouting import best_dealing, best_pick
from blm.bots.worth import Worth, worth
from blm.core.seats import Level, Seat
from blm.game.game import Game
from blm.night.moves import Buyout, Draft, Move, Pass, Play
from blm.night.state import Phase
from blm.night.view import View

_SEED = 0
"""Fixed, so that asking twice gives the same hint."""


class Reason(Enum):
    NOTHING_TO_DECIDE = auto()
    REAL_BOX = auto()
    GAINS = auto()
    DRAWS_OUT = auto()
    """The card gains nothing by itself, but keeps the window open or may cost the opponent a save."""
    NOTHING_HELPS = auto()
    BETTER_LATER = auto()
    BEST_PILE = auto()
    MAKES_ROOM = auto()
    NO_BETTER_PLAYER = auto()


class Advice(NamedTuple):
    reason: Reason
    move: Move | None = None
    worth: Worth | None = None
    """Of the card to play."""
    chance: float | None = None
    """Of winning the game under way, if no further card is played."""


def advise(view: View) -> Advice:
    """From the seat's view alone, so that a hint can give nothing away."""
    if view.seat is None or view.gms[view.seat].left:
        return Advice(Reason.NOTHING_TO_DECIDE)
    game = view.game_of(view.seat) if view.rules.side_by_side else view.game
    return _in_game(view, game, view.seat) if game else _between_games(view, view.seat)


def _in_game(view: View, game: Game, seat: Seat) -> Advice:
    if seat not in game.seats:
        return Advice(Reason.NOTHING_TO_DECIDE)
    side = game.seats.index(seat)
    chance = Node(game).chance(side)
    if view.turn != seat:
        return Advice(Reason.NOTHING_TO_DECIDE, chance=chance)
    if not view.handles.cards:
        return Advice(Reason.REAL_BOX, chance=chance)
    move = LADDER[Level.EXPERT].move(view, _SEED)
    worths = {card: it for card in view.hand if (it := worth(game, side, view.deck[card]))}
    if isinstance(move, Play):
        played = worths[move.card]
        return Advice(Reason.GAINS if played.goals > 0 or played.cards else Reason.DRAWS_OUT, move, played)
    helps = any(it.after > it.before for it in worths.values())
    return Advice(Reason.BETTER_LATER if helps else Reason.NOTHING_HELPS, move, chance=chance)


def _between_games(view: View, seat: Seat) -> Advice:
    if view.phase not in (Phase.SEASON, Phase.TIEBREAK) and view.turn != seat:
        return Advice(Reason.NOTHING_TO_DECIDE)
    if not view.handles.cards:
        return Advice(Reason.REAL_BOX)
    if view.turn == seat:
        move: Move | None = best_pick(view, seat) or Pass(seat)
    else:
        move = best_dealing(view, seat, view.gms[seat].money)
    if isinstance(move, Draft):
        return Advice(Reason.BEST_PILE, move)
    return Advice(Reason.MAKES_ROOM if isinstance(move, Buyout) else Reason.NO_BETTER_PLAYER, move)
