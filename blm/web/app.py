"""The routes put together, and problems turned into answers."""

from http import HTTPStatus

from fastapi import Depends, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from blm.core.problems import NotSaved, Problem, Unreadable
from blm.language.problems.explain import explain
from blm.table.actors import Forbidden
from blm.web import api, pages
from blm.web.guards import SAFE_HEADERS, Rejected, require_our_page
from blm.web.view_json import view_json
from blm.web.visitors import Venue, Visitor, visitor_of

_STATUSES = {
    Unreadable: HTTPStatus.BAD_REQUEST,
    Forbidden: HTTPStatus.FORBIDDEN,
    NotSaved: HTTPStatus.SERVICE_UNAVAILABLE,
    Problem: HTTPStatus.CONFLICT,
}


def create_app(venue: Venue) -> FastAPI:
    app = FastAPI(openapi_url=None, dependencies=[Depends(require_our_page)])
    app.state.venue = venue
    app.include_router(api.router)
    app.include_router(pages.router)
    app.add_exception_handler(Problem, _answer_problem)
    return app


async def _answer_problem(request: Request, problem: Exception) -> JSONResponse:
    assert isinstance(problem, Problem)
    return await run_in_threadpool(_refusal, await visitor_of(request), problem)


def _refusal(visitor: Visitor, problem: Problem) -> JSONResponse:
    """The reason and, for a move that reached the table, a fresh view."""
    problem.places = ()  # Where the host keeps their files is no phone's business.
    answer: dict[str, object] = {"error": problem.code, "message": explain(problem, visitor.voice)}
    if isinstance(problem, Rejected):
        return JSONResponse(answer, problem.status, SAFE_HEADERS)
    status = next(status for kind, status in _STATUSES.items() if isinstance(problem, kind))
    return JSONResponse(answer | {"view": view_json(visitor)}, status, SAFE_HEADERS)
