"""A page that keeps itself current: drawn once for the request, then again down a stream at each change."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from typing import NamedTuple

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, StreamingResponse

from blm.language.voice import Voice
from blm.web.drawing import draw_page
from blm.web.guards import SAFE_HEADERS
from blm.web.visitors import Client


class Drawn(NamedTuple):
    kind: str
    """Names the page's script and its styles."""
    scene: str
    """A page that is sent another scene than its own loads afresh, as when a night starts."""
    content: str


def page(client: Client, drawn: Drawn, status: int = 200) -> HTMLResponse:
    html = draw_page(drawn.kind, drawn.content, Voice(client.lang), _scene(client, drawn))
    return HTMLResponse(html, status, SAFE_HEADERS)


def stream(request: Request, client: Client, draw: Callable[[Client], Drawn]) -> StreamingResponse:
    """Each event is the whole page, so a phone that has been away needs only the latest."""

    async def events() -> AsyncIterator[str]:
        async with aclosing(client.site.changes()) as changes:
            async for changed in changes:
                if changed:
                    drawn = await run_in_threadpool(draw, client)
                    yield f"id: {_scene(client, drawn)}\ndata: {json.dumps(drawn.content)}\n\n"
                elif await request.is_disconnected():
                    return
                else:
                    yield "event: heartbeat\ndata:\n\n"

    return StreamingResponse(events(), headers=SAFE_HEADERS, media_type="text/event-stream")


def _scene(client: Client, drawn: Drawn) -> str:
    # With the address in it, a QR code is fetched again when the host changes network.
    return f"{drawn.scene} {client.site.url}"
