"""One phone's page."""

from dataclasses import dataclass

from blm.boards.night import NightBoards
from blm.boards.play_by_play import commentary
from blm.core.events import Tone
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.state import Phase
from blm.night.view import View
from blm.table.roles import ROOM, in_seat
from blm.web.broadcast import NewsLine
from blm.web.calling import calling_of
from blm.web.drawing import render
from blm.web.live import Drawn
from blm.web.phone.controls import Controls
from blm.web.phone.cues import cue_of, fate_of
from blm.web.phone.hand import hand_of
from blm.web.visitors import Visitor


@dataclass(frozen=True)
class Opened:
    """What a phone has open. Game and Team are always drawn, and League and News only on request."""

    view: str = "all"
    partner: Seat | None = None
    """In the trade being written."""
    result: int | None = None
    """The earlier game being read, from 1."""
    whole_night: bool = False


EVERY_VIEW = Opened()


def draw_phone(visitor: Visitor, opened: Opened = EVERY_VIEW) -> Drawn:
    venue = visitor.venue
    broadcast, scene = venue.broadcast, f"night {venue.number}"
    with venue.table.still():
        seat, boards = visitor.seat, venue.boards(Voice(visitor.lang, in_full=True))
        if seat is None:
            return Drawn("phone", scene, _draw_seats(visitor, boards))
        page = _draw_seat(visitor, seat, boards, opened)
        if opened.view != "game":
            return Drawn("phone", scene, page)
        # With six games under way, ten phones of the twelve would only be drawn again as they were.
        edition = broadcast.edition_at_the_rink(seat)
        return Drawn("phone", scene, page, lambda: broadcast.unchanged_at(seat, edition))


def _draw_seats(visitor: Visitor, boards: NightBoards) -> str:
    table, asked = visitor.venue.table, visitor.asked_for
    return render(
        "phone/join.html",
        **table.snapshot(ROOM)._asdict(),
        say=boards.say,
        boards=boards,
        visitor=visitor,
        waiting_for=asked if asked is not None and table.needs_the_hosts_yes(asked) else None,
    )


def _draw_seat(visitor: Visitor, seat: Seat, boards: NightBoards, opened: Opened) -> str:
    broadcast, seen, say = visitor.venue.broadcast, visitor.venue.table.snapshot(in_seat(seat)), boards.say
    view, controls = seen.view, Controls(seen, say)
    my_results = [number for number, game in enumerate(view.games, start=1) if seat in game.seats]
    sequel = broadcast.sequel(view.games[my_results[-1] - 1]) if my_results else ()
    return render(
        "phone/seat.html",
        **seen._asdict(),
        say=say,
        names=view.names,
        me=seat,
        visitor=visitor,
        opened=opened,
        boards=boards,
        my_results=my_results,
        sequel=commentary(sequel, view, say),
        roll_off=broadcast.roll_off() if view.phase is Phase.SETUP else None,
        news=lambda lines: _items(broadcast.play_by_play(say.lang, lines, in_full=True)),
        calling=calling_of(seen, say),
        controls=controls,
        hand=hand_of(view, controls.plays, say),
        cue=cue_of(seen, controls, say),
        fate=fate_of(view, say),
        rival=_rival(view, seat),
    )


def _rival(view: View, seat: Seat) -> Seat | None:
    """Whose line-up this GM would want to see beside their own."""
    if pair := view.game_of(seat) or view.bracket.series_of(seat):
        return pair.seats[pair.seats[0] == seat]
    return 1 - seat if view.phase is Phase.SETUP else None


def _items(lines: list[NewsLine]) -> list[list[NewsLine]]:
    """Newest first, each line with the details that follow it."""
    items: list[list[NewsLine]] = []
    for it in lines:
        if it.line.tone is not Tone.DETAIL or not items:
            items.append([])
        items[-1].append(it)
    return items[::-1]
