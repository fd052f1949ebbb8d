"""The host's page: the way in, and going from the lobby to a night and from one night to the next."""

from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, StreamingResponse

from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.web import live
from blm.web.guards import SAFE_HEADERS, Role, not_the_host
from blm.web.hosting import words
from blm.web.hosting.forms import Posted, done
from blm.web.hosting.lobby import draw_lobby_host
from blm.web.hosting.night import draw_night_host
from blm.web.live import Drawn
from blm.web.visitors import Asking, Client, make_host

router = APIRouter()


@router.get("/host/enter", tags=[Role.ROOM])
def enter(client: Asking, key: str = "") -> Response:
    """The link is spent for a key in a cookie, so it is of no use to anyone who has seen it."""
    keys = client.site.evening.keys
    has_the_link = keys.spend(key)
    if client.is_host:
        held: str | None = client.host_key
    else:
        held = keys.issue() if has_the_link else keys.take_up(client.phones)
    if held is None:
        raise not_the_host()
    response = RedirectResponse("/host", HTTPStatus.SEE_OTHER, SAFE_HEADERS)
    make_host(held, response)
    return response


@router.get("/host", tags=[Role.HOST])
def host_page(client: Asking) -> HTMLResponse:
    return live.page(client, _draw(client))


@router.get("/api/host/events", tags=[Role.HOST])
async def host_events(request: Request, client: Asking) -> StreamingResponse:
    return live.stream(request, client, _draw)


def _draw(client: Client) -> Drawn:
    if not client.is_host:  # The key was cancelled under an open stream.
        return Drawn("hosting", "shut out", "")
    if visitor := client.visit():
        return draw_night_host(client, visitor)
    return draw_lobby_host(client)


# The host's devices


@router.post("/api/host/invite", tags=[Role.HOST])
def invite_phone(client: Asking, form: Posted) -> JSONResponse:
    evening, name = client.site.evening, form.text("name")
    if not (phone := evening.phone_of(name)):
        raise Refusal("has-no-phone", N_("{name} is not on a phone."), name=name)
    evening.keys.invite(phone)
    client.site.wake()
    return done(Voice(client.lang)(words.PHONE_INVITED, name=name))


@router.post("/api/host/only-here", tags=[Role.HOST])
def host_only_here(client: Asking, form: Posted) -> JSONResponse:
    response = done(Voice(client.lang)(words.OTHERS_SHUT_OUT))
    make_host(client.site.evening.keys.issue(alone=True), response)
    client.site.wake()
    return response


# From night to night


@router.post("/api/host/start", tags=[Role.HOST])
def start(client: Asking, form: Posted) -> JSONResponse:
    client.site.evening.start()
    return done()


@router.post("/api/host/same-again", tags=[Role.HOST])
def same_again(client: Asking, form: Posted) -> JSONResponse:
    client.site.evening.same_again(form.number("night"))
    return done()


@router.post("/api/host/carry-on", tags=[Role.HOST])
def carry_on(client: Asking, form: Posted) -> JSONResponse:
    client.site.evening.carry_on(form.number("night"))
    return done(go="/host")


@router.post("/api/host/rematch", tags=[Role.HOST])
def rematch(client: Asking, form: Posted) -> JSONResponse:
    client.site.evening.rematch()
    return done()


@router.post("/api/host/to-lobby", tags=[Role.HOST])
def to_lobby(client: Asking, form: Posted) -> JSONResponse:
    evening = client.site.evening
    if evening.sitting().table.view().champion is None:
        form.require_yes(
            N_("Go back to the lobby? This night stays saved, and you can carry on with it later.")
        )
    evening.back_to_lobby()
    return done()
