"""What the hosting pages share: drawing one, reading a form that it sends, and answering it."""

from http import HTTPStatus
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import StrictBool, StrictInt, StrictStr, TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect

from blm.core.flags import Count
from blm.core.names import valid_name
from blm.core.phrases import N_
from blm.core.voice import Label, Voice
from blm.table.questions import AreYouSure
from blm.web.drawing import render
from blm.web.guards import SAFE_HEADERS, Rejected, malformed, read_json
from blm.web.streams import Drawn

_FIELDS = TypeAdapter(dict[str, StrictStr | StrictInt | StrictBool])
_NUMBER = Count(0, 999_999_999)


class Form:
    """Fields as people fill them in, so that a bad one is refused in words."""

    def __init__(self, fields: dict[str, str | int]) -> None:
        self.fields = fields

    def require_yes(self, question: Label, *details: Label) -> None:
        """Ask before acting. A yes sends the same form again, as `sure`."""
        if not self.fields.get("sure"):
            raise AreYouSure("are-you-sure", question, details)

    def text(self, name: str, default: str | None = None) -> str:
        if (value := self.fields.get(name, default)) is None:
            raise malformed(name)
        return str(value)

    def name(self) -> str:
        return valid_name(self.text("name"))

    def number(self, name: str) -> int:
        return _NUMBER.check(_NUMBER.read(self.text(name)))


async def _form_of(request: Request) -> Form:
    try:
        return Form(_FIELDS.validate_json(await read_json(request)))
    except (ValidationError, ClientDisconnect):
        raise Rejected(
            HTTPStatus.BAD_REQUEST,
            "request-not-a-form",
            N_("A request is a JSON object whose fields are text or whole numbers."),
        ) from None


Posted = Annotated[Form, Depends(_form_of)]


def drawn(template: str, scene: str, say: Voice, /, **facts: Any) -> Drawn:
    return Drawn("hosting", scene, render(f"hosting/{template}.html", say=say, **facts))


def done(message: str = "", **more: object) -> JSONResponse:
    return JSONResponse({"message": message, **more}, headers=SAFE_HEADERS)


def attachment(content: str | bytes, name: str) -> Response:
    headers = SAFE_HEADERS | {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")
