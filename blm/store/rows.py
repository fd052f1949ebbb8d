"""Nights into rows and back. Only moves that the engine has accepted ever get here."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from blm.core.problems import NotSaved, Problem
from blm.files.scenarios import outcomes_from
from blm.files.setups import setup_from, setup_table
from blm.night.ledger import Amendment, Cause, NightRecord
from blm.night.night import Entry
from blm.night.notation import move_from_words, move_words
from blm.night.view import View
from blm.store.schema import AmendmentRow, NightRow


@contextmanager
def trusting_the_file() -> Iterator[None]:
    """Whatever goes wrong in reading back what we wrote, the file is damaged."""
    try:
        yield
    except NotSaved:
        raise
    except (Problem, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise NotSaved("save-damaged") from None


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
    with trusting_the_file():
        return NightRecord(
            setup_from(json.loads(row.setup)), outcomes_from(json.loads(row.opening)), tuple(amendments)
        )


def amendments_from(rows: Sequence[AmendmentRow], after: int) -> list[Amendment]:
    if any(row.revision != revision for revision, row in enumerate(rows, start=after + 1)):
        raise NotSaved("save-damaged")
    with trusting_the_file():
        return [Amendment(Cause(row.cause), int(row.keep), tuple(_entries(row.entries))) for row in rows]


def _entries(text: str) -> Iterator[Entry]:
    for entry_id, words, outcomes in json.loads(text):
        yield Entry(int(entry_id), move_from_words(words, int), outcomes_from(outcomes))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
