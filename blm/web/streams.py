"""A page that keeps itself current: drawn once for the request, then again down a stream at each change."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from typing import NamedTuple

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, StreamingResponse
from fastapi.sse import EventSourceResponse, format_sse_event

from blm.core.voice import Voice
from blm.web.drawing import draw_page
from blm.web.guards import SAFE_HEADERS
from blm.web.visitors import Client, Visitor

_HEARTBEAT = format_sse_event(event="heartbeat", data_str="here")  # A browser drops an event with no data.


class Drawn(NamedTuple):
    kind: str
    """Names the page's script and its styles."""
    scene: str
    """A page that is sent another scene loads afresh, unless one night has only followed another."""
    content: str
    unchanged_at: Callable[[], int | None] = lambda: None
    """The latest revision, if it is known without drawing that the page would still look the same."""


def page(client: Client, drawn: Drawn, status: int = 200) -> HTMLResponse:
    html = draw_page(drawn.kind, drawn.content, Voice(client.lang), _scene(client, drawn))
    return HTMLResponse(html, status, SAFE_HEADERS)


def stream(request: Request, client: Client, draw: Callable[[Client], Drawn]) -> StreamingResponse:
    """Each message is the whole page, so a phone that has been away needs only the latest.

    A page that is known to look the same is only told the revision, so that its next tap is not stale.
    """

    drawn: Drawn | None = None
    drawn_for: Visitor | None = None

    def unchanged_at() -> int | None:
        return drawn.unchanged_at() if drawn and client.visit() == drawn_for else None

    async def events() -> AsyncIterator[bytes]:
        nonlocal drawn, drawn_for
        sent = b""
        async with aclosing(client.site.changes(lambda: unchanged_at() is not None)) as changes:
            async for changed in changes:
                if changed and (revision := unchanged_at()) is not None:
                    yield format_sse_event(event="revision", data_str=str(revision))
                elif changed:
                    drawn_for = client.visit()
                    drawn = await run_in_threadpool(draw, client)
                    message = format_sse_event(id=_scene(client, drawn), data_str=json.dumps(drawn.content))
                    yield _HEARTBEAT if message == sent else message
                    sent = message
                elif await request.is_disconnected():
                    return
                else:
                    yield _HEARTBEAT

    return EventSourceResponse(events(), headers=SAFE_HEADERS)


def _scene(client: Client, drawn: Drawn) -> str:
    # With the address in it, a QR code is fetched again when the host changes network.
    return f"{drawn.scene} {client.site.url}"
