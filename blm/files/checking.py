"""What a file holds, checked by pydantic, with every mistake put in our own words."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, PlainValidator, TypeAdapter, ValidationError, ValidationInfo
from pydantic_core import ErrorDetails, PydanticCustomError

from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem, as_written

T = TypeVar("T")

_MOST_TOLD = 100  # For one table or list.


class Schema(BaseModel):
    """A table of a file. A misspelt key would be passed over, so any unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Mistakes(BadInput):
    """All that is wrong with one file, so that it can be put right in one go. Its code is the first's."""

    def __init__(self, mistakes: Sequence[BadInput]) -> None:
        super().__init__(mistakes[0].code, mistakes[0].sentence)
        self.mistakes = mistakes


def mistakes_in(problem: Problem, outer: Sequence[str] = ()) -> Iterator[BadInput]:
    """Each mistake that a problem stands for, with all its places."""
    places = (*outer, *problem.places)
    if isinstance(problem, Mistakes):
        for mistake in problem.mistakes:
            yield from mistakes_in(mistake, places)
    else:
        mistake = problem.as_a(BadInput)
        mistake.places = places
        yield mistake


def checked(kind: type[T], value: object, context: object = None) -> T:
    """The value as that type, or else all that is wrong with it."""
    try:
        return _adapter(kind).validate_python(value, strict=True, context=context)  # type: ignore[arg-type,no-any-return]
    except ValidationError as error:
        keys = tuple(getattr(kind, "model_fields", ()))
        found = list(_in_our_words(error.errors(include_url=False)[:_MOST_TOLD], keys))
        raise (Mistakes(found) if found[1:] else found[0]) from None


def all_of(*readers: Callable[[], Any]) -> list[Any]:
    """What each of them gives, or else the mistakes of them all."""
    values, found = [], list[BadInput]()
    for read in readers:
        try:
            values.append(read())
        except BadInput as problem:
            found += mistakes_in(problem)
    if found:
        raise Mistakes(found) if found[1:] else found[0]
    return values


def read_by(read: Callable[..., object], kind: Any = Any, *, with_context: bool = False) -> PlainValidator:
    """Marks a field that is first checked as `kind`, then read by a function of ours, which may refuse it."""

    def validate(value: object, info: ValidationInfo) -> object:
        try:
            value = checked(kind, value, info.context)
            return read(value, info.context) if with_context else read(value)
        except Problem as problem:
            raise PydanticCustomError("ours", "", {"problem": problem}) from None

    return PlainValidator(validate)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _in_our_words(errors: list[ErrorDetails], keys: tuple[str, ...]) -> Iterator[BadInput]:
    unknown = [str(it["loc"][-1]) for it in errors if it["type"] == "extra_forbidden"]
    misspelt = [meant for key in unknown for meant in get_close_matches(key, keys)]
    for error in errors:
        # Items of a list are counted from 1. Pydantic marks a mistake in a key itself with "[key]".
        places = [str(it + 1) if isinstance(it, int) else it for it in error["loc"] if it != "[key]"]
        match error["type"]:
            case "ours":
                problem = error["ctx"]["problem"]
            case "missing" if places[-1] in misspelt:
                continue
            case "missing":
                problem = BadInput("missing-key", N_("“{word}” is missing."), word=places.pop())
            case "extra_forbidden":
                why = N_("“{word}” is not a known key.")
                problem = BadInput("unknown-key", why, word=places.pop(), known=keys)
            case "list_type":
                problem = BadInput("not-a-list", N_("This should be a list in square brackets."))
            case "dict_type" | "model_type":
                why = N_("This should be a table: a [heading] with its own lines below.")
                problem = BadInput("not-a-table", why)
            case _:
                why = N_("{value} should be text in double quotes.")
                problem = BadInput("not-quoted", why, value=as_written(error["input"]))
        yield from mistakes_in(problem, places)
