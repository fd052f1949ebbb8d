"""What can go wrong: a stable code, a sentence for people, and the facts that fill it in."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self, TypeVar

from blm.core.phrases import N_

if TYPE_CHECKING:
    from blm.core.actions import Action
    from blm.core.voice import Label

Word = TypeVar("Word", bound=str)
P = TypeVar("P", bound="Problem")


class Problem(Exception):
    """Something to tell the user. Whatever raised it has changed nothing.

    The facts `gm` and `other` hold a seat and `gms` holds several, so that they are worded with
    the names in force when they are read. A sentence that names a command or a flag has another
    wording `on_a_page`.
    """

    def __init__(
        self, code: str, sentence: "Label", on_a_page: "Label | None" = None, /, **facts: object
    ) -> None:
        super().__init__(code)
        self.code = code
        self.sentence = sentence
        self.on_a_page = on_a_page or sentence
        self.facts = facts
        self.places: tuple[str, ...] = ()
        self.way_out: tuple[Action, ...] = ()

    def with_way_out(self, *steps: "Action") -> Self:
        """What would put it right, for each screen to offer in its own terms. The first's note says when."""
        self.way_out = steps
        return self

    def as_a(self, kind: type[P]) -> P:
        """The same problem, as another kind and with no places."""
        return kind(self.code, self.sentence, self.on_a_page, **self.facts).with_way_out(*self.way_out)

    def __str__(self) -> str:
        facts = (f"{key}={value}" for key, value in self.facts.items())
        return " ".join([*self.places, self.code, *facts])


class Unreadable(Problem):
    """A line that is not a move."""


class Refusal(Problem):
    """A move that is not allowed now. It is a value too, as an agenda gives it for what is closed."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and (self.code, self.facts) == (other.code, other.facts)

    def __hash__(self) -> int:
        return hash(self.code)


class BadInput(Problem):
    """A file, a flag or a set-up that cannot be used."""


class NotSaved(Problem):
    """Saved nights could not be read or written."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Mark any problem raised inside with where it was found: a file, a card, a field."""
    try:
        yield
    except Problem as problem:
        problem.places = (str(place), *problem.places)
        raise


def as_written(value: object) -> object:
    """A value as a file would spell it, so that a message can tell "2" from 2."""
    return value if type(value) is int else json.dumps(value, ensure_ascii=False, default=str)


def one_of(value: object, choices: Iterable[Word]) -> Word:
    """The choice that is meant, in capitals or not."""
    by_key = {choice.lower(): choice for choice in choices}
    if not isinstance(value, str) or value.lower() not in by_key:
        raise not_a_choice(value, map(str, by_key.values()))
    return by_key[value.lower()]


def not_a_choice(value: object, choices: Iterable[object]) -> BadInput:
    why = N_("“{value}” is not one of the choices: {choices}.")
    return BadInput("not-a-choice", why, value=value, choices=tuple(choices))


def whole_number(value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        why = N_("This must be a whole number from {low} to {high}, not {value}.")
        raise BadInput("not-in-range", why, value=as_written(value), low=low, high=high)
    return value
