"""A page that keeps itself current: drawn once for the request, then again down a stream at each change."""

import json
import re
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
from blm.web.visitors import Client

_REVISION = re.compile(r' data-revision="([0-9]+)"')
_HEARTBEAT = format_sse_event(event="heartbeat", data_str="here")  # A browser drops an event with no data.


class Drawn(NamedTuple):
    kind: str
    """Names the page's script and its styles."""
    scene: str
    """A page that is sent another scene loads afresh, unless one night has only followed another."""
    content: str
    is_current: Callable[[], bool] = lambda: False
    """True only if it is known, without drawing, that the page would look the same."""


def page(client: Client, drawn: Drawn, status: int = 200) -> HTMLResponse:
    html = draw_page(drawn.kind, drawn.content, Voice(client.lang), _scene(client, drawn))
    return HTMLResponse(html, status, SAFE_HEADERS)


def stream(request: Request, client: Client, draw: Callable[[Client], Drawn]) -> StreamingResponse:
    """Each message is the whole page, so a phone that has been away needs only the latest.

    A page that would look the same is only told the revision, so that its next tap is not stale.
    """

    async def events() -> AsyncIterator[bytes]:
        drawn: Drawn | None = None
        sent = None
        async with aclosing(client.site.changes(lambda: bool(drawn and drawn.is_current()))) as changes:
            async for changed in changes:
                if changed:
                    drawn = await run_in_threadpool(draw, client)
                    scene, revision = _scene(client, drawn), _REVISION.search(drawn.content)
                    look = scene, _REVISION.sub("", drawn.content, count=1)
                    if look != sent:
                        yield format_sse_event(id=scene, data_str=json.dumps(drawn.content))
                    elif revision:
                        yield format_sse_event(event="revision", data_str=revision[1])
                    else:
                        yield _HEARTBEAT
                    sent = look
                elif await request.is_disconnected():
                    return
                else:
                    yield _HEARTBEAT

    return EventSourceResponse(events(), headers=SAFE_HEADERS)


def at_revision(content: str, revision: int) -> str:
    return _REVISION.sub(f' data-revision="{revision}"', content, count=1)


def _scene(client: Client, drawn: Drawn) -> str:
    # With the address in it, a QR code is fetched again when the host changes network.
    return f"{drawn.scene} {client.site.url}"
