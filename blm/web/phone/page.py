"""One phone's page. What all phones show alike is drawn once for each change and language."""

from dataclasses import dataclass
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from blm.boards.play_by_play import commentary
from blm.core.events import Tone
from blm.core.limits import MAX_GMS, MAX_ROSTER
from blm.core.players import MIN_POWER, STARTERS, SUPERSTAR, Player
from blm.core.seats import Seat
from blm.core.voice import LANGUAGES, Voice
from blm.files.teams import Team, teams_of
from blm.night.agenda import Kind
from blm.night.view import View
from blm.table.roles import ROOM, in_seat
from blm.web.broadcast import Call
from blm.web.calling import calling_of
from blm.web.drawing import macros_of, render
from blm.web.live import Drawn, at_revision
from blm.web.phone import story, words
from blm.web.phone.controls import Controls
from blm.web.phone.cues import cue_of, fate_of
from blm.web.phone.hand import hand_of
from blm.web.site import Venue
from blm.web.visitors import Visitor

_ANY_PLAYER = [
    Player(position, power, rookie)
    for position in STARTERS
    for power in range(SUPERSTAR, MIN_POWER - 1, -1)
    for rookie in (False, True)
]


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
        seat = visitor.seat
        if seat is None or opened.view != "game":
            return Drawn("phone", scene, _draw(visitor, opened))
        # With six games under way, ten phones of the twelve would only be drawn again as they were.
        edition = broadcast.edition_at_the_rink(seat)
        page = at_revision(_drawn_once(visitor, opened, seat, edition), broadcast.revision)
        return Drawn("phone", scene, page, lambda: broadcast.edition_at_the_rink(seat) == edition)


@lru_cache(maxsize=2 * MAX_GMS)
def _drawn_once(visitor: Visitor, opened: Opened, seat: Seat, edition: int) -> str:
    return _draw(visitor, opened)


def _draw(visitor: Visitor, opened: Opened) -> str:
    venue = visitor.venue
    seat, public = visitor.seat, _public(venue, visitor.lang, venue.broadcast.edition)
    if seat is None:
        asked = visitor.asked_for
        is_waiting = asked is not None and venue.table.needs_the_hosts_yes(asked)
        return render("phone/join.html", **public, visitor=visitor, waiting_for=asked if is_waiting else None)
    seen, say = venue.table.snapshot(in_seat(seat)), public["say"]
    view, controls = seen.view, Controls(seen, say)
    own = {
        "view": view,
        "me": seat,
        "visitor": visitor,
        "opened": opened,
        "calling": calling_of(seen, say),
        "controls": controls,
        "hand": hand_of(view, controls.plays(), say),
        "cue": cue_of(seen, controls, say),
        "fate": fate_of(view, say),
        "my_results": [at for at, game in enumerate(view.games, start=1) if seat in game.seats],
    }
    return render("phone/seat.html", **public | own)


@lru_cache(maxsize=len(LANGUAGES))
def _public(venue: Venue, lang: str, edition: int) -> dict[str, Any]:
    """From the room's view, so that nothing kept here can be a secret."""
    seen = venue.table.snapshot(ROOM)
    view = seen.view
    say, teams = words.PlainVoice(lang, view.names), tuple(teams_of(view.gms))
    live = {game.seats: story.under_way(game, view, say) for game in view.live}
    facts = seen._asdict() | {
        "say": say,
        "words": words,
        "names": view.names,
        "teams": teams,
        "tell": _teller(say, teams),
        "live": list(live.values()),
        "story_of": lambda game: live[game.seats],
        "finished": cache(lambda number: story.finished(view.games[number - 1], number, say)),
        "latest_result": _latest_result(view),
        "news": lambda lines: _items(venue.broadcast.play_by_play(lang, lines, words.PlainVoice)),
        "sequel": lambda number: commentary(venue.broadcast.sequel(view.games[number - 1]), view, say),
        "roll_off": venue.broadcast.roll_off,
        "injured": story.injured,
        "Kind": Kind,
        "STARTERS": STARTERS,
        "MAX_ROSTER": MAX_ROSTER,
        "ANY_PLAYER": _ANY_PLAYER,
    }
    shared = {name: cache(it) for name, it in macros_of("phone/shared.html", facts).items()}
    return facts | {"shared": SimpleNamespace(**shared)}


@lru_cache(maxsize=len(LANGUAGES))
def _teller(say: Voice, teams: tuple[Team, ...]) -> SimpleNamespace:
    """Outlasts a change, since a tap changes one game of six."""
    macros = macros_of("phone/story.html", {"say": say, "words": words, "names": say.names, "teams": teams})
    return SimpleNamespace(**{name: lru_cache(maxsize=64)(it) for name, it in macros.items()})


def _latest_result(view: View) -> int:
    """Bots may play straight after a person's last roll, and must not sweep it off the screen."""
    people, numbers = set(view.people), range(len(view.games), 0, -1)
    return next((it for it in numbers if people & set(view.games[it - 1].seats)), len(view.games))


def _items(calls: list[Call]) -> list[list[Call]]:
    """Newest first, each line with the details that follow it."""
    items: list[list[Call]] = []
    for call in calls:
        if call.line.tone is not Tone.DETAIL or not items:
            items.append([])
        items[-1].append(call)
    return items[::-1]
