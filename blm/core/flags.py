"""The kinds of rule flag. A kind checks a value, and reads one as people type it."""

import re
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeVar

from blm.core.limits import MAX_FACES
from blm.core.problems import BadInput, as_written, one_of, whole_number

T = TypeVar("T")


class Kind:
    placeholder: ClassVar[str]
    """Stands for the value in `--help`."""

    def check(self, value: object) -> object:
        """The value as `Rules` holds it."""
        raise NotImplementedError

    def read(self, text: str) -> object:
        """What cannot be read is passed on as it is, for `check` to refuse."""
        return text


class Switch(Kind):
    placeholder = ""

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise BadInput("not-true-or-false", value=as_written(value))
        return value

    def read(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)


@dataclass(frozen=True)
class Count(Kind):
    placeholder = "N"
    low: int
    high: int

    def check(self, value: object) -> int:
        return whole_number(value, self.low, self.high)

    def read(self, text: str) -> object:
        return int(text) if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", text) else text


@dataclass(frozen=True)
class Choice(Kind):
    placeholder = "WHICH"
    choices: tuple[str, ...]

    def check(self, value: object) -> str:
        return str(one_of(value, self.choices))


class Faces(Kind):
    placeholder = "FACES"
    _FACE = Count(0, 9)

    def check(self, value: object) -> tuple[int, ...]:
        if not isinstance(value, tuple | list) or len(value) > MAX_FACES:
            raise BadInput("not-a-die", limit=MAX_FACES)
        faces = tuple(map(self._FACE.check, value))
        if len(set(faces)) < 2:
            raise BadInput("one-valued-die")
        return faces

    def read(self, text: str) -> object:
        return [self._FACE.read(face) for face in re.findall(r"[^,;\s]+", text.strip("[]"))]


class Flag(NamedTuple):
    default: object
    kind: Kind
    help: str


def flag(default: T, kind: Kind, help: str) -> T:
    """Declare a field of `Rules`."""
    declared: Any = field(default=default, metadata={Flag: Flag(default, kind, help)})
    return declared  # type: ignore[no-any-return]
