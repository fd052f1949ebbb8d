"""Making a named tuple quickly, for the few that every turn makes."""

from typing import Any, Protocol, TypeVar, cast

T = TypeVar("T")


class _Build(Protocol):
    def __call__(self, kind: type[T], fields: tuple[Any, ...], /) -> T: ...


build = cast(_Build, tuple.__new__)
"""`build(Kind, (a, b))` is `Kind(a, b)` without the cost of reading arguments. Give every field."""
