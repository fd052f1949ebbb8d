"""The moves of a card window: playing a card, or passing (rules 5 and 6)."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import partial
from typing import Self

from blm.cards.actions import (
    KINDS,
    TARGETS,
    Block,
    CardAction,
    Draw,
    Goals,
    Injury,
    Manual,
    NamedInjury,
    Reroll,
    Save,
    Shutout,
    read_target,
)
from blm.cards.deck import Card, CardId, Deck, id_for, too_many_kinds, unknown_card
from blm.cards.effects import Effect, effect_text
from blm.cards.titles import card_title
from blm.core.actions import Action, Blank, Place
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_AMOUNT, MAX_DECK
from blm.core.names import name_key, valid_name
from blm.core.notation import NameOf, SeatOf, join_words, read_number
from blm.core.phrases import N_, Plural, Term
from blm.core.players import read_player
from blm.core.problems import Problem, Refusal, Unreadable, whole_number
from blm.core.rules import Rules
from blm.core.seats import Seat
from blm.core.voice import Label, Sentence, Voice
from blm.game.components import card_not_held
from blm.game.game import Game
from blm.game.move import Area, SeatMove, Verb, Words
from blm.game.rink import Rink, no_game

_GOALS = re.compile(r"[+-][1-9][0-9]?")
_GOAL_CARDS = [kind(goals) for kind in (Goals, Block) for goals in (1, 2, 3, 4)]
_USUAL_CARDS = [*_GOAL_CARDS, Save(), Shutout(), Reroll(), Draw(1), *map(Injury, TARGETS)]

PASS = Term("button", "Pass")
_PLAYED_BY = N_("{card}, played by {gm}")


@dataclass(frozen=True, slots=True)
class Pass(SeatMove):
    """Playing no card for now. Two passes in a row close the window."""

    verbs = (Verb(Term("move", "pass"), N_("pass Ann"), N_("play no card")),)
    area = Area.ICE

    def check(self, rink: Rink) -> None:
        _require_turn(rink, self.seat)

    def change(self, rink: Rink) -> list[Event]:
        game = rink.require_game_of(self.seat).after_pass()
        rink.live[game.seats] = game
        events: list[Event] = [Passed(self.seat)]
        if rink.components.deck.has_draws and not game.window.is_open:
            for seat, count in game.draws():
                drawn = rink.draw(seat, count)
                rink.drawn[seat] += drawn
                events.append(CardsDrawn(seat, drawn))
        return events

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm}'s pass"), gm=self.seat)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if rink.turn_of(seat):
            yield cls(seat).offer(rink, PASS, Place.NEXT)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        for seat in filter(rink.turn_of, rink.components.people):
            yield cls(seat).offer(rink, Sentence(N_("Pass for {gm}"), gm=seat), Place.NEXT)


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} passes."), gm=self.seat), Tone.ASIDE)


@dataclass(frozen=True, slots=True)
class CardsDrawn(Event):
    seat: Seat
    count: int
    """Fewer than the card says, if the pile ran out."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        if self.count:
            phrase = Plural("{gm} draws {n} card.", "{gm} draws {n} cards.")
            yield Line(say(phrase, gm=self.seat, n=self.count), Tone.DETAIL)
        else:
            yield from PileEmpty(self.seat).tell(say, rules)


@dataclass(frozen=True, slots=True)
class PileEmpty(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("The pile is empty, so {gm} gets no card."), gm=self.seat), Tone.DETAIL)


@dataclass(frozen=True, slots=True)
class Play(SeatMove):
    """Playing a card of the deck."""

    verbs = (Verb(Term("move", "play"), N_("play Ann breakaway"), N_("play a card")),)
    area = Area.ICE
    card: CardId

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), name_key(words[2])) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "play", name(self.seat), self.card

    def check(self, rink: Rink) -> None:
        game, components = _require_card_turn(rink, self.seat), rink.components
        if self.card not in components.may_hold(self.seat):
            if self.card not in components.deck:
                refusal = unknown_card(self.card, components.deck.ids).as_a(Refusal)
                if components.box:
                    offer_to_name(refusal, self.seat, components.name_of(self.seat))
                raise refusal
            raise card_not_held(self.seat)
        if self.card in components.deck.saves:
            _require_target(game, components.deck[self.card])

    def change(self, rink: Rink) -> list[Event]:
        return _lay(rink, self.seat, rink.components.deck[self.card])

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(_PLAYED_BY, gm=self.seat, card=deck.title(self.card, say))

    @classmethod
    def allowed(cls, rink: Rink, seat: Seat) -> list[Self]:
        """On that coach's turn, each card that they may hold and that the window allows."""
        if not (game := rink.turn_of(seat)):
            return []
        deck, cards = rink.components.deck, dict.fromkeys(rink.components.may_hold(seat))
        return [cls(seat, card) for card in cards if game.window.allows(deck[card])]

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        for play in cls.allowed(rink, seat):
            title = partial(card_title, rink.components.deck[play.card])
            yield play.offer(rink, Sentence(N_("Play {card}"), card=title), Place.HAND)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> tuple[()]:
        """None, since they would name secret cards."""
        return ()


@dataclass(frozen=True, slots=True)
class PlayUnlisted(SeatMove):
    """Beside the box, playing a real card that our deck lacks: by its effect alone, or under its name."""

    verbs = Play.verbs
    area = Area.ICE
    is_listed = False
    title: str = ""
    """With one, the deck has the card for the rest of the night."""
    action: CardAction | None = None
    """With none, it is a manual card."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, gm, goals] if _GOALS.fullmatch(goals):
                return cls(seat_of(gm), "", Goals(int(goals)) if int(goals) > 0 else Block(-int(goals)))
            case [_, gm, injure, player] if injure.lower() == "injure":
                return cls(seat_of(gm), "", NamedInjury(read_player(player)))
            case [_, gm, named, title, *does] if named.lower() == "named":
                return cls(seat_of(gm), valid_name(title), read_action(does) if does else None)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        match self.title, self.action:
            case "", Goals(amount):
                return "play", name(self.seat), f"+{amount}"
            case "", Block(amount):
                return "play", name(self.seat), f"-{amount}"
            case "", NamedInjury(player):
                return "play", name(self.seat), "injure", player
        does = action_words(self.action) if self.action else ()
        return "play", name(self.seat), "named", self.title, *does

    @property
    def card(self) -> Card:
        title = self.title[:1].upper()[:1] + self.title[1:]
        return Card(id_for(title) if title else "", Effect((self.action or Manual(title),)), title=title)

    def check(self, rink: Rink) -> None:
        rink.components.require_box()
        game, deck, card = _require_card_turn(rink, self.seat), rink.components.deck, self.card
        if card.id in deck and deck[card.id] != card:
            why = N_("The deck already has a card “{word}”. Play that one, or give this one another name.")
            raise Refusal("card-is-known", why, word=card.id)
        if card.id and card.id not in deck and len(deck.ids) >= MAX_DECK:
            raise too_many_kinds().as_a(Refusal)
        if isinstance(self.action, NamedInjury):
            opponent = 1 - game.window.turn
            if not self.action.victim(game.pending().benches[opponent].lineup):
                why = N_("{player} is not among the starters of {gm}.")
                raise Refusal("not-a-starter", why, gm=game.seats[opponent], player=self.action.player)
        _require_target(game, card)

    def change(self, rink: Rink) -> list[Event]:
        components, card = rink.components, self.card
        if card.id and card.id not in components.deck:
            components.deck = components.deck.with_card(card)
        return _lay(rink, self.seat, card)

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(_PLAYED_BY if self.title else N_("a card played by {gm}"), gm=self.seat, card=self.title)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        components, game = rink.components, rink.turn_of(seat)
        if not (game and components.box and components.hands[seat]):
            return
        effects: dict[str, Label] = {"": N_("the table settles it")}
        effects |= {join_words(action_words(it)): it.describe for it in _USUAL_CARDS}
        title = Blank("text", N_("Its name"), ["Line change"])
        effect = Blank("choice", N_("What it does"), choices=effects, required=False)
        words = "play", components.name_of(seat), "named", title, effect
        heading = N_("A card that is not listed")
        yield Action(N_("Play this card"), words, Place.HAND, (seat,), heading, main=False)
        starters = dict.fromkeys(game.pending().benches[1 - game.window.turn].lineup.starters)
        for does in (*_GOAL_CARDS, *map(NamedInjury, starters)):
            yield cls(seat, "", does).offer(rink, does.describe, Place.HAND, heading=heading, main=False)


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    seat: Seat
    card: Card
    opponent: Seat
    cancelled: tuple[tuple[Seat, Card], ...] = ()
    restored: tuple[tuple[Seat, Card], ...] = ()

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        title, text = (
            card_title(self.card, say),
            effect_text(self.card.effect, say, (self.seat, self.opponent)),
        )
        yield Line(say(N_("{gm} plays {card}: {effect}."), gm=self.seat, card=title, effect=text))
        for phrase, cards in (
            (N_("Cancelled: {card}, played by {gm}."), self.cancelled),
            (N_("Back in force: {card}, played by {gm}."), self.restored),
        ):
            for seat, card in cards:
                yield Line(say(phrase, gm=seat, card=card_title(card, say)), Tone.DETAIL)


def action_words(action: CardAction) -> Sequence[object]:
    return action.kind, *filter(None, vars(action).values())


def read_action(words: Words) -> CardAction:
    """`+2` or `-1`, or an effect of a deck file with what it needs: `save`, `draw 1`, `injury F`."""
    first, *rest = words
    if _GOALS.fullmatch(first):
        first, rest = (Goals if first[0] == "+" else Block).kind, [first[1:], *rest]
    if kind := KINDS.get(first.lower()):
        make: Callable[..., CardAction] = kind
        match [it.name for it in fields(kind) if it.default is MISSING], rest:
            case [], []:
                return make()
            case ["amount"], [amount]:
                return make(whole_number(read_number(amount), 1, MAX_AMOUNT))
            case ["position"], [position]:
                return make(read_target(position))
    why = N_("“{word}” is not an effect. Give goals, such as +2 or -1, or an effect such as save or draw 1.")
    raise Unreadable("not-an-effect", why, word=" ".join(words))


def offer_to_name(unknown: Problem, seat: Seat, name: str) -> None:
    """Beside the box, a card that the deck lacks may well be a real one."""
    words = "play", name, "named", unknown.facts["word"]
    note = N_("If it is a real card, it can be recorded under its name.")
    unknown.with_way_out(Action(N_("Play this card"), words, Place.HAND, (seat,), note=note))


def not_your_turn(turn: Seat) -> Refusal:
    return Refusal("not-your-turn", N_("It is the turn of {gm}."), gm=turn)


def _require_turn(rink: Rink, seat: Seat) -> Game:
    if not rink.live:
        raise no_game()
    # With one game at a time, a GM who is not in it is told whose turn it is.
    game = rink.require_game_of(seat) if rink.competition.side_by_side else next(iter(rink.live.values()))
    if (turn := game.turn) is None:
        raise Refusal("window-closed", N_("No cards can be played now: the dice are next."))
    if turn != seat:
        raise not_your_turn(turn)
    return game


def _require_card_turn(rink: Rink, seat: Seat) -> Game:
    game = _require_turn(rink, seat)
    if not rink.components.hands[seat]:
        refusal = Refusal("hand-empty", N_("{gm} has no cards left, and can only pass."), gm=seat)
        raise rink.components.doubting_the_count(refusal, seat)
    return game


def _require_target(game: Game, card: Card) -> None:
    if game.window.allows(card):
        return
    if game.window.save_target() is None:
        why = N_("A save needs a card to cancel: the opponent's last this period, still in force.")
        raise Refusal("nothing-to-save", why)
    why = N_("That save does not stop the opponent's last card, so it stays in hand.")
    raise Refusal("save-stops-others", why)


def _lay(rink: Rink, seat: Seat, card: Card) -> list[Event]:
    game = rink.require_game_of(seat).after_play(card)
    rink.live[game.seats] = game
    rink.components.spend(seat, card.id)
    chain = tuple((game.seats[played.side], played.card) for played in game.window.overturned())
    return [CardPlayed(seat, card, game.seats[game.window.turn], cancelled=chain[::2], restored=chain[1::2])]
