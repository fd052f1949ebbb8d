"""Views into HTML. A page is drawn whole on the server, so that its script knows no rule and no word."""

from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from blm.core.limits import MAX_SCORE
from blm.core.players import line_up, plus50
from blm.core.seats import Seat
from blm.files.teams import teams_of
from blm.language.narration import labels, situation
from blm.language.voice import LANGUAGES, Voice
from blm.night.notation import join_words
from blm.season.market import BUYOUT_PRICE, DRAFT_PRICE
from blm.table.roles import ROOM, in_seat
from blm.web import words
from blm.web.controls import Controls
from blm.web.cues import office_cue, room_cue, seat_cue
from blm.web.scoreboard import scoreboard_of
from blm.web.site import Venue
from blm.web.team_colours import kits
from blm.web.visitors import Visitor

_LINES_OF_PLAY_BY_PLAY = 14


def draw_page(kind: str, content: str, voice: Voice, scene: str = "") -> str:
    return render("page.html", kind=kind, content=Markup(content), say=voice, scene=scene)


def draw_phone(visitor: Visitor, partner: Seat | None = None) -> str:
    """With the form for an offer to `partner`, if any."""
    table = visitor.venue.table
    with table.still():
        seat, public = visitor.seat, _in_sight(visitor)
        if seat is None:
            return render("join.html", **public, visitor=visitor)
        snapshot = table.snapshot(in_seat(seat))
        view, controls = snapshot.view, Controls(snapshot, public["say"])
        own = {
            "view": view,
            "me": seat,
            "controls": controls,
            "cue": seat_cue(snapshot, controls, public["say"]),
        }
        return render("phone.html", **public | own, partner=partner, visitor=visitor)


def _in_sight(visitor: Visitor) -> dict[str, Any]:
    return _public(visitor.venue, visitor.lang, visitor.venue.broadcast.edition)


@lru_cache(maxsize=len(LANGUAGES))
def _public(venue: Venue, lang: str, edition: int) -> dict[str, Any]:
    """What every page shows alike. It is drawn from the room's view, once for each change and language."""
    snapshot = venue.table.snapshot(ROOM)
    view = snapshot.view
    voice = Voice(lang, view.names)
    facts = snapshot._asdict() | {
        "say": voice,
        "names": view.names,
        "teams": teams_of(view.gms),
        "board": scoreboard_of(view, voice),
        "room_cue": room_cue(snapshot, voice),
        "office_cue": office_cue(view, voice),
        "calls": venue.broadcast.play_by_play(lang, _LINES_OF_PLAY_BY_PLAY),
        "join_url": f"{venue.url}play",
    }
    macros = vars(_templates().get_template("parts.html").make_module(facts))
    return facts | {
        "parts": SimpleNamespace(**{name: cache(it) for name, it in macros.items() if callable(it)})
    }


def render(template: str, /, **facts: Any) -> str:
    return _templates().get_template(template).render(facts)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["word"] = lambda word: join_words([word])
    templates.globals.update(
        words=words,
        labels=labels,
        situation=situation,
        kits=kits,
        line_up=line_up,
        plus50=plus50,
        MAX_SCORE=MAX_SCORE,
        DRAFT_PRICE=DRAFT_PRICE,
        BUYOUT_PRICE=BUYOUT_PRICE,
    )
    return templates
