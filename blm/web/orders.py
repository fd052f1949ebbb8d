"""The door through which phones, the host's page and programs send a line of notation to the table."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictBool, StrictInt, StrictStr

from blm.boards.play_by_play import commentary
from blm.core.actions import Action
from blm.core.problems import Problem
from blm.table.commands import read_order
from blm.table.roles import HOST, Actor, in_seat
from blm.table.table import Update
from blm.web.guards import SAFE_HEADERS, Audience, read_model, seat_of
from blm.web.view_json import view_json
from blm.web.visitors import Visiting, Visitor

router = APIRouter(prefix="/api")


class Sending(BaseModel):
    move: StrictStr
    at: StrictInt
    ask: StrictBool = False
    """Whether the table may answer with a question, in place of making the move."""
    sure: StrictBool = False
    """The answer to that question was yes."""
    tap: StrictStr | None = None
    """Names this sending, so that it can be sent again if its answer is lost."""


@router.post("/move", tags=[Audience.SEAT])
async def seats_move(request: Request, visitor: Visiting) -> JSONResponse:
    return await run_in_threadpool(_from_a_seat, visitor, await read_model(request, Sending))


@router.post("/host/move", tags=[Audience.HOST])
async def hosts_move(request: Request, visitor: Visiting) -> JSONResponse:
    return await run_in_threadpool(_from_the_host, visitor, await read_model(request, Sending))


def way_out(problem: Problem, visitor: Visitor, role: Audience) -> Action | None:
    """A refusal's way out, if whoever was refused can take it with one tap."""
    if len(problem.way_out) != 1 or (step := problem.way_out[0]).blanks or step.closed:
        return None
    table, actor = visitor.served.table, HOST if role is Audience.HOST else in_seat(seat_of(visitor))
    return step if table.allows(step.line, actor) else None


def _from_a_seat(visitor: Visitor, sending: Sending) -> JSONResponse:
    last_taps, message = visitor.served.last_taps, ""
    with visitor.served.table.locked():
        seat = seat_of(visitor)
        if sending.tap is None or sending.tap != last_taps.get(seat):
            message = _send(visitor, in_seat(seat), sending)
            last_taps[seat] = sending.tap
        answer = view_json(visitor) | ({"message": message} if message else {})
    return JSONResponse(answer, headers=SAFE_HEADERS)


def _from_the_host(visitor: Visitor, sending: Sending) -> JSONResponse:
    """The news may be far down the host's page, so the answer says what happened."""
    table, updates = visitor.served.table, list[Update]()
    with table.locked(), table.listening(updates.append):
        message = _send(visitor, HOST, sending)
    if updates and not message:
        lines = commentary(updates[0].events, updates[0].view, visitor.voice)
        message = next((line.text for line in lines), "")
    return JSONResponse({"message": message}, headers=SAFE_HEADERS)


def _send(visitor: Visitor, actor: Actor, sending: Sending) -> str:
    table = visitor.served.table
    order = read_order(sending.move, table.view(), actor.seat)
    receipt = table.submit(order, actor, sending.at, ask=sending.ask, sure=sending.sure, tapped=True)
    return visitor.voice(receipt) if receipt else ""
