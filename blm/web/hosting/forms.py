"""What the hosting pages share: drawing one, reading a form that it sends, and answering it."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from pydantic import StrictInt, StrictStr, TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect

from blm.core.names import valid_name
from blm.core.problems import whole_number
from blm.core.voice import Voice
from blm.language.problems.explain import explain
from blm.table.doubts import SAME_GAME, Doubt
from blm.web.drawing import render
from blm.web.guards import SAFE_HEADERS, Rejected, read_json
from blm.web.hosting import words
from blm.web.live import Drawn

_FIELDS = TypeAdapter(dict[str, StrictStr | StrictInt])
_LARGEST = 999_999_999


class Form:
    """Fields as people fill them in, so that a bad one is refused in words."""

    def __init__(self, path: str, fields: dict[str, str | int]) -> None:
        self.path = path
        self.fields = fields

    @property
    def is_confirmed(self) -> bool:
        return "confirmed" in self.fields

    def text(self, name: str, default: str | None = None) -> str:
        if (value := self.fields.get(name, default)) is None:
            raise Rejected(HTTPStatus.BAD_REQUEST, "request-malformed", fields=name)
        return str(value)

    def name(self) -> str:
        return valid_name(self.text("name"))

    def number(self, name: str, low: int = 0, high: int = _LARGEST) -> int:
        text = self.text(name).strip()
        digits = text.removeprefix("-")
        return whole_number(int(text) if digits.isdecimal() and len(digits) < 10 else text, low, high)


async def _form_of(request: Request) -> Form:
    try:
        return Form(request.url.path, _FIELDS.validate_json(await read_json(request)))
    except (ValidationError, ClientDisconnect):
        raise Rejected(HTTPStatus.BAD_REQUEST, "request-not-a-form") from None


Posted = Annotated[Form, Depends(_form_of)]


def drawn(template: str, scene: str, say: Voice, /, **facts: Any) -> Drawn:
    return Drawn("hosting", scene, render(f"hosting/{template}.html", say=say, text=words, **facts))


def question(
    form: Form, say: Voice, title: str, lines: Iterable[str] = (), **fields: str | int
) -> JSONResponse:
    """Ask before acting. A yes sends the same form again, confirmed, with any `fields` put in."""
    again = Form(form.path, form.fields | fields | {"confirmed": 1})
    return done(question=drawn("question", "", say, title=title, lines=list(lines), form=again).content)


def doubted(form: Form, say: Voice, doubt: Doubt) -> JSONResponse:
    """Put the table's question, with an answer for each game that a result may be a second entry of."""
    if not doubt.twins:
        return question(form, say, explain(doubt, say))
    same = [(say(SAME_GAME, game=it.text), it.id) for it in doubt.twins]
    return done(question=drawn("same_game", "", say, title=explain(doubt, say), form=form, same=same).content)


def done(message: str = "", **more: object) -> JSONResponse:
    return JSONResponse({"message": message, **more}, headers=SAFE_HEADERS)
