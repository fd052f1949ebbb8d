"""The pages, the streams that keep them current, and the files that they load."""

import io
import json
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from functools import cache, partial
from importlib.resources import files

import segno
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, StreamingResponse

from blm.web.drawing import draw_page, draw_phone, draw_screen
from blm.web.guards import SAFE_HEADERS
from blm.web.team_colours import team_styles
from blm.web.visitors import Visiting, Visitor

router = APIRouter()

_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@router.get("/")
def shared_screen(visitor: Visiting) -> HTMLResponse:
    room = visitor.as_the_room()
    return HTMLResponse(draw_page("screen", draw_screen(room), room), headers=SAFE_HEADERS)


@router.get("/play")
def phone(visitor: Visiting) -> HTMLResponse:
    return HTMLResponse(draw_page("phone", draw_phone(visitor), visitor), headers=SAFE_HEADERS)


@router.get("/api/events")
async def shared_screen_events(request: Request, visitor: Visiting) -> StreamingResponse:
    return _stream(request, visitor.as_the_room(), draw_screen)


@router.get("/api/events/phone")
async def phone_events(request: Request, visitor: Visiting, partner: int | None = None) -> StreamingResponse:
    return _stream(request, visitor, partial(draw_phone, partner=partner))


@router.get("/join.svg")
def join_code(visitor: Visiting) -> Response:
    picture = io.BytesIO()
    segno.make_qr(f"{visitor.venue.url}play").save(picture, "svg", border=3, light="#fff", omitsize=True)
    return Response(picture.getvalue(), headers=SAFE_HEADERS, media_type=_MEDIA_TYPES["svg"])


@router.get("/static/{name}")
def static_file(name: str) -> Response:
    if name not in _static_files():
        raise HTTPException(404)
    return Response(
        _static_files()[name], headers=SAFE_HEADERS, media_type=_MEDIA_TYPES[name.rpartition(".")[2]]
    )


@cache
def _static_files() -> dict[str, bytes]:
    shipped = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir()}
    return {name: data for name, data in shipped.items() if name.rpartition(".")[2] in _MEDIA_TYPES} | {
        "teams.css": team_styles().encode()
    }


def _stream(request: Request, visitor: Visitor, draw: Callable[[Visitor], str]) -> StreamingResponse:
    """Each event is the whole page, so a phone that has been away needs only the latest."""

    async def events() -> AsyncIterator[str]:
        async with aclosing(visitor.venue.broadcast.changes()) as changes:
            async for changed in changes:
                if changed:
                    yield f"data: {json.dumps(await run_in_threadpool(draw, visitor))}\n\n"
                elif await request.is_disconnected():
                    return
                else:
                    yield "event: heartbeat\ndata:\n\n"

    return StreamingResponse(events(), headers=SAFE_HEADERS, media_type="text/event-stream")
