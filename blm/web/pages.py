"""The pages, the streams that keep them current, and the files that they load."""

import io
import mimetypes
from functools import partial
from http import HTTPStatus
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

from blm.files.teams import all_teams
from blm.web import streams
from blm.web.guards import SAFE_HEADERS, Audience
from blm.web.hosting.lobby import draw_lobby_phone, draw_lobby_screen
from blm.web.phone.page import EVERY_VIEW, PhoneChoices, draw_phone
from blm.web.screen import draw_screen
from blm.web.streams import Drawn
from blm.web.visitors import Client, Requesting

router = APIRouter()

_HANDED_BACK = Drawn("phone", "handed back", "")
"""The seat that was borrowed on the host's device has gone to a phone or a bot."""
_STATIC = StaticFiles(packages=[("blm.web", "static")])
# Windows's registry may call a script plain text, which a browser will not run.
mimetypes.add_type("text/javascript", ".js")


@router.get("/", tags=[Audience.ROOM])
def shared_screen(client: Requesting) -> HTMLResponse:
    room = client.as_the_room()
    return streams.page(room, _screen(room))


@router.get("/play", tags=[Audience.ROOM])
def phone(client: Requesting) -> Response:
    page = _phone(client)
    if page is _HANDED_BACK:
        return RedirectResponse("/host", HTTPStatus.SEE_OTHER, SAFE_HEADERS)
    return streams.page(client, page)


@router.get("/api/events", tags=[Audience.ROOM])
async def shared_screen_events(request: Request, client: Requesting) -> StreamingResponse:
    return streams.stream(request, client.as_the_room(), _screen)


@router.get("/api/events/phone", tags=[Audience.ROOM])
async def phone_events(
    request: Request, client: Requesting, opened: Annotated[PhoneChoices, Depends()]
) -> StreamingResponse:
    return streams.stream(request, client, partial(_phone, opened=opened))


def _screen(client: Client) -> Drawn:
    if visitor := client.visit():
        return Drawn("screen", f"night {visitor.served.number}", draw_screen(visitor.served))
    return draw_lobby_screen(client)


def _phone(client: Client, opened: PhoneChoices = EVERY_VIEW) -> Drawn:
    visitor = client.visit()
    if client.is_host and client.borrowing is not None and (not visitor or visitor.seat is None):
        return _HANDED_BACK
    return draw_phone(visitor, opened) if visitor else draw_lobby_phone(client)


@router.get("/join.svg", tags=[Audience.ROOM])
def join_code(client: Requesting, report: Annotated[int, Query(ge=0, lt=10**9)] = 0) -> Response:
    picture, path = io.BytesIO(), f"nights/{report}" if report else "play"
    segno.make_qr(client.site.url + path).save(picture, "svg", border=3, light="#fff", omitsize=True)
    return Response(picture.getvalue(), headers=SAFE_HEADERS, media_type="image/svg+xml")


@router.get("/static/teams.css", tags=[Audience.ROOM])
def team_colours() -> Response:
    """As a sheet, because the pages allow no inline style."""
    styles = "".join(
        f".team-{team.code} {{ --team: {team.colour}; --trim: {team.trim}; --on-team: {team.ink}; }}\n"
        f".white-{team.code} {{ --team: #e8eef6; --trim: {team.colour}; --on-team: #000; }}\n"
        for team in all_teams().values()
    )
    return Response(styles, headers=SAFE_HEADERS, media_type="text/css")


@router.get("/static/{name}", tags=[Audience.ROOM])
async def static_file(name: str, request: Request) -> Response:
    """A route and not a mount, so that it passes the same guards as every other."""
    response = await _STATIC.get_response(name, request.scope)
    response.headers.update(SAFE_HEADERS)
    return response
