"""Asking the host for a seat at a night that has started, and the host's answer."""

from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse, StreamingResponse

from blm.table.claims import digest, new_token
from blm.web import streams
from blm.web.guards import SAFE_HEADERS, Audience
from blm.web.hosting.forms import Posted, done, drawn
from blm.web.streams import Drawn
from blm.web.visitors import Client, Requesting, Visiting, one_seat_a_phone

router = APIRouter()
_NOT_NEEDED = Drawn("hosting", "let in", "")


@router.get("/door", tags=[Audience.ROOM])
def door(client: Requesting) -> Response:
    page = _draw(client)
    if page is _NOT_NEEDED:
        return RedirectResponse("/play", HTTPStatus.SEE_OTHER, SAFE_HEADERS)
    return streams.page(client, page)


@router.get("/api/events/door", tags=[Audience.ROOM])
async def door_events(request: Request, client: Requesting) -> StreamingResponse:
    return streams.stream(request, client, _draw)


def _draw(client: Client) -> Drawn:
    visitor, night = client.visit(), client.site.evening.night
    if not (visitor and night) or visitor.seat is not None:
        return _NOT_NEEDED
    view, knock = night.table.view(), night.latecomers.knock_of(client.phones)
    names = [view.names[seat] for seat in view.people]
    return drawn("door", "door", visitor.voice, asked=knock and knock.name, names=names, visitor=visitor)


@router.post("/api/knock", tags=[Audience.ROOM])
def knock(client: Requesting, visitor: Visiting, form: Posted) -> JSONResponse:
    if (held := visitor.seat) is not None:
        raise one_seat_a_phone(held)
    latecomers, token, response = client.site.evening.require_night().latecomers, new_token(), done()
    latecomers.knock(form.text("name"), digest(token))
    latecomers.forget(client.phones)
    client.remember(token, response)
    client.site.wake()
    return response


@router.post("/api/host/let-in", tags=[Audience.HOST])
def let_in(client: Requesting, form: Posted) -> JSONResponse:
    client.site.evening.require_night().latecomers.let_in(form.text("knock"))
    client.site.wake()
    return done()


@router.post("/api/host/turn-away", tags=[Audience.HOST])
def turn_away(client: Requesting, form: Posted) -> JSONResponse:
    client.site.evening.require_night().latecomers.turn_away(form.text("knock"))
    client.site.wake()
    return done()
