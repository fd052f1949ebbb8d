"""Playing a card, or passing."""

from functools import lru_cache

from blm.cards.actions import NamedInjury
from blm.cards.deck import FACE_DOWN, Card, CardId
from blm.cards.effects import Effect
from blm.core.players import find_player
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.game.game import Game
from blm.night.events import CardPlayed, Event, Passed
from blm.night.moves import Improvise, Move, Pass, Play
from blm.night.rules import opening
from blm.night.rules.checks import require_turn
from blm.night.state import State

# Moves and events are values, so the ones that come up at every turn are made once and shared.
_pass = lru_cache(maxsize=64)(Pass)
_passed = lru_cache(maxsize=64)(Passed)
_card_played = lru_cache(maxsize=1024)(CardPlayed)


@lru_cache(maxsize=64)
def _plays(seat: Seat, cards: tuple[CardId, ...]) -> dict[CardId, Play]:
    return {card: Play(seat, card) for card in cards}


def options(state: State, game: Game, seat: Seat) -> tuple[Move, ...]:
    """For the coach whose turn it is: a pass, or any card they hold that the window allows."""
    deck, hand = state.setup.ruleset.deck, state.hands[seat]
    plays = _plays(seat, deck.ids)
    moves: dict[CardId | None, Move] = {None: _pass(seat)}
    for card in deck.ids if hand and state.rules.box else hand:
        if card not in deck.saves or game.window.allows(deck[card]):
            moves[card] = plays[card]
    return tuple(moves.values())


def check_play(state: State, move: Play) -> None:
    game = _game_awaiting(state, move.seat)
    deck = state.setup.ruleset.deck
    if move.card not in deck.ids:
        raise Refusal("unknown-card", word=move.card, known=deck.ids)
    # With the box a hand is only a count, so any card may be named.
    if not (state.rules.box or move.card in state.hands[move.seat]):
        raise Refusal("card-not-held", gm=move.seat)
    if move.card in deck.saves and not game.window.allows(deck[move.card]):
        raise Refusal("nothing-to-save" if game.window.save_target() is None else "save-stops-others")


def play(state: State, move: Play) -> list[Event]:
    return _lay(state, move.seat, state.setup.ruleset.deck[move.card])


def check_improvise(state: State, move: Improvise) -> None:
    if not state.rules.box:
        raise Refusal("box-only")
    game = _game_awaiting(state, move.seat)
    if isinstance(move.effect, NamedInjury):
        opponent = 1 - game.window.turn
        starters = game.pending().benches[opponent].lineup.starters
        if not find_player(starters, move.effect.player):
            raise Refusal("not-a-starter", gm=game.seats[opponent], player=move.effect.player)


def improvise(state: State, move: Improvise) -> list[Event]:
    return _lay(state, move.seat, Card("", Effect((move.effect,))))


def check_pass(state: State, move: Pass) -> None:
    require_turn(state, move.seat)


def pass_turn(state: State, move: Pass) -> list[Event]:
    if state.game is None:
        return opening.give_up_picks(state, move.seat)
    state.game = state.game.after_pass()
    return [_passed(move.seat)]


def _game_awaiting(state: State, seat: Seat) -> Game:
    if state.game is None:
        raise Refusal("no-game")
    require_turn(state, seat)
    if not state.hands[seat]:
        raise Refusal("hand-empty", gm=seat)
    return state.game


def _lay(state: State, seat: Seat, card: Card) -> list[Event]:
    assert state.game is not None
    game = state.game = state.game.after_play(card)
    hand = state.hands[seat]
    at = hand.index(FACE_DOWN if state.rules.box else card.id)
    state.hands[seat] = hand[:at] + hand[at + 1 :]
    opponent = game.seats[game.window.turn]
    if not card.effect.save:
        return [_card_played(seat, card, opponent)]
    chain = tuple([(game.seats[played.side], played.card) for played in game.window.overturned()])
    return [CardPlayed(seat, card, opponent, cancelled=chain[::2], restored=chain[1::2])]
