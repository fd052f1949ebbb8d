"""Nights into sealed rows and back. Only moves that the engine has accepted ever get here."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from hashlib import blake2b
from typing import Any

from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.files.reading import as_table
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.files.scenarios import outcomes_from
from blm.files.setups import SETUP_KEYS, setup_from, setup_table
from blm.night.log import Amendment, Cause, NightRecord
from blm.night.moves import Move, move_from_words
from blm.night.night import Entry
from blm.night.outline import Entrant, Outline, Win, outline_of
from blm.night.setup import Setup
from blm.night.view import View
from blm.season.standings import Record

Row = Mapping[str, Any]

_OUTLINE_EDITION = 2
"""The first took a person for a bot, if a bot was covering their seat at the end."""

# A damaged cell may hold bytes, which must come to a wrong seal and not to an error.
_for_sealing = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=repr).encode


def sealed(row: Row, after: str = "") -> Row:
    """The row with its seal, which for one of a chain also covers the seal that it comes `after`."""
    cells = {column: cell for column, cell in row.items() if column != "seal"}
    return cells | {"seal": blake2b((after + _for_sealing(cells)).encode(), digest_size=8).hexdigest()}


def is_sound(row: Row, after: str = "") -> bool:
    return bool(row["seal"] == sealed(row, after)["seal"])


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now()).astimezone(UTC).isoformat(timespec="microseconds")


def night_row(number: int, started: str, record: NightRecord) -> Row:
    setup, opening = as_json(_setup_table(record.setup)), as_json(record.opening)
    return sealed({"number": number, "started": started, "setup": setup, "opening": opening})


def amendment_rows(night: int, revision: int, seal: str, amendments: Iterable[Amendment]) -> list[Row]:
    """Rows to follow the one of that revision and seal."""
    cells = ((it.cause.value, it.keep, as_json(list(map(_entry, it.entries)))) for it in amendments)
    return chained(night, revision, seal, cells)


def chained(night: int, revision: int, seal: str, cells: Iterable[Sequence[object]]) -> list[Row]:
    chain: list[Row] = []
    for number, (cause, keep, entries) in enumerate(cells, start=revision + 1):
        row = {"night": night, "revision": number, "cause": cause, "keep": keep, "entries": entries}
        chain.append(sealed(row, chain[-1]["seal"] if chain else seal))
    return chain


def progress_row(night: int, started: str, played: str, last: Row, view: View) -> Row:
    """`last` is the night's last amendment, or its own row if it has none."""
    return sealed(
        {
            "night": night,
            "started": started,
            "played": played,
            "revision": last.get("revision", 0),
            "last_seal": last["seal"],
            "gms": as_json(view.names),
            "phase": view.phase.value,
            "champion": None if view.champion is None else view.names[view.champion],
            "outline": as_json(outline_of(view)._asdict() | {"edition": _OUTLINE_EDITION}),
        }
    )


def notes_row(night: int, claims: Mapping[Seat, str], notes: Mapping[str, object]) -> Row:
    return sealed({"night": night, "claims": as_json(sorted(claims.items())), "notes": as_json(dict(notes))})


def notes_from(row: Row) -> tuple[dict[Seat, str], dict[str, Any]]:
    """The claims, and the notes proper."""
    return dict(json.loads(row["claims"])), json.loads(row["notes"])


def updated(held: Mapping[Any, Any], changes: Mapping[Any, object]) -> dict[Any, Any]:
    """Merged by key, where None deletes one."""
    return {key: value for key, value in {**held, **changes}.items() if value is not None}


def record_from(night: Row, amendments: Iterable[Row]) -> NightRecord:
    table = as_table(json.loads(night["setup"]), SETUP_KEYS)
    setup, opening = setup_from(table), outcomes_from(json.loads(night["opening"]))
    return NightRecord(setup, opening, tuple(map(amendment_from, amendments)))


def amendment_from(row: Row) -> Amendment:
    return Amendment(Cause(row["cause"]), int(row["keep"]), tuple(_entries(row["entries"])))


def outline_from(text: str | None) -> Outline | None:
    """None if only a replay can tell."""
    if text is None:
        return None
    table = json.loads(text)
    if table.get("edition", 1) < _OUTLINE_EDITION and any(bot for _, bot, _ in table["gms"]):
        return None
    return Outline(
        Mode(table["mode"]),
        tuple(Entrant(name, bot, Record(*season)) for name, bot, season in table["gms"]),
        tuple(map(Win._make, table["games"])),
        tuple(table["seeds"]),
        tuple(table["finalists"]),
        table["champion"],
    )


def _setup_table(setup: Setup) -> dict[str, Any]:
    """A flag that was not set is left out, so that a release without it can still open the night."""
    table, unset = setup_table(setup), _unset_flags()
    rules = {key: it for key, it in table["rules"].items() if key not in unset or it != unset[key]}
    return table | {"rules": rules}


@cache
def _unset_flags() -> dict[str, Any]:
    return updated(ruleset_table(ruleset_from({})), {"deck": None, "players": None})


def _entry(entry: Entry) -> list[object]:
    return [entry.id, list(map(str, entry.move.words(str))), entry.outcomes]


def _entries(text: str) -> Iterator[Entry]:
    for entry_id, words, outcomes in json.loads(text):
        yield Entry(int(entry_id), _move(*words), outcomes_from(outcomes))


@lru_cache(maxsize=1024)
def _move(*words: str) -> Move:
    """Most of a night is the same few passes and rolls."""
    return move_from_words(words, int)
