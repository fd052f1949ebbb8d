"""A scenario's `[expect]` table, held against what happened."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import create_model

from blm.core.names import name_key, tidy
from blm.core.phrases import N_
from blm.core.problems import Problem, as_written
from blm.files.checking import Schema, checked, read_by
from blm.files.reading import Table
from blm.season.standings import Record


def _table_of(*keys: str, **typed: Any) -> Any:
    """A field that is a table of these keys, any of which may be left out."""
    fields: dict[str, Any] = {key: (kind, None) for key, kind in (dict.fromkeys(keys, Any) | typed).items()}
    return Annotated[Any, read_by(lambda it: it, create_model("Expected", __base__=Schema, **fields))]


_Gm: Any = _table_of(*Record._fields, "cards", "hand")
_Live: Any = _table_of("stage", "home", "away", "periods", "score")
_Game: Any = _table_of("stage", "home", "away", "periods", "plus50", "overtime", "score")
_Expected = _table_of(
    "phase",
    "deadline",
    "pile",
    "seeds",
    "tied",
    "champion",
    gms=dict[str, _Gm],
    games=list[_Game],
    live=list[_Live],
)


def expectations_from(table: Table) -> Table:
    """A misspelt key would check nothing, so it is a bad file rather than a failed expectation."""
    checked(_Expected, table)
    return table


def mismatches(expected: Any, actual: Any, path: str = "expect") -> Iterator[Problem]:
    """A table matches on the keys it gives; a list, item by item at equal length."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        by_key = {name_key(key): value for key, value in actual.items()}
        for key, value in expected.items():
            yield from mismatches(value, by_key.get(name_key(key)), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, (one, other) in enumerate(zip(expected, actual, strict=True)):
            yield from mismatches(one, other, f"{path}[{index}]")
    elif path == "expect.games" and isinstance(expected, list):
        yield Problem(
            "expected-games",
            N_("expect.games: {expected} listed, but {actual} finished."),
            expected=len(expected),
            actual=len(actual),
        )
    elif not _same(expected, actual):
        yield Problem(
            "expected-otherwise",
            N_("{path}: expected {expected}, but found {actual}."),
            path=path,
            expected=as_written(expected),
            actual=as_written(actual),
        )


def _same(expected: object, actual: object) -> bool:
    """Text is tidied as names are, and true is never 1."""
    if isinstance(expected, str):
        return tidy(expected) == actual
    return type(expected) is type(actual) and expected == actual
