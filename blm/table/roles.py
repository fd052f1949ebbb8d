"""Who is asking, and what each may do and see."""

from collections.abc import Sequence, Set
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from blm.core.actions import Action, why_not
from blm.core.names import check_new_names
from blm.core.phrases import N_
from blm.core.problems import BadInput, Refusal
from blm.core.seats import Seat
from blm.game.components import has_left
from blm.game.move import Area, SeatMove
from blm.night import moves
from blm.night.agenda import hold_on
from blm.night.moves import Move, Trade
from blm.night.state import Phase
from blm.night.view import View
from blm.table.commands import (
    Accept,
    Call,
    ComeBack,
    Decline,
    Order,
    PlayWithout,
    SameGame,
    SeatCommand,
    Show,
)

_NOT_YOUR_GAME = N_("That is not your game.")

C = TypeVar("C", bound=Order)


class Role(Enum):
    HOST = auto()
    """Acts for the table, and for anyone whose hand is not on a phone."""
    SEAT = auto()
    ROOM = auto()
    """Only watches."""
    SCRIPT = auto()
    """Writes out every person's every move, and is asked nothing."""


class Actor(NamedTuple):
    role: Role
    seat: Seat | None = None


HOST, ROOM, SCRIPT = Actor(Role.HOST), Actor(Role.ROOM), Actor(Role.SCRIPT)


def in_seat(seat: Seat) -> Actor:
    return Actor(Role.SEAT, seat)


class Forbidden(Refusal):
    """The move may well be legal, but it is not this actor's to make."""


class Authority(NamedTuple):
    """One actor's rights, as the night stands."""

    actor: Actor
    view: View
    on_phones: Set[Seat]

    def authorise(self, command: Order) -> None:
        """For an answer to an offer, the table goes on to ask about the seats that the offer names."""
        match command:
            case moves.Play(seat) if not self.view.box:
                self.require_hand(seat)  # Even a refusal would tell of a hand on a phone.
            case Trade() if not self.speaks_for_both(command):
                self.require_hand(command.first.seat)
            case Trade():
                pass
            case moves.Abandon(seat) if self.actor.seat is not None:
                self.require_own(seat)
                self._require_not_begun(seat)
            case moves.Abandon() if self.actor != ROOM:
                pass
            case SameGame(_, result) if self.actor.seat is not None:
                if self.actor.seat not in result.seats:
                    raise Forbidden("not-your-game", _NOT_YOUR_GAME)
            case PlayWithout() if self.actor.seat is not None:
                pass  # The table knows who is being kept waiting.
            case ComeBack(seat):
                if self.actor not in (HOST, in_seat(seat)):
                    raise not_your_seat()
            case SeatCommand(seat) | Call(seat):
                self.require_own(seat)
            case SeatMove(seat) if command.area is not Area.TABLE:
                self.require_own(seat)
            case _ if self.actor in (HOST, SCRIPT):
                _require_distinct_name(command, self.view.names)
            case Accept() | Decline() | Show() if self.actor.seat is not None:
                pass
            case Move(area=Area.ICE) if self.actor.seat is not None:
                self._require_own_game(self.actor.seat, command)
            case _:
                raise Forbidden("host-only", N_("Only the host can do that."))

    def narrowed(self, action: Action) -> Action:
        """Closed, if the rules allow it but it is not this actor's to take."""
        seat = self.actor.seat
        if action.verb == "abandon" and seat is not None:
            return action._replace(closed=why_not(self._require_not_begun, seat) or action.closed)
        if action.verb in ("roll", "period") and seat is not None:
            return action._replace(closed=why_not(self._require_not_held, seat))
        if action.verb == "trade" and not (action.closed or self.view.box):
            return action._replace(closed=why_not(self.require_hand, action.seats[0]))
        return action

    def require_own(self, seat: Seat) -> None:
        """Nobody moves for a bot, and a phone only for its own seat."""
        if self.actor not in (HOST, SCRIPT, in_seat(seat)):
            raise not_your_seat()
        if self._is_a_bot(seat):
            raise Forbidden("seat-is-a-bots", N_("A bot plays for {gm}, and makes its own moves."), gm=seat)

    def require_hand(self, seat: Seat) -> None:
        """For what shows or spends a seat's secrets."""
        self.require_own(seat)
        if self.actor == HOST and seat in self.on_phones:
            note = N_("The host can bring the seat back here.")
            way_out = Action(N_("Free the seat"), ("free", self.view.names[seat]), note=note)
            why = N_("{gm} does that on their own phone.")
            raise Forbidden("plays-on-a-phone", why, gm=seat).with_way_out(way_out)

    def speaks_for_both(self, trade: Trade) -> bool:
        """A script does, but never for a bot. So does the host once real cards have changed hands."""
        if self.actor == SCRIPT:
            return not any(map(self._is_a_bot, trade.seats))
        return self.actor == HOST and self.view.box

    def meaning(self, command: C) -> C:
        """A roll is for the sender's game. Of a trade's two sides, the sender's is the one that offers."""
        view = self.view
        if isinstance(command, moves.Roll) and command.seat is None and view.rules.side_by_side and view.live:
            only = view.live[0].seats[0] if len(view.live) == 1 else None
            return replace(command, seat=self.actor.seat if view.game_of(self.actor.seat) else only)
        if not isinstance(command, Trade):
            return command
        first, second = command.seats
        if second == self.actor.seat or (self._is_a_bot(first) and not self._is_a_bot(second)):
            return replace(command, first=command.second, second=command.first)
        return command

    def _require_not_begun(self, seat: Seat) -> None:
        if (game := self.view.game_of(seat)) and (game.played or game.periods):
            raise Forbidden("host-abandons", N_("This game has begun, so only the host can call it off."))

    def _require_not_held(self, seat: Seat) -> None:
        if (game := self.view.game_of(seat)) and (hold := hold_on(game, self.view.gms)):
            raise hold.as_a(Forbidden)

    def _is_a_bot(self, seat: Seat) -> bool:
        return seat in range(len(self.view.gms)) and self.view.gms[seat].bot is not None

    def _require_own_game(self, seat: Seat, move: Move) -> None:
        view = self.view
        self.require_own(seat)
        if view.gms[seat].left:
            raise has_left(seat).as_a(Forbidden)
        match move:
            case moves.Result() | moves.Roll((_, _)) if not view.box:
                why = N_("Without the box, the program rolls the dice and keeps the score.")
                raise Forbidden("phone-types-no-dice", why)
            case moves.Roll(_, named) | moves.Totals((named, _)):
                own = view.game_of(seat)
                if view.live and not (own and named in (None, *own.seats)):
                    raise Forbidden("not-your-game", _NOT_YOUR_GAME)
                self._require_not_held(seat)
            case moves.Result(seats) | moves.StartGame(seats):
                if seat not in seats and (seats not in view.upcoming or set(seats) & set(view.people)):
                    raise Forbidden("not-your-game", _NOT_YOUR_GAME)
                # The order of games and home ice were drawn by lot; a quick thumb must not change them.
                by_lot = not view.box and not view.bracket.seeds and view.phase is not Phase.SETUP
                by_lot &= not view.live or (view.rules.side_by_side and not any(map(view.game_of, seats)))
                if by_lot and seats not in view.upcoming:
                    home, away = (view.upcoming or view.fixtures or (view.live[0].seats,))[0]
                    why = N_("The next game is {gm} against {other}.")
                    raise Forbidden("not-next-game", why, gm=home, other=away)


def _require_distinct_name(command: Order, names: Sequence[str]) -> None:
    """Here and not in the engine, which must still replay the look-alikes that old saves hold."""
    if isinstance(command, moves.Join | moves.Rename):
        own = command.seat if isinstance(command, moves.Rename) else None
        try:
            check_new_names([command.name], taken=(name for seat, name in enumerate(names) if seat != own))
        except BadInput as flaw:
            raise flaw.as_a(Refusal) from None


def hands_are_on_the_table() -> Refusal:
    why = N_("With the box, hands are real cards: the program only counts them.")
    return Refusal("hands-are-on-the-table", why)


def not_your_seat() -> Forbidden:
    return Forbidden("not-your-seat", N_("You can only move for your own seat."))
