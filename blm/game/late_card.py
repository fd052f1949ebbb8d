"""Beside the box, going back for a real card that was laid after the program had counted two passes."""

from collections.abc import Iterator
from dataclasses import dataclass

from blm.cards.deck import Deck
from blm.core.actions import Action, Place
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Term
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.move import Area, SeatMove, Verb
from blm.game.rink import Rink


@dataclass(frozen=True, slots=True)
class Reopen(SeatMove):
    """Giving that coach the turn again, before the period's dice are entered."""

    verbs = (Verb(Term("move", "reopen"), N_("reopen Ann"), N_("go back for a card laid before the dice")),)
    area = Area.ICE
    is_listed = False

    def check(self, rink: Rink) -> None:
        rink.components.require_box()
        game = rink.require_game_of(self.seat)
        has_closed = game.matchup.has_cards and not (game.window.is_open or game.regulation_over)
        # Closing the window a second time would draw its cards a second time.
        if not has_closed or any(game.draws()) or not rink.components.hands[self.seat]:
            raise Refusal("nothing-to-reopen", N_("{gm} cannot go back for a card just now."), gm=self.seat)

    def change(self, rink: Rink) -> list[Event]:
        game = rink.require_game_of(self.seat)
        window = game.window._replace(turn=game.seats.index(self.seat), passes=0)
        rink.live[game.seats] = game._replace(window=window)
        return [Reopened(self.seat, game.seats)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("going back for {gm}'s card"), gm=self.seat)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if rink.components.box and rink.game_of(seat):
            action = cls(seat).offer(rink, N_("I have a card to record first"), Place.GAME, main=False)
            if not action.closed:
                yield action

    @classmethod
    def hosts_actions(cls, rink: Rink) -> tuple[()]:
        """None, since a card that the host enters reopens the window by itself."""
        return ()


@dataclass(frozen=True, slots=True)
class Reopened(Event):
    seat: Seat
    seats: Pair[Seat]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} has a card to record before the dice."), gm=self.seat), Tone.ASIDE)
