"""The JSON routes that give a view, a hint or a seat. Moves come in by `orders`."""

from http import HTTPStatus

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictInt

from blm.boards.explain import explain_on_a_page
from blm.boards.hints import advice_lines
from blm.bots.advice import advise
from blm.core.voice import Voice
from blm.files.decks import deck_table
from blm.table.claims import HostsYesNeeded, digest, new_token
from blm.table.roles import in_seat
from blm.web.guards import SAFE_HEADERS, Audience, read_model, seat_of
from blm.web.phone.page import advice_text
from blm.web.view_json import view_json
from blm.web.visitors import Client, Requesting, Visiting, Visitor, one_seat_a_phone

router = APIRouter(prefix="/api")


class Claim(BaseModel):
    seat: StrictInt


@router.get("/view", tags=[Audience.ROOM])
def view(visitor: Visiting) -> JSONResponse:
    return _json(view_json(visitor))


@router.get("/deck", tags=[Audience.ROOM])
def deck(visitor: Visiting) -> JSONResponse:
    return _json(deck_table(visitor.served.table.view().deck))


@router.get("/hint", tags=[Audience.SEAT])
def hint(visitor: Visiting) -> JSONResponse:
    seen = visitor.served.table.snapshot(in_seat(seat_of(visitor)))
    view, advice = seen.view, advise(seen.view)
    return _json(
        {
            "message": "\n".join(advice_lines(advice, view, Voice(visitor.lang, view.names))),
            "move": advice.move and view.write(advice.move),
            "advice": advice_text(advice, seen, visitor.voice),
        }
    )


@router.post("/claim", tags=[Audience.ROOM])
async def claim(request: Request, client: Requesting, visitor: Visiting) -> JSONResponse:
    return await run_in_threadpool(_claim, client, visitor, await read_model(request, Claim))


def _claim(client: Client, visitor: Visitor, wanted: Claim) -> JSONResponse:
    if (held := visitor.seat) is not None:
        raise one_seat_a_phone(held)
    table, latecomers = visitor.served.table, client.site.evening.require_night().latecomers
    try:
        token = table.claim(wanted.seat)
        response = _json({"token": token})
    except HostsYesNeeded as refusal:
        # These credentials open nothing until the host hands the seat over to them.
        token = new_token()
        latecomers.knock(table.view().names[wanted.seat], digest(token))
        answer = {
            "error": refusal.code,
            "message": explain_on_a_page(refusal, visitor.voice),
            "view": view_json(visitor),
        }
        response = JSONResponse(answer, HTTPStatus.FORBIDDEN, SAFE_HEADERS)
    latecomers.forget(client.phones)
    client.site.wake()
    client.remember(token, response)
    return response


def _json(data: object) -> JSONResponse:
    return JSONResponse(data, headers=SAFE_HEADERS)
