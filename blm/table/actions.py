"""The table's own actions, beside those of the rulebook's moves."""

from collections.abc import Iterator

from blm.core.actions import Action, Place
from blm.core.phrases import N_
from blm.core.seats import Seat
from blm.game.meetings import own_result_form
from blm.night.agenda import Kind
from blm.table.snapshot import Snapshot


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
