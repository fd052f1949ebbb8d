"""What a request must pass before any route sees it."""

import socket
from base64 import b64encode
from enum import StrEnum
from hashlib import sha256
from http import HTTPStatus
from ipaddress import ip_address
from typing import TypeVar
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from blm.core.limits import MAX_REQUEST_BYTES
from blm.core.phrases import N_, Phrase
from blm.core.problems import Problem
from blm.core.seats import Seat
from blm.web.drawing import WHILE_LOADING
from blm.web.visitors import Requesting, Visitor, visitor_of

Model = TypeVar("Model", bound=BaseModel)

_INLINE = b64encode(sha256(WHILE_LOADING.encode()).digest()).decode()
SAFE_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; script-src 'self' 'sha256-{_INLINE}'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Audience(StrEnum):
    """Whom a route is for. Each route gives one as its tag."""

    ROOM = "room"
    """Anyone who can reach the server."""
    SEAT = "seat"
    """A GM at the night under way."""
    HOST = "host"


class Rejected(Problem):
    """A request that is turned away with a status of its own."""

    def __init__(self, status: HTTPStatus, code: str, sentence: Phrase, /, **facts: object) -> None:
        super().__init__(code, sentence, **facts)
        self.status = status


async def require_our_page(request: Request, client: Requesting) -> None:
    """Another site can neither post here, nor pass for us by pointing its own name at this machine."""
    host = request.headers.get("host", "")
    if not _is_our_name(host, client.site.url):
        raise Rejected(
            HTTPStatus.FORBIDDEN,
            "wrong-address",
            N_("This table is not served under that name. Open {url}"),
            url=client.site.url,
        )
    # A link from elsewhere may open a page, which that site cannot read.
    is_hosts_data = role_of(request) is Audience.HOST and request.url.path.startswith("/api/")
    if request.method != "GET" or is_hosts_data:
        origin = request.headers.get("origin", f"http://{host}")
        if origin != f"http://{host}" or request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise Rejected(
                HTTPStatus.FORBIDDEN, "another-site", N_("Moves are taken only from this table's own page.")
            )


async def require_role(request: Request, client: Requesting) -> None:
    role = role_of(request)
    if role is Audience.HOST and not client.is_host:
        raise not_the_host()
    if role is Audience.SEAT:
        await run_in_threadpool(seat_of, await visitor_of(client))


def role_of(request: Request) -> Audience:
    """A route that names none is the host's, so that forgetting opens nothing."""
    return next((tag for tag in request.scope["route"].tags if isinstance(tag, Audience)), Audience.HOST)


def seat_of(visitor: Visitor) -> Seat:
    seat = visitor.seat
    if seat is None:
        raise Rejected(
            HTTPStatus.UNAUTHORIZED, "no-seat", N_("This phone holds no seat. Tap your name to take yours.")
        )
    return seat


async def read_model(request: Request, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(await read_json(request))
    except (ValidationError, ClientDisconnect):
        needed = ", ".join(name for name, field in model.model_fields.items() if field.is_required())
        raise malformed(needed) from None


async def read_json(request: Request) -> bytes:
    too_long = Rejected(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        "request-too-long",
        N_("A request is at most {limit} kB long."),
        limit=MAX_REQUEST_BYTES // 1024,
    )
    return await read_body(request, "application/json", MAX_REQUEST_BYTES, too_long)


async def read_body(request: Request, media_type: str, limit: int, too_long: Rejected) -> bytes:
    """Refused as soon as it is known to be too long."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_long
    # A form on another site can send a few other types without asking us first.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != media_type:
        raise Rejected(
            HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
            "request-not-json",
            N_("Send the request as {kind}."),
            kind=media_type,
        )
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_long
    return bytes(body)


def _is_our_name(host: str, url: str) -> bool:
    """An address in figures, or a name that no outside site can own."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name.endswith(".local") or name in (
            "localhost",
            socket.gethostname().lower(),
            urlsplit(url).hostname,
        ):
            return True
        ip_address(name)
    except ValueError:
        return False
    return True


def not_the_host() -> Rejected:
    return Rejected(
        HTTPStatus.FORBIDDEN,
        "not-the-host",
        N_(
            "This is for the host, whose link works only once. If that is you, the window in which blm is "
            "running can give you a new one."
        ),
    )


def malformed(fields: str) -> Rejected:
    return Rejected(
        HTTPStatus.BAD_REQUEST,
        "request-malformed",
        N_("A request is a JSON object with these fields: {fields}."),
        fields=fields,
    )
