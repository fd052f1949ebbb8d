"""Reading the opponent's hand from what they played, and from what they let pass."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from random import Random
from typing import NamedTuple

from blm.bots.card_play import Tactics, choose
from blm.bots.card_values import Meter, Node
from blm.cards.deck import Card
from blm.cards.effects import Effect
from blm.game.game import Game, face_off
from blm.night.view import View

MOST_CARDS = 10
"""Of a larger hand only so many are looked at, which bounds the work."""
_MOST_TURNS = 10
_FIRST_LOOK = 2_000
"""The work allowed for trying unseen cards one by one, for a hand to start from."""
_FIRST_SWAPS, _SWAPS = 20, 6
_UNLIKELY = 0.02
"""The chance of a choice that the rules of thumb would not make. People have plans of their own."""


class Choice(NamedTuple):
    """One of the opponent's turns."""

    node: Node
    effect: Effect | None
    """What they played; None for a pass."""
    shown: tuple[Card, ...]
    """The cards that they have played since, which they must have held then."""
    our_cards: int


class Guess:
    """Hands that the opponent could hold, each about as often as it would explain their play.

    It is a Metropolis walk: a card of the supposed hand changes places with another unseen card, and
    the swap is nearly always taken back if it leaves more of their choices unexplained.
    """

    def __init__(self, view: View, game: Game, theirs: Tactics, meter: Meter, luck: Random) -> None:
        unseen = Counter(view.deck.stock(view.mode))
        unseen.subtract([*view.hand, *(played.card.id for played in game.played)])
        cards = [view.deck[it] for it in unseen.elements()]
        cards = luck.sample(cards, len(cards))
        self._tactics, self._meter, self._luck = theirs, meter, luck
        self._choices = list(islice(_their_choices(view, game, meter), _MOST_TURNS))
        tried = takewhile(lambda _: meter.work < _FIRST_LOOK, dict.fromkeys(cards))
        alone = {it: self._surprises([it], _MOST_TURNS) for it in tried}
        cards.sort(key=lambda it: alone.get(it, _MOST_TURNS))
        size = min(MOST_CARDS, view.cards[game.seats[1 - game.seats.index(view.own_seat)]])
        self._hand, self._rest = cards[:size], cards[size:]
        self._unexplained = self._surprises(self._hand, _MOST_TURNS)
        self._walk(_FIRST_SWAPS)

    def hand(self) -> list[Card]:
        """The next hand that they could hold, weakest first."""
        self._walk(_SWAPS)
        return self._tactics.values.weakest_first(self._hand)

    def pile(self) -> list[Card]:
        """The next cards that could be drawn, beside that hand."""
        return self._luck.sample(self._rest, min(len(self._rest), 2 * MOST_CARDS))

    def _walk(self, swaps: int) -> None:
        hand, rest, luck = self._hand, self._rest, self._luck
        for _ in range(swaps if hand and rest else 0):
            held, other = luck.randrange(len(hand)), luck.randrange(len(rest))
            allowed = self._unexplained + (luck.random() < _UNLIKELY)
            surprises = self._surprises([*hand[:held], rest[other], *hand[held + 1 :]], allowed + 1)
            if surprises <= allowed:
                hand[held], rest[other], self._unexplained = rest[other], hand[held], surprises

    def _surprises(self, hand: Sequence[Card], enough: int) -> int:
        """How many of their choices the rules of thumb would have made otherwise, with that hand."""
        count = 0
        for node, effect, shown, our_cards in self._choices:
            held = self._tactics.values.weakest_first([*hand, *shown])
            self._meter.work += 1 + len(held) // 2
            count += _effect(choose(node, held, our_cards, self._tactics)) != effect
            if count == enough:
                break
        return count


def _their_choices(view: View, game: Game, meter: Meter) -> Iterator[Choice]:
    """The latest first."""
    shown: tuple[Card, ...] = ()
    our_cards = len(view.hand)
    for past, card in reversed(list(_turns(view, game))):
        if past.turn == view.seat:
            our_cards += card is not None
        else:
            shown += (card,) if card else ()
            yield Choice(Node(past, meter), _effect(card), shown, our_cards)


def _effect(card: Card | None) -> Effect | None:
    return card.effect if card else None


def _turns(view: View, game: Game) -> Iterator[tuple[Game, Card | None]]:
    """Every turn so far, with its card. Passes are not on record, but the cards show where they fell."""
    home, away = (view.gms[seat].roster for seat in game.seats)
    past = face_off(view.rules, game.matchup.stage, game.seats, (home, away))
    for period in (*game.periods, None):
        for played in (period or game.window).played:
            if past.window.turn != played.side:
                yield past, None
                past = past.after_pass()
            yield past, played.card
            past = past.after_play(played.card)
        while past.window.is_open if period else past.window.passes < game.window.passes:
            yield past, None
            past = past.after_pass()
        if period:
            past = past.after_totals(period.goals)
