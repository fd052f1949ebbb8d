"""Nights into rows and back. Only moves that the engine has accepted ever get here."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from blm.core.problems import NotSaved, Problem
from blm.files.scenarios import outcomes_from
from blm.files.setups import setup_from, setup_table
from blm.night.log import Amendment, Cause, NightRecord
from blm.night.moves import Move
from blm.night.night import Entry
from blm.night.notation import move_from_words, move_words
from blm.night.view import View
from blm.store.schema import AmendmentRow, NightRow


class DamagedNight(NotSaved):
    """The file is sound, but one night's rows no longer say what was written."""

    def __init__(self, number: int) -> None:
        super().__init__("night-damaged", number=number)


@contextmanager
def reading_back(night: int) -> Iterator[None]:
    """We wrote only what we can read, so whatever goes wrong in reading it is damage."""
    try:
        yield
    except (Problem, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise DamagedNight(night) from None


def night_row(record: NightRecord, view: View) -> NightRow:
    state = progress(view)
    return NightRow(
        started=state["played"],
        setup=_json(setup_table(record.setup)),
        opening=_json(record.opening),
        **state,
    )


def progress(view: View) -> dict[str, Any]:
    """The columns of a night that change as it is played."""
    return {
        "played": datetime.now(UTC).isoformat(timespec="microseconds"),
        "gms": _json(view.names),
        "phase": view.phase.value,
        "champion": None if view.champion is None else view.names[view.champion],
    }


def amendment_row(night: int, revision: int, amendment: Amendment) -> AmendmentRow:
    entries = [[it.id, list(map(str, move_words(it.move, str))), it.outcomes] for it in amendment.entries]
    return AmendmentRow(
        night=night,
        revision=revision,
        cause=amendment.cause.value,
        keep=amendment.keep,
        entries=_json(entries),
    )


def record_from(row: NightRow, amendments: Sequence[Amendment]) -> NightRecord:
    setup, opening = setup_from(json.loads(row.setup)), outcomes_from(json.loads(row.opening))
    return NightRecord(setup, opening, tuple(amendments))


def amendments_from(rows: Sequence[tuple[int, str, int, str]], night: int, after: int) -> list[Amendment]:
    """Each row is a revision with its cause, keep and entries."""
    if any(row[0] != revision for revision, row in enumerate(rows, start=after + 1)):
        raise DamagedNight(night)
    with reading_back(night):
        return [Amendment(Cause(cause), int(keep), tuple(_entries(text))) for _, cause, keep, text in rows]


def _entries(text: str) -> Iterator[Entry]:
    for entry_id, words, outcomes in json.loads(text):
        yield Entry(int(entry_id), _move(*words), outcomes_from(outcomes))


@lru_cache(maxsize=1024)
def _move(*words: str) -> Move:
    """Most of a night is the same few passes and rolls."""
    return move_from_words(words, int)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
