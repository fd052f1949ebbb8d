"""The engine's problems as exceptions that can be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from blm.core.problems import Problem, Unreadable
from blm.core.voice import Voice
from blm.language.problems.explain import explain


class Error(ValueError):
    """Whatever raised it has changed nothing. `code` is for programs, and `str()` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class BadSetup(Error):
    """Names, bots, rule flags or files that a night cannot start with."""


class UnreadableMove(Error):
    """Text that is not a move, or a name that is nobody's."""


class IllegalMove(Error):
    """A move that is not allowed now."""


@contextmanager
def worded(voice: Voice, kind: type[Error] | None = None) -> Iterator[None]:
    """Raise any problem as an `Error`: of that kind, or else of the kind that it has as a move."""
    try:
        yield
    except Problem as problem:
        kind = kind or (UnreadableMove if isinstance(problem, Unreadable) else IllegalMove)
        raise kind(problem.code, explain(problem, voice)) from None
