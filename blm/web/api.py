"""The JSON routes: views out, moves in."""

from http import HTTPStatus
from typing import TypeVar

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictInt, StrictStr, ValidationError
from starlette.requests import ClientDisconnect

from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.files.decks import deck_table
from blm.language.narration.hints import hint_lines
from blm.web.guards import SAFE_HEADERS, Rejected, read_json
from blm.web.orders import obey
from blm.web.view_json import view_json
from blm.web.visitors import Visiting, Visitor

router = APIRouter(prefix="/api")


class Order(BaseModel):
    move: StrictStr
    at: StrictInt


class Claim(BaseModel):
    seat: StrictInt


Form = TypeVar("Form", Order, Claim)


@router.get("/view")
def view(visitor: Visiting) -> JSONResponse:
    return _json(view_json(visitor))


@router.get("/deck")
def deck(visitor: Visiting) -> JSONResponse:
    return _json(deck_table(visitor.venue.table.view().deck))


@router.get("/hint")
def hint(visitor: Visiting) -> JSONResponse:
    lines = hint_lines(visitor.venue.table.view(_seat_of(visitor)), visitor.voice)
    return _json({"message": "\n".join(lines)})


@router.post("/claim")
async def claim(request: Request, visitor: Visiting) -> JSONResponse:
    return await run_in_threadpool(_claim, visitor, await _read(request, Claim))


@router.post("/move")
async def move(request: Request, visitor: Visiting) -> JSONResponse:
    await run_in_threadpool(_seat_of, visitor)
    return await run_in_threadpool(_move, visitor, await _read(request, Order))


def _claim(visitor: Visitor, wanted: Claim) -> JSONResponse:
    if (held := visitor.seat) is not None:
        raise Refusal("one-seat-a-phone", gm=held)
    token = visitor.venue.table.claim(wanted.seat)
    response = _json({"token": token})
    visitor.remember(token, response)
    return response


def _move(visitor: Visitor, order: Order) -> JSONResponse:
    table = visitor.venue.table
    with table.still():
        obey(table, _seat_of(visitor), order.move, order.at, visitor.voice)
        return _json(view_json(visitor))


def _seat_of(visitor: Visitor) -> Seat:
    seat = visitor.seat
    if seat is None:
        raise Rejected(HTTPStatus.UNAUTHORIZED, "no-seat")
    return seat


async def _read(request: Request, form: type[Form]) -> Form:
    try:
        return form.model_validate_json(await read_json(request))
    except (ValidationError, ClientDisconnect):
        raise Rejected(
            HTTPStatus.BAD_REQUEST, "request-malformed", fields=", ".join(form.model_fields)
        ) from None


def _json(data: object) -> JSONResponse:
    return JSONResponse(data, headers=SAFE_HEADERS)
