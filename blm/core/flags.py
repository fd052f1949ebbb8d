"""The kinds of rule flag. A kind checks a value, and reads one as people type it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeVar

from blm.core.limits import MAX_FACES, MAX_MONEY
from blm.core.phrases import N_
from blm.core.problems import BadInput, as_written, one_of, whole_number

T = TypeVar("T")


class FlagKind:
    placeholder: ClassVar[str]
    """Stands for the value in `--help`."""

    def check(self, value: object) -> object:
        """The value as `Rules` holds it."""
        raise NotImplementedError

    def read(self, text: str) -> object:
        """What cannot be read is passed on as it is, for `check` to refuse."""
        return text

    def write(self, value: Any) -> str:
        """As it would be typed. Empty for a flag that is not set."""
        if isinstance(value, tuple):
            return ",".join(map(str, value))
        return "" if value is None else str(value).lower()


class Switch(FlagKind):
    placeholder = ""

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            why = N_("This must be true or false, not {value}.")
            raise BadInput("not-true-or-false", why, value=as_written(value))
        return value

    def read(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)


@dataclass(frozen=True)
class Count(FlagKind):
    placeholder = "N"
    low: int
    high: int

    def check(self, value: object) -> int:
        return whole_number(value, self.low, self.high)

    def read(self, text: str) -> object:
        return int(text) if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", text) else text


@dataclass(frozen=True)
class Money(Count):
    """In thousands, which people type with their k."""

    low: int = 0
    high: int = MAX_MONEY

    def read(self, text: str) -> object:
        return super().read(re.sub(r"(?<=[0-9])\s*[kK]$", "", text))


@dataclass(frozen=True)
class Counts(FlagKind):
    """Two figures: `7,6` as a flag, and a list elsewhere."""

    placeholder = "N,N"
    each: Count

    def check(self, value: object) -> tuple[int, ...]:
        if not isinstance(value, tuple | list) or len(value) != 2:
            why = N_("Give two numbers from {low} to {high}: 7,6 as a flag or, in a file, [7, 6]")
            on_a_page = N_("Give two numbers from {low} to {high}, such as 7,6")
            raise BadInput("not-a-pair", why, on_a_page, low=self.each.low, high=self.each.high)
        return tuple(map(self.each.check, value))

    def read(self, text: str) -> object:
        return _read_list(text, self.each)


@dataclass(frozen=True)
class Choice(FlagKind):
    placeholder = "WHICH"
    choices: Mapping[str, str]
    """Each as it is typed, with a few words for a form."""

    def check(self, value: object) -> str:
        return str(one_of(value, self.choices))


class Faces(FlagKind):
    placeholder = "FACES"
    _FACE = Count(0, 9)

    def check(self, value: object) -> tuple[int, ...]:
        if not isinstance(value, tuple | list) or len(value) > MAX_FACES:
            why = N_("A die is a list of up to {limit} faces: --die 1,2,3 or, in a file, die = [1, 2, 3]")
            on_a_page = N_("A die is a list of up to {limit} faces, such as 1,2,3")
            raise BadInput("not-a-die", why, on_a_page, limit=MAX_FACES)
        faces = tuple(map(self._FACE.check, value))
        if len(set(faces)) < 2:
            why = N_("The die needs at least two different faces, or a tie could never be broken.")
            raise BadInput("one-valued-die", why)
        return faces

    def read(self, text: str) -> object:
        return _read_list(text, self._FACE)


def _read_list(text: str, each: Count) -> list[object]:
    return [each.read(word) for word in re.findall(r"[^,;\s]+", text.strip("[]"))]


class Flag(NamedTuple):
    default: object
    kind: FlagKind
    label: str
    """A few words, for a form."""
    help: str


def flag(default: T, kind: FlagKind, label: str, help: str) -> T:
    """Declare a field of `Rules`."""
    declared: Any = field(default=default, metadata={Flag: Flag(default, kind, label, help)})
    return declared  # type: ignore[no-any-return]
