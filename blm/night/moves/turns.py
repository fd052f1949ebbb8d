"""Taking a turn: playing a card, or passing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import lru_cache
from typing import Self

from blm.cards.actions import KINDS, Action, Block, Goals, Manual, NamedInjury
from blm.cards.deck import Card, CardId, id_for
from blm.cards.effects import Effect
from blm.core.events import Event
from blm.core.limits import MAX_AMOUNT, MAX_DECK
from blm.core.names import name_key, valid_name
from blm.core.players import Position, find_player, read_player
from blm.core.problems import Problem, Refusal, Unreadable, one_of, whole_number
from blm.core.seats import Seat
from blm.game.events import CardPlayed, Passed
from blm.game.game import Game
from blm.night.moves.base import Area, Move, SeatMove, Words
from blm.night.notation import NameOf, SeatOf, read_number
from blm.night.state import State

_GOALS = re.compile(r"[+-][1-9][0-9]?")


@dataclass(frozen=True, slots=True)
class Pass(SeatMove):
    """In the stand-alone draft, this gives up the picks that remain."""

    verbs = ("pass",)
    area = Area.ICE
    stays_in_its_game = True

    def check(self, state: State) -> None:
        require_turn(state, self.seat)

    def change(self, state: State) -> list[Event]:
        game = state.game_of(self.seat)
        if game is None:
            return state.after(state.playoffs.give_up_picks(self.seat))
        game = state.live[game.matchup.seats] = game.after_pass()
        if state.components.deck.has_draws and not game.window.is_open:
            return [_passed(self.seat), *(state.draw_in_game(*draw) for draw in game.draws())]
        return [_passed(self.seat)]


@dataclass(frozen=True, slots=True)
class Play(SeatMove):
    verbs = ("play",)
    area = Area.ICE
    stays_in_its_game = True
    card: CardId

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), name_key(words[2])) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "play", name(self.seat), self.card

    def check(self, state: State) -> None:
        game, components = _game_awaiting(state, self.seat), state.components
        if self.card not in components.may_hold(self.seat):
            if self.card not in components.deck:
                refusal = Refusal("unknown-card", word=self.card, known=components.deck.ids)
                if not components.handles.cards:
                    offer_to_name(refusal, self.seat)
                raise refusal
            raise Refusal("card-not-held", gm=self.seat)
        if self.card in components.deck.saves:
            _require_target(game, components.deck[self.card])

    def change(self, state: State) -> list[Event]:
        return _lay(state, self.seat, state.components.deck[self.card])


@dataclass(frozen=True, slots=True)
class Improvise(SeatMove):
    """Play a real card that our deck lacks, by its effect."""

    verbs = ("play",)
    area = Area.ICE
    effect: Goals | Block | NamedInjury

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, gm, goals] if _GOALS.fullmatch(goals):
                return cls(seat_of(gm), Goals(int(goals)) if int(goals) > 0 else Block(-int(goals)))
            case [_, gm, injure, player] if injure.lower() == "injure":
                return cls(seat_of(gm), NamedInjury(read_player(player)))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        if isinstance(self.effect, NamedInjury):
            return "play", name(self.seat), "injure", self.effect.player
        return (
            "play",
            name(self.seat),
            f"{'+' if isinstance(self.effect, Goals) else '-'}{self.effect.amount}",
        )

    def check(self, state: State) -> None:
        if state.components.handles.cards:
            raise Refusal("box-only")
        game = _game_awaiting(state, self.seat)
        if isinstance(self.effect, NamedInjury):
            opponent = 1 - game.window.turn
            if not find_player(game.pending().benches[opponent].lineup.starters, self.effect.player):
                raise Refusal("not-a-starter", gm=game.seats[opponent], player=self.effect.player)

    def change(self, state: State) -> list[Event]:
        return _lay(state, self.seat, Card("", Effect((self.effect,))))


@dataclass(frozen=True, slots=True)
class NameCard(SeatMove):
    """Play a real card that our deck lacks under its own name. The deck has it for the rest of the night."""

    verbs = ("play",)
    area = Area.ICE
    title: str
    action: Action | None = None
    """With none, it is a manual card."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, gm, named, title, *does] if named.lower() == "named":
                return cls(seat_of(gm), valid_name(title), read_action(does) if does else None)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return (
            "play",
            name(self.seat),
            "named",
            self.title,
            *(action_words(self.action) if self.action else ()),
        )

    @property
    def card(self) -> Card:
        title = self.title[0].upper()[0] + self.title[1:]
        return Card(id_for(title), Effect((self.action or Manual(title),)), title=title)

    def check(self, state: State) -> None:
        if state.components.handles.cards:
            raise Refusal("box-only")
        game, deck, card = _game_awaiting(state, self.seat), state.components.deck, self.card
        if card.id in deck and deck[card.id] != card:
            raise Refusal("card-is-known", word=card.id)
        if card.id not in deck and len(deck.ids) >= MAX_DECK:
            raise Refusal("too-many-kinds", limit=MAX_DECK)
        _require_target(game, card)

    def change(self, state: State) -> list[Event]:
        components, card = state.components, self.card
        if card.id not in components.deck:
            components.deck = components.deck.with_card(card)
        return _lay(state, self.seat, card)


def action_words(action: Action) -> Sequence[object]:
    return action.kind, *filter(None, vars(action).values())


def read_action(words: Words) -> Action:
    """`+2` or `-1`, or an effect of a deck file with what it needs: `save`, `draw 1`, `injury F`."""
    first, *rest = words
    if _GOALS.fullmatch(first):
        first, rest = (Goals if first[0] == "+" else Block).kind, [first[1:], *rest]
    if kind := KINDS.get(first.lower()):
        make: Callable[..., Action] = kind
        match [it.name for it in fields(kind) if it.default is MISSING], rest:
            case [], []:
                return make()
            case ["amount"], [amount]:
                return make(whole_number(read_number(amount), 1, MAX_AMOUNT))
            case ["position"], [position]:
                return make(one_of(position, Position))
    raise Unreadable("not-an-effect", word=" ".join(words))


def offer_to_name(unknown: Problem, seat: Seat) -> None:
    """Beside the box, a card that the deck lacks may well be a real one."""
    unknown.facts |= {"gm": seat, "way_out": Refusal("record-the-card", gm=seat, word=unknown.facts["word"])}


def turn_options(state: State, game: Game, seat: Seat) -> tuple[Move, ...]:
    """For the coach whose turn it is: a pass, or any card they may hold that the window allows."""
    deck = state.components.deck
    passing, plays = _turns(seat, deck.ids)
    options: dict[CardId | None, Move] = {None: passing}
    for card in state.components.may_hold(seat):
        options[card] = plays[card]
    for save in deck.saves:
        if save in options and not game.window.allows(deck[save]):
            del options[save]
    return tuple(options.values())


def require_turn(state: State, seat: Seat) -> Game | None:
    """Gives the game, unless the turn is one of the stand-alone draft."""
    game = state.game_of(seat)
    if game and game.turn == seat:
        return game
    if game is None and state.live:
        game = state.require_game_of(seat) if state.competition.side_by_side else state.game_seen_by(seat)
    turn = state.turn_in(game)
    if turn is None:
        raise Refusal("window-closed") if game else Refusal("no-game")
    if turn != seat:
        raise Refusal("not-your-turn", gm=turn)
    return None


def _game_awaiting(state: State, seat: Seat) -> Game:
    if not state.live or (game := require_turn(state, seat)) is None:
        raise Refusal("no-game")
    if not state.components.hands[seat]:
        raise state.components.with_way_out(Refusal("hand-empty", gm=seat), Refusal("recount", gm=seat))
    return game


def _require_target(game: Game, card: Card) -> None:
    if not game.window.allows(card):
        raise Refusal("nothing-to-save" if game.window.save_target() is None else "save-stops-others")


def _lay(state: State, seat: Seat, card: Card) -> list[Event]:
    before = state.game_of(seat)
    assert before is not None
    game = state.live[before.matchup.seats] = before.after_play(card)
    state.components.spend(seat, card.id)
    opponent = game.matchup.seats[game.window.turn]
    if game.window.played[-1].target is None:
        return [_card_played(seat, card, opponent)]
    chain = tuple([(game.seats[played.side], played.card) for played in game.window.overturned()])
    return [CardPlayed(seat, card, opponent, cancelled=chain[::2], restored=chain[1::2])]


# Moves and events are values, so the ones that come up at every turn are made once and shared.
_passed = lru_cache(maxsize=64)(Passed)
_card_played = lru_cache(maxsize=1024)(CardPlayed)


@lru_cache(maxsize=64)
def _turns(seat: Seat, cards: tuple[CardId, ...]) -> tuple[Pass, dict[CardId, Play]]:
    return Pass(seat), {card: Play(seat, card) for card in cards}
