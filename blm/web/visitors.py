"""What every route works with, and who is asking."""

import re
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response

from blm.core.seats import Seat
from blm.language.voice import Voice, best_language
from blm.table.table import Table
from blm.web.broadcast import Broadcast

_COOKIE = "blm_seats"
_NIGHTS_REMEMBERED = 5
"""A phone keeps its last few credentials, so that an older night can be resumed with its seats."""
_A_YEAR = 365 * 24 * 3600
_QUALITY = re.compile(r";\s*q=([01](?:\.[0-9]{0,3})?)")


class Venue:
    """One night, as it is served."""

    def __init__(self, table: Table, lang: str, url: str) -> None:
        self.table = table
        self.lang = lang
        self.url = url
        self.broadcast = Broadcast(table)


class Visitor(NamedTuple):
    venue: Venue
    tokens: tuple[str, ...]
    lang: str

    @property
    def seat(self) -> Seat | None:
        """Looked up each time, because the host may free it at any moment."""
        seats = map(self.venue.table.seat_of, self.tokens)
        return next((seat for seat in seats if seat is not None), None)

    @property
    def voice(self) -> Voice:
        return Voice(self.lang, self.venue.table.view().names)

    def as_the_room(self) -> "Visitor":
        """The shared screen holds no seat, even in a browser that does, and speaks as the host does."""
        return Visitor(self.venue, (), self.venue.lang)

    def remember(self, token: str, response: Response) -> None:
        kept = ".".join((token, *self.tokens)[:_NIGHTS_REMEMBERED])
        # Strict would withhold it from a page opened by the camera's link.
        response.set_cookie(_COOKIE, kept, max_age=_A_YEAR, httponly=True, samesite="lax")


async def visitor_of(request: Request) -> Visitor:
    venue: Venue = request.app.state.venue
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    held = bearer if scheme.lower() == "bearer" else request.cookies.get(_COOKIE, "")
    tokens = re.findall(r"[A-Za-z0-9_-]{1,64}", held)[:_NIGHTS_REMEMBERED]
    tags = sorted(request.headers.get("accept-language", "").split(","), key=_quality, reverse=True)
    return Visitor(venue, tuple(tokens), best_language([*tags, venue.lang]))


def _quality(tag: str) -> float:
    return float(given[1]) if (given := _QUALITY.search(tag)) else 1.0


Visiting = Annotated[Visitor, Depends(visitor_of)]
