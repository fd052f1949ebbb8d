"""Scenario files: a set-up, some moves, and what they should come to."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import create_model

from blm.core.chance import Outcomes
from blm.core.events import Event
from blm.core.limits import MAX_MOVES
from blm.core.names import name_key, tidy
from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem, Refusal, Unreadable, as_written, located
from blm.files.checking import Schema, checked, read_by
from blm.files.reading import Table, read_toml
from blm.files.setups import SetupTable
from blm.night.log import LiveNight, new_record
from blm.night.night import Night, too_many_moves
from blm.night.setup import Setup
from blm.night.summary import summary
from blm.season.standings import Record

_BAD_CHANCE = N_("This is not as “blm export” wrote it. Remove it, or export again.")


class MoveLine(NamedTuple):
    text: str
    must_fail: bool


class Scenario(NamedTuple):
    title: str
    setup: Setup
    lines: tuple[MoveLine, ...]
    chance: Mapping[int, Outcomes]
    """By the number of the move line, from 1; 0 is the opening."""
    expect: Table


class ScenarioStep(NamedTuple):
    events: tuple[Event, ...]
    names: tuple[str, ...]
    """The GMs' names as they were then."""


class Playthrough(NamedTuple):
    night: Night
    steps: list[ScenarioStep]
    failures: list[Problem]

    def summary(self) -> dict[str, Any]:
        """With the hands, which no other command shows."""
        state = summary(self.night.view())
        if not self.night.box:
            for seat, gm in enumerate(state["gms"].values()):
                gm["hand"] = sorted(self.night.view(seat).hand)
        return state


def read_scenario(path: Path) -> Scenario:
    with located(path):
        file = checked(_ScenarioFile, read_toml(path), path.parent)
        title = path.stem if file.title is None else file.title
        return Scenario(title, file.setup(), file.moves, file.chance, file.expect)


def move_lines(text: str) -> Iterator[MoveLine]:
    for line in map(str.strip, text.split("\n")):
        if line and not line.startswith("#"):
            yield MoveLine(line.removeprefix("!").strip(), line.startswith("!"))


def play_scenario(scenario: Scenario) -> Playthrough:
    """Play up to the first line that goes wrong; if none does, check what is expected."""
    live = LiveNight(new_record(scenario.setup, scenario.chance.get(0)))
    night = live.night
    played = Playthrough(night, [ScenarioStep(night.opening_events, night.names)], [])
    for number, line in enumerate(scenario.lines, start=1):
        try:
            move = night.read(line.text)
            live.check(move)
        except (Unreadable, Refusal) as problem:
            if line.must_fail:
                continue
            played.failures.append(
                Problem(
                    "move-failed",
                    N_("Move {number}, “{line}”, failed. {cause}"),
                    number=number,
                    line=line.text,
                    cause=problem,
                )
            )
            return played
        if line.must_fail:
            played.failures.append(
                Problem(
                    "move-allowed",
                    N_("Move {number}, “{line}”, is marked to fail, but it is allowed."),
                    number=number,
                    line=line.text,
                )
            )
            return played
        played.steps.append(ScenarioStep(live.apply(move, scenario.chance.get(number)), night.names))
    played.failures.extend(mismatches(scenario.expect, played.summary()))
    return played


def outcomes_from(value: object) -> Outcomes:
    outcomes = checked(dict, value)
    for drawn in outcomes.values():
        if not isinstance(drawn, list) or not all(type(it) in (int, str) for it in drawn):
            raise BadInput("bad-chance", _BAD_CHANCE)
    return outcomes


def _chance_from(table: Table) -> dict[int, Outcomes]:
    if not all(key.isascii() and key.isdigit() and len(key) < 9 for key in table):
        raise BadInput("bad-chance", _BAD_CHANCE)
    return {int(number): outcomes_from(outcomes) for number, outcomes in table.items()}


def _moves_from(text: str) -> tuple[MoveLine, ...]:
    lines = tuple(move_lines(text))
    if len(lines) > MAX_MOVES:
        raise too_many_moves().as_a(BadInput)
    return lines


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


class _ScenarioFile(SetupTable):
    title: str | None = None
    moves: Annotated[Any, read_by(_moves_from, str)] = ()
    chance: Annotated[Any, read_by(_chance_from, dict)] = {}
    expect: Annotated[Any, read_by(expectations_from)] = {}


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
