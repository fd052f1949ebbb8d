"""All that one screen may know as of one moment, with the table's own actions beside the moves'."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.core.actions import Action, Place
from blm.core.phrases import N_
from blm.core.seats import Seat
from blm.game.game import Game
from blm.game.meetings import own_result_form
from blm.night.agenda import Decision, Kind, listed_moves
from blm.night.moves import Move
from blm.night.view import View
from blm.table.calls import Calls
from blm.table.offers import Offer
from blm.table.scorebook import Dispute


class Snapshot(NamedTuple):
    revision: int
    view: View
    offers: tuple[Offer, ...]
    claimed: frozenset[Seat]
    """The seats that are on phones."""
    awaited: tuple[Decision, ...]
    """What the night is waiting for, from anyone."""
    solo: Seat | None
    """The one person among bots, whose hand need not be hidden."""
    calls: Calls
    disputes: tuple[Dispute, ...]
    """The games that have been entered with two scores, for the host to settle."""
    actions: tuple[Action, ...] = ()
    """What this actor may do, or may not for a reason."""

    def by_verb(self, *verbs: str, seat: Seat | None = None) -> list[Action]:
        """The actions that are open; with a seat, only its own."""
        found = (it for it in self.actions if it.verb in verbs and not it.closed)
        return [it for it in found if seat is None or it.seats[:1] == (seat,)]

    @property
    def moves(self) -> tuple[Move, ...]:
        """A seat's listed moves."""
        return listed_moves(self.actions, self.view.own_seat, self.view.read)

    @property
    def without_phones(self) -> list[Seat]:
        return [seat for seat in self.view.people if seat not in self.claimed]

    @property
    def on_the_hosts_device(self) -> list[Seat]:
        """Whose page the host may open. Beside the box a page holds no secret, so anyone's."""
        return self.without_phones if not self.view.box else self.view.people

    @property
    def hosts_next(self) -> Decision | None:
        """The first thing awaited that is not for phones to tap. Beside the box, the host keeps score."""
        for decision in self.awaited:
            people = set(decision.seats).intersection(self.view.people)
            if decision.held or not (people and people <= self.claimed and not self.view.box):
                return decision
        return None

    @property
    def hosts_game(self) -> Game | None:
        """The game that waits for the host or, while all wait for phones, the first of those."""
        decision = self.hosts_next or next(iter(self.awaited), None)
        return self.view.game_of(decision.seats[0]) if decision else None

    @property
    def hosts_turn(self) -> Seat | None:
        """Who must play or pass in that game, or draft."""
        return game.turn if (game := self.hosts_game) else self.view.turn

    @property
    def games_at_the_keyboard(self) -> int:
        return sum(not self.claimed.issuperset(game.seats) for game in self.view.live)

    @property
    def awaited_on_phones(self) -> list[Seat]:
        """Whom the night waits for, if they are all on phones and so not the host's to hurry."""
        if self.hosts_next:
            return []
        return [seat for decision in self.awaited for seat in decision.seats if seat in self.view.people]

    @property
    def on_enter(self) -> Move | None:
        """None when the table has to say: real dice, a free choice of game, or which coach passes."""
        decision = self.hosts_next
        if decision is None:
            return None
        # Between two people each has a key, so that a double tap cannot pass for the other.
        coaches = decision.game or self.view.seeds
        shared = decision.kind in (Kind.CARD, Kind.PICK) and set(coaches) <= set(self.view.people)
        return None if shared else decision.default


def seats_actions(seen: Snapshot, seat: Seat) -> Iterator[Action]:
    view = seen.view
    if any(it.kind is Kind.CARD and seat in it.seats for it in seen.awaited):
        yield Action(N_("Pass until a card is played"), ("wait",), Place.NEXT, main=False)
    has_played = any(seat in game.seats for game in view.games)
    if view.box and has_played and not (view.game_of(seat) or seen.by_verb("result")):
        # With no game to play, a result can only be a second entry, which the table then asks about.
        form = own_result_form(seat, view.names, view.games, int(not seat), chosen=False)
        yield form._replace(heading=N_("Is a score of yours wrong?"), main=False)


def hosts_actions(seen: Snapshot) -> Iterator[Action]:
    view = seen.view
    if seen.on_enter and seen.without_phones:
        yield Action(N_("Play on until someone has a choice"), ("play-on",), Place.NEXT)
    for seat in sorted(seen.claimed):
        yield Action(N_("Free the seat for another phone"), ("free", view.names[seat]), seats=(seat,))
    if seen.revision:
        for seat in view.people if view.rules.side_by_side else ():
            yield Action(N_("Undo their last move"), ("undo", view.names[seat]), seats=(seat,))
        yield Action(N_("Undo the last move"), ("undo",), Place.GAME)
