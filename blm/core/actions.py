"""Actions: what can be done just now, in a form that any screen can offer.

An action is a line of notation, which may have blanks. A page draws it as a button or a form, the prompt
shows it as something to type, and both send the finished line to the table.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import Literal, NamedTuple, ParamSpec

from blm.core.notation import join_words
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Label

P = ParamSpec("P")


class Place(StrEnum):
    """Where a screen puts an action."""

    NEXT = auto()
    """With what the night is waiting for. On a phone, that is under the thumb."""
    HAND = auto()
    GAME = auto()
    OFFICE = auto()
    TABLE = auto()
    """With the host's own controls."""


class Blank(NamedTuple):
    """A part of an action's line that is left to be filled in."""

    kind: Literal["number", "text", "choice"]
    label: Label
    example: Sequence[object] = ()
    """The words that the prompt shows in its place."""
    value: object = ""
    """What it holds at first."""
    choices: Mapping[str, Label] = {}
    """By their notation."""
    low: int = 0
    high: int | None = None
    required: bool = True
    folded_under: Label | None = None
    """For a blank that is seldom needed."""


class Action(NamedTuple):
    label: Label
    words: Sequence[object]
    """A verb, then words and blanks."""
    place: Place = Place.TABLE
    seats: tuple[Seat, ...] = ()
    """Whose it is, then whom else it is about. With none, it is for the table as a whole."""
    heading: Label | None = None
    """Neighbours with the same heading are drawn together."""
    note: Label | None = None
    main: bool = True
    """Otherwise it is drawn quietly, or folded under its heading."""
    closed: Refusal | None = None
    """Why it cannot be taken just now."""

    @property
    def verb(self) -> str:
        return str(self.words[0])

    @property
    def blanks(self) -> list[Blank]:
        return [word for word in self.words if isinstance(word, Blank)]

    @property
    def line(self) -> str:
        """With what its blanks hold at first, if it has any."""
        return join_words(word.value if isinstance(word, Blank) else word for word in self.words)

    @property
    def example(self) -> list[object]:
        return [it for word in self.words for it in (word.example if isinstance(word, Blank) else [word])]


class Panel(NamedTuple):
    """The actions under one heading."""

    heading: Label | None
    actions: list[Action]

    @property
    def open(self) -> list[Action]:
        return [action for action in self.actions if not action.closed]

    @property
    def closed(self) -> Refusal | None:
        """Why the first is closed, if all of them are."""
        return None if self.open else self.actions[0].closed

    @property
    def verb(self) -> str:
        return self.actions[0].verb


def panels_of(actions: Iterable[Action]) -> list[Panel]:
    panels: list[Panel] = []
    for action in actions:
        if not panels or panels[-1].heading != action.heading:
            panels.append(Panel(action.heading, []))
        panels[-1].actions.append(action)
    return panels


def why_not(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Refusal | None:
    """The refusal that a check raises, as a value."""
    try:
        check(*args, **kwargs)
    except Refusal as refusal:
        return refusal.with_traceback(None)  # Which would lead back to the secrets that were checked.
    return None
