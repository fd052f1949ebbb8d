"""All the help that a person is given: odds, cards' worths, and what the expert would do in their seat.

Screens get these from here alone, so that a night with the odds off shows none of them by any route.
"""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from blm.bots.bot import LADDER
from blm.bots.card_values import Node, Worth, face_values, worth
from blm.bots.race import priorities_in, race_for
from blm.bots.scouting import (
    best_dealing,
    best_pick,
    best_purchase,
    extras_within_reach,
    prospects_within_reach,
)
from blm.bots.trading import hard_offers
from blm.cards.deck import Card
from blm.cards.window import Window
from blm.core.rules import Stage
from blm.core.seats import Level, Seat
from blm.game.game import Game
from blm.game.odds import outlook, win_chance
from blm.night.moves import Buyout, Draft, Move, Pass, Play, Spend, Trade
from blm.night.state import Phase
from blm.night.view import View

__all__ = ["Advice", "Reason", "Worth", "advise", "card_worth", "face_value", "home_chance", "swings"]

_worth = lru_cache(maxsize=1024)(worth)  # A phone is drawn again at every tap, at any table.

_SEED = 0
"""The expert's luck in a hint. It is fixed, so that asking twice gives the same hint."""


class Reason(Enum):
    NOTHING_TO_DECIDE = auto()
    ODDS_OFF = auto()
    REAL_BOX = auto()
    GAINS = auto()
    DRAWS_OUT = auto()
    """The card gains nothing by itself, but keeps the window open or may cost the opponent a save."""
    NOTHING_HELPS = auto()
    BETTER_LATER = auto()
    BEST_PILE = auto()
    MAKES_ROOM = auto()
    NO_BETTER_PLAYER = auto()
    BEST_PROSPECT = auto()
    KEEP_THE_MONEY = auto()
    KEEP_FOR_THE_FINAL = auto()
    CARD_FOR_THE_RACE = auto()
    CARD_FOR_THE_FINAL = auto()
    BEST_TRAINING = auto()
    GOOD_TRADE = auto()


class Advice(NamedTuple):
    reason: Reason
    move: Move | None = None
    worth: Worth | None = None
    """The worth of the card to play."""
    chance: float | None = None
    """The chance of winning the game under way, if no further card is played."""


def home_chance(view: View, game: Game) -> float | None:
    """Home's chance of winning, if no further card is played. None with the odds off."""
    return win_chance(game) if view.rules.odds else None


def card_worth(view: View, game: Game, side: int, card: Card) -> Worth | None:
    """A card's worth if that side played it now. None with the odds off, and for a save with no target."""
    return _worth(game, side, card) if view.rules.odds else None


def face_value(view: View, card: Card) -> float | None:
    """A card's worth in goals, in an ordinary playoff game. None with the odds off."""
    return face_values(view.deck, view.rules.die).of[card.id] if view.rules.odds else None


def swings(game: Game) -> list[float]:
    """The goals by which each card on the table moved the game: for choosing what to cheer, not to show."""
    laid = game.window.played
    margins = (outlook(game.with_window(Window(laid[:count]))).margin for count in range(len(laid) + 1))
    return [abs(after - before) for before, after in pairwise(margins)]


def advise(view: View) -> Advice:
    """The hint for a seat. It comes from that seat's view alone, so it can give nothing away."""
    if not view.rules.odds:
        return Advice(Reason.ODDS_OFF)
    if view.seat is None or view.gms[view.seat].left:
        return Advice(Reason.NOTHING_TO_DECIDE)
    if view.live and not (view.game or view.rules.side_by_side):
        return Advice(Reason.NOTHING_TO_DECIDE)  # Another game has closed the front office.
    return _in_game(view, view.game, view.seat) if view.game else _between_games(view, view.seat)


def _in_game(view: View, game: Game, seat: Seat) -> Advice:
    side = game.seats.index(seat)
    chance = Node(game).chance(side)
    if view.turn != seat:
        return Advice(Reason.NOTHING_TO_DECIDE, chance=chance)
    if view.box:
        return Advice(Reason.REAL_BOX, chance=chance)
    move = LADDER[Level.EXPERT].move(view, _SEED)
    worths = {card: it for card in view.hand if (it := worth(game, side, view.deck[card]))}
    if isinstance(move, Play):
        played = worths[move.card]
        return Advice(Reason.GAINS if played.goals > 0 or played.cards else Reason.DRAWS_OUT, move, played)
    if not any(it.after > it.before for it in worths.values()):
        return Advice(Reason.NOTHING_HELPS, move, chance=chance)
    for_the_final = game.matchup.stage is Stage.SEASON and _cards_are_for_the_final(view, seat)
    return Advice(Reason.KEEP_FOR_THE_FINAL if for_the_final else Reason.BETTER_LATER, move, chance=chance)


def _between_games(view: View, seat: Seat) -> Advice:
    if view.phase not in (Phase.SEASON, Phase.TIEBREAK) and view.turn != seat:
        return Advice(Reason.NOTHING_TO_DECIDE)
    if view.box:
        return Advice(Reason.REAL_BOX)
    if view.turn == seat:
        pick = best_pick(view, seat)
        return Advice(Reason.BEST_PILE, pick) if pick else Advice(Reason.NO_BETTER_PLAYER, Pass(seat))
    move = _best_trade(view) or _best_dealing(view, seat)
    match move:
        case Trade():
            reason = Reason.GOOD_TRADE
        case Draft():
            reason = Reason.BEST_PROSPECT if view.prospects else Reason.BEST_PILE
        case Buyout():
            reason = Reason.MAKES_ROOM
        case Spend(reserve=None):
            for_the_final = _cards_are_for_the_final(view, seat)
            reason = Reason.CARD_FOR_THE_FINAL if for_the_final else Reason.CARD_FOR_THE_RACE
        case Spend():
            reason = Reason.BEST_TRAINING
        case _ if prospects_within_reach(view, seat) or extras_within_reach(view, seat):
            reason = Reason.KEEP_THE_MONEY
        case _:
            reason = Reason.NO_BETTER_PLAYER
    return Advice(reason, move)


def _best_trade(view: View) -> Trade | None:
    """A deal that a bot is sure to take now, where players count from the day they come."""
    if view.deadline or not view.rules.season_plus50:
        return None
    free_bots = [it for it in view.seated if view.gms[it].bot and not view.game_of(it)]
    return next((it for it in hard_offers(view, view.own_seat) if it.second.seat in free_bots), None)


def _best_dealing(view: View, seat: Seat) -> Move | None:
    blind = None if view.prospects else best_dealing(view, seat, view.gms[seat].money)
    return blind or best_purchase(view, seat, priorities_in)


def _cards_are_for_the_final(view: View, seat: Seat) -> bool:
    return not view.rules.season_cards or race_for(view, seat).is_settled
