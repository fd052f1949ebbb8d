"""What a request must pass before any route sees it."""

import socket
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import Request

from blm.core.limits import MAX_REQUEST_BYTES
from blm.core.problems import Problem
from blm.web.visitors import Visiting

SAFE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Rejected(Problem):
    """A request that is turned away with a status of its own."""

    def __init__(self, status: HTTPStatus, code: str, /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.status = status


async def require_our_page(request: Request, visitor: Visiting) -> None:
    """Another site can neither post here, nor pass for us by pointing its own name at this machine."""
    host = request.headers.get("host", "")
    if not _is_our_name(host, visitor.venue.url):
        raise Rejected(HTTPStatus.FORBIDDEN, "wrong-address", url=visitor.venue.url)
    if request.method == "POST":
        origin = request.headers.get("origin", f"http://{host}")
        if origin != f"http://{host}" or request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise Rejected(HTTPStatus.FORBIDDEN, "another-site")


async def read_json(request: Request) -> bytes:
    """The body, refused as soon as it is known to be too long."""
    too_long = Rejected(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "request-too-long", limit=MAX_REQUEST_BYTES // 1024
    )
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        raise too_long
    # A form on another site can send any other type without asking us first.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Rejected(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "request-not-json")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_REQUEST_BYTES:
            raise too_long
    return body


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
