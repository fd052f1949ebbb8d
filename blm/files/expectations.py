"""A scenario's `[expect]` table, held against what happened."""

from collections.abc import Iterator
from typing import Any

from blm.core.names import name_key, tidy
from blm.core.problems import Problem, as_written, located
from blm.files.reading import Table, as_table
from blm.season.standings import Record

_KEYS = ("phase", "deadline", "pile", "seeds", "tied", "champion", "gms", "games", "live")
_GM_KEYS = (*Record._fields, "cards", "hand")
_LIVE_KEYS = ("stage", "home", "away", "periods", "score")
_GAME_KEYS = ("stage", "home", "away", "periods", "plus50", "overtime", "score")


def expectations_from(value: object) -> Table:
    """A misspelt key would check nothing, so it is a bad file rather than a failed expectation."""
    expect = as_table(value, _KEYS)
    with located("gms"):
        for name, gm in as_table(expect.get("gms", {})).items():
            with located(name):
                as_table(gm, _GM_KEYS)
    for key, keys in (("games", _GAME_KEYS), ("live", _LIVE_KEYS)):
        with located(key):
            for game in expect[key] if isinstance(expect.get(key), list) else ():
                as_table(game, keys)
    return expect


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
        yield Problem("expected-games", expected=len(expected), actual=len(actual))
    elif not _same(expected, actual):
        yield Problem(
            "expected-otherwise", path=path, expected=as_written(expected), actual=as_written(actual)
        )


def _same(expected: object, actual: object) -> bool:
    """Text is tidied as names are, and true is never 1."""
    if isinstance(expected, str):
        return tidy(expected) == actual
    return type(expected) is type(actual) and expected == actual
