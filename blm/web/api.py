"""The JSON routes: views out, moves in."""

from http import HTTPStatus
from typing import TypeVar

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictBool, StrictInt, StrictStr, ValidationError
from starlette.requests import ClientDisconnect

from blm.boards.hints import advice_lines
from blm.bots.advice import advise
from blm.core.problems import Refusal
from blm.files.decks import deck_table
from blm.language.problems.explain import explain
from blm.night.moves import Result
from blm.table.claims import HostsYesNeeded, digest, new_token
from blm.table.commands import SameGame
from blm.table.roles import in_seat
from blm.web.guards import SAFE_HEADERS, Rejected, Role, read_json, seat_of
from blm.web.orders import read_order
from blm.web.phone.hand import advice_text
from blm.web.phone.words import PlainVoice
from blm.web.view_json import view_json
from blm.web.visitors import Asking, Client, Visiting, Visitor

router = APIRouter(prefix="/api")


class Order(BaseModel):
    move: StrictStr
    at: StrictInt
    ask: StrictBool = False
    """Whether the table may answer with a question, in place of making a move that it doubts."""
    sure: StrictBool = False
    """The answer to that question was yes."""
    same: StrictInt | None = None
    """The answer was that this result is the game of that id, from the question's `same`."""
    tap: StrictStr | None = None
    """Names this sending, so that it can be sent again if its answer is lost."""


class Claim(BaseModel):
    seat: StrictInt


Form = TypeVar("Form", Order, Claim)


@router.get("/view", tags=[Role.ROOM])
def view(visitor: Visiting) -> JSONResponse:
    return _json(view_json(visitor))


@router.get("/deck", tags=[Role.ROOM])
def deck(visitor: Visiting) -> JSONResponse:
    return _json(deck_table(visitor.venue.table.view().deck))


@router.get("/hint", tags=[Role.SEAT])
def hint(visitor: Visiting) -> JSONResponse:
    view = visitor.venue.table.snapshot(in_seat(seat_of(visitor))).view
    advice = advise(view)
    return _json(
        {
            "message": "\n".join(advice_lines(advice, view, visitor.voice)),
            "move": advice.move and view.write(advice.move),
            "advice": advice_text(advice, view, PlainVoice(visitor.lang, view.names)),
        }
    )


@router.post("/claim", tags=[Role.ROOM])
async def claim(request: Request, client: Asking, visitor: Visiting) -> JSONResponse:
    return await run_in_threadpool(_claim, client, visitor, await _read(request, Claim))


@router.post("/move", tags=[Role.SEAT])
async def move(request: Request, visitor: Visiting) -> JSONResponse:
    return await run_in_threadpool(_move, visitor, await _read(request, Order))


def _claim(client: Client, visitor: Visitor, wanted: Claim) -> JSONResponse:
    if (held := visitor.seat) is not None:
        raise Refusal("one-seat-a-phone", gm=held)
    table, latecomers = visitor.venue.table, client.site.evening.sitting().latecomers
    try:
        token = table.claim(wanted.seat)
        response = _json({"token": token})
    except HostsYesNeeded as refusal:
        # These credentials open nothing until the host hands the seat over to them.
        token = new_token()
        latecomers.knock(table.view().names[wanted.seat], digest(token))
        answer = {
            "error": refusal.code,
            "message": explain(refusal, visitor.voice),
            "view": view_json(visitor),
        }
        response = JSONResponse(answer, HTTPStatus.FORBIDDEN, SAFE_HEADERS)
    latecomers.forget(client.phones)
    client.site.wake()
    client.remember(token, response)
    return response


def _move(visitor: Visitor, order: Order) -> JSONResponse:
    table, last_taps = visitor.venue.table, visitor.venue.last_taps
    with table.still():
        seat = seat_of(visitor)
        if order.tap is None or order.tap != last_taps.get(seat):
            command = read_order(order.move, table.view(), seat, visitor.voice)
            if order.same is not None and isinstance(command, Result):
                command = SameGame(order.same, command)
            table.submit(command, in_seat(seat), order.at, ask=order.ask, sure=order.sure)
            last_taps[seat] = order.tap
        return _json(view_json(visitor))


async def _read(request: Request, form: type[Form]) -> Form:
    try:
        return form.model_validate_json(await read_json(request))
    except (ValidationError, ClientDisconnect):
        needed = ", ".join(name for name, field in form.model_fields.items() if field.is_required())
        raise Rejected(HTTPStatus.BAD_REQUEST, "request-malformed", fields=needed) from None


def _json(data: object) -> JSONResponse:
    return JSONResponse(data, headers=SAFE_HEADERS)
