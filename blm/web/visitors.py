"""Who is asking: a browser and its credentials, and what they make it at the night under way."""

import re
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response

from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Label, Voice, best_language
from blm.evening.evening import no_night
from blm.table.claims import digest
from blm.table.roles import ROOM
from blm.web.site import ServedNight, Site

_SEATS_COOKIE, _HOST_COOKIE = "blm_seats", "blm_host"
_NIGHTS_REMEMBERED = 20
"""A phone keeps credentials for each of its last nights, so that an older one resumes with its seats."""
_A_YEAR = 365 * 24 * 3600
_CREDENTIALS = re.compile(r"(?:([0-9a-f]{8}):)?([A-Za-z0-9_-]{1,64})")
_QUALITY = re.compile(r";\s*q=([01](?:\.[0-9]{0,3})?)")


class Visitor(NamedTuple):
    """A client at one night."""

    served: ServedNight
    tokens: tuple[str, ...]
    lang: str
    may_host: bool = False
    """Whether to show the way to the host's page."""
    borrowed: Seat | None = None
    """The GM to whom the host has passed their device."""
    host_is_asked: bool = False
    """A phone is waiting for the host to let it in."""
    asked_for: Seat | None = None
    """The seat for which this very phone is waiting."""
    refusal: Label | None = None
    """The host's no to this phone."""

    @property
    def seat(self) -> Seat | None:
        """Looked up each time, because the host may free it, or a phone take it, at any moment."""
        table = self.served.table
        if self.borrowed is not None:
            return self.borrowed if self.borrowed in table.snapshot(ROOM).on_the_hosts_device else None
        return next((seat for seat in map(table.seat_of, self.tokens) if seat is not None), None)

    @property
    def voice(self) -> Voice:
        return Voice(self.lang, self.served.table.view().names, in_full=True)


class Client(NamedTuple):
    """A browser or a script, whether or not a night is under way."""

    site: Site
    held: tuple[tuple[str, str], ...]
    """Seats' credentials, newest first, each after the mark of the night or the lobby that gave it."""
    host_key: str
    lang: str
    borrowing: Seat | None = None

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(token for _, token in self.held)

    @property
    def phones(self) -> list[str]:
        """The digests by which the lobby and the saves know this client."""
        return list(map(digest, self.tokens))

    @property
    def is_host(self) -> bool:
        return self.site.evening.keys.opens(self.host_key)

    @property
    def may_host(self) -> bool:
        return self.is_host or self.site.evening.keys.is_invited(self.phones)

    @property
    def voice(self) -> Voice:
        visitor = self.visit()
        return visitor.voice if visitor else Voice(self.lang)

    def visit(self) -> Visitor | None:
        """None while the lobby is open."""
        borrowed = self.borrowing if self.is_host else None
        served, night = self.site.served, self.site.evening.night
        if not served:
            return None
        asked = bool(night and night.latecomers.knocks)
        knock = night.latecomers.knock_of(self.phones) if night and asked else None
        seat = night.latecomers.seat_named(knock.name) if night and knock else None
        refusal = night.latecomers.refusal_of(self.phones) if night else None
        return Visitor(served, self.tokens, self.lang, self.may_host, borrowed, asked, seat, refusal)

    def as_the_room(self) -> "Client":
        """The shared screen holds no seat, even in a browser that does, and speaks as the host does."""
        return Client(self.site, (), "", self.site.lang)

    def remember(self, token: str, response: Response) -> None:
        """In place of any that the same night gave before, so that these never crowd out another night's."""
        evening = self.site.evening
        night = evening.night
        mark = digest(f"{evening.archive.path} {night.number}")[:8] if night else evening.lobby.key
        held = [(mark, token), *(it for it in self.held if it[0] != mark)][:_NIGHTS_REMEMBERED]
        _set_cookie(response, _SEATS_COOKIE, ".".join(":".join(filter(None, it)) for it in held))


def make_host(key: str, response: Response) -> None:
    _set_cookie(response, _HOST_COOKIE, key)


async def client_of(request: Request) -> Client:
    site: Site = request.app.state.site
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    seats, host_key = (
        bearer if scheme.lower() == "bearer" else request.cookies.get(name, "")
        for name in (_SEATS_COOKIE, _HOST_COOKIE)
    )
    held = tuple(_CREDENTIALS.findall(seats)[:_NIGHTS_REMEMBERED])
    tags = sorted(request.headers.get("accept-language", "").split(","), key=_quality, reverse=True)
    borrowing = request.query_params.get("for", "")
    seat = int(borrowing) if re.fullmatch(r"[0-9]{1,3}", borrowing) else None
    return Client(site, held, host_key, best_language([*tags, site.lang]), seat)


Requesting = Annotated[Client, Depends(client_of)]


async def visitor_of(client: Requesting) -> Visitor:
    if visitor := client.visit():
        return visitor
    raise no_night()


Visiting = Annotated[Visitor, Depends(visitor_of)]


def _set_cookie(response: Response, name: str, value: str) -> None:
    # Strict would withhold it from a page opened by the camera's link.
    response.set_cookie(name, value, max_age=_A_YEAR, httponly=True, samesite="lax")


def _quality(tag: str) -> float:
    return float(given[1]) if (given := _QUALITY.search(tag)) else 1.0


def one_seat_a_phone(seat: Seat) -> Refusal:
    why = N_("This phone already holds a seat ({gm}). The host can free it.")
    return Refusal("one-seat-a-phone", why, gm=seat)
