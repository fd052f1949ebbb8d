"""The migration from format 1, which has no seals: only a replay can find damage in it."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from blm.saves.faults import DamagedNight, FileFault, TooNew
from blm.saves.rows import AmendmentRow, NightRow, NotesRow, ProgressRow, StoredNight
from blm.saves.tables import Contents, Tables, image_of

_MOST_NIGHTS = 10_000
"""A number beyond this is damage, and must not be counted up to."""


def migrated(old: Tables) -> bytes:
    """The bytes of a file in today's format that holds the same nights."""
    nights = _by_night(old, "night", "number AS night, started, played, setup, opening, gms, phase, champion")
    amendments = _by_night(old, "amendment", "night, revision, cause, keep, entries")
    claims = _by_night(old, "claim", "night, seat, digest")
    if not all(0 < number <= _MOST_NIGHTS for number in nights):
        raise FileFault("save-damaged")
    last = max(nights, default=0)
    missing = frozenset(range(1, last)).difference(nights)
    # In a sound file, a night can only be missing because somebody took it out.
    contents = Contents(last, deleted=missing if missing and old.is_intact() else frozenset())
    return image_of(contents, (_night(row, amendments[it], claims[it]) for it, [row, *_] in nights.items()))


def _by_night(old: Tables, table: str, columns: str) -> defaultdict[int, list[Any]]:
    rows = defaultdict(list)
    for row in old.sql(f"SELECT {columns} FROM {table} NOT INDEXED"):  # A broken index would hide rows.
        rows[row.night].append(row)
    return rows


def _night(old: Any, amendments: list[Any], claims: list[Any]) -> StoredNight:
    """A night that is damaged gets no progress, and so stays damaged."""
    number, started, played = old.night, str(old.started), str(old.played)
    start = NightRow(number=number, started=started, setup=str(old.setup), opening=str(old.opening)).sealed()
    by_revision = {it.revision: it for it in amendments if isinstance(it.keep, int)}
    chain: list[AmendmentRow] = []
    while it := by_revision.get(len(chain) + 1):
        row = AmendmentRow(
            night=number, revision=len(chain) + 1, cause=str(it.cause), keep=it.keep, entries=str(it.entries)
        )
        chain.append(row.sealed(after=(chain[-1] if chain else start).seal))
    held = {it.seat: str(it.digest) for it in claims if isinstance(it.seat, int)}
    night = StoredNight(number, start, chain, None, NotesRow.of(number, held, {}))
    if len(chain) < len(amendments):
        return night
    last = chain[-1] if chain else start
    try:
        datetime.fromisoformat(started)
        progress = ProgressRow.of(number, started, played, last, night.replay_to(len(chain)).view)
    except (DamagedNight, ValueError):
        return night
    except TooNew:  # It is kept whole, for a release that can open it.
        progress = ProgressRow(
            night=number,
            started=started,
            played=played,
            revision=len(chain),
            last_seal=last.seal,
            gms=str(old.gms),
            phase=str(old.phase),
            champion=old.champion and str(old.champion),
            outline=None,
        ).sealed()
    return night._replace(progress=progress)
