"""The routes put together, and problems turned into answers."""

from http import HTTPStatus

from fastapi import Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from blm.boards.explain import explain_on_a_page
from blm.core.problems import NotSaved, Problem, Unreadable
from blm.table.questions import AreYouSure
from blm.table.roles import Forbidden
from blm.web import api, orders, pages, streams
from blm.web.drawing import dialog
from blm.web.guards import SAFE_HEADERS, Audience, Rejected, require_our_page, require_role, role_of
from blm.web.hosting import host, latecomers, lobby, my_box, past_nights
from blm.web.hosting.forms import drawn
from blm.web.site import Site
from blm.web.view_json import view_json
from blm.web.visitors import Client, client_of

_STATUSES = {
    Unreadable: HTTPStatus.BAD_REQUEST,
    Forbidden: HTTPStatus.FORBIDDEN,
    NotSaved: HTTPStatus.SERVICE_UNAVAILABLE,
    Problem: HTTPStatus.CONFLICT,
}


def create_app(site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None, dependencies=[Depends(require_our_page), Depends(require_role)])
    app.state.site = site
    for routes in (api, orders, pages, lobby, latecomers, host, my_box, past_nights):
        app.include_router(routes.router)
    app.add_exception_handler(Problem, _answer_problem)
    return app


async def _answer_problem(request: Request, problem: Exception) -> Response:
    assert isinstance(problem, Problem)
    return await run_in_threadpool(_refusal, request, await client_of(request), problem)


def _refusal(request: Request, client: Client, problem: Problem) -> Response:
    """The reason and, for a move that reached the table, a fresh view. A browser's tab gets a page."""
    voice, visitor = client.voice, client.visit()
    message = explain_on_a_page(problem, voice)
    status = _status(problem)
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        page = drawn("refused", "refused", voice, client=client, message=message)
        return streams.page(client, page, status)
    answer: dict[str, object] = {"error": problem.code, "message": message}
    if isinstance(problem, AreYouSure):
        answer["doubt"] = True
        answer["question"] = dialog(voice, problem.lines(voice), problem.instead, asks=True)
    elif visitor and (way_out := orders.way_out(problem, visitor, role_of(request))):
        answer["question"] = dialog(voice, [message], [way_out])
    if visitor and not isinstance(problem, Rejected) and role_of(request) is not Audience.HOST:
        answer["view"] = view_json(visitor)
    return JSONResponse(answer, status, SAFE_HEADERS)


def _status(problem: Problem) -> HTTPStatus:
    if isinstance(problem, Rejected):
        return problem.status
    return next(status for kind, status in _STATUSES.items() if isinstance(problem, kind))
