"""What one flipped bit does to a file of three nights: python benchmarks/bit_flips.py [FLIPS].

Two of the nights are finished, and the third has moved on since the last backup. Each flip is made in a
fresh copy. Every night is opened, by its number and as the latest, and is listed and totalled. Then the file
is restored if it needs that, and each night is written to and opened again. Exits 1 if anything came out
different, or if a finished night was lost.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from blm.core.problems import Problem
from blm.saves.archive import Archive
from blm.table.roles import SCRIPT
from blm.table.table import Table

_FIXTURE = Path(__file__).parents[1] / "tests" / "saves" / "fixtures" / "format-1.db"
_FINISHED, _UNDER_WAY = (1, 2), 3

HARMLESS = "no harm done"
RESTORED = "noticed, and all restored"
CUT_BACK = "noticed, and restored but for the unfinished night's last moves"
LOST = "A FINISHED NIGHT WAS LOST"
DIFFERENT = "SOMETHING CAME OUT DIFFERENT"
UNSAVED = "THE FILE COULD NOT BE SAVED TO"
FAILURES = (LOST, DIFFERENT, UNSAVED)


def three_nights(path: Path) -> None:
    """The format 1 fixture, brought up to today's format and backed up by a first write, then played on."""
    path.write_bytes(_FIXTURE.read_bytes())
    night = Archive(path).open(_UNDER_WAY)
    table = Table(night.record, night.storage)
    for line in ("play Ann slapshot", "pass Bobby", "pass Ann", "roll 0 4"):
        table.submit(table.view().read(line), SCRIPT)


def readings(path: Path) -> tuple[dict[object, object], list[Problem]]:
    """All that can be read of the file, and the warnings given on the way."""
    told: list[Problem] = []
    archive, read = Archive(path, warn=told.append), {}

    def attempt(reader: Callable[[], Iterable[tuple[object, object]]]) -> None:
        try:
            read.update(reader())
        except Problem as problem:
            told.append(problem)

    def night(number: int | None) -> list[tuple[object, object]]:
        listing, record, view, storage, notes = archive.open(number)
        return [(number, (listing, record, view.games, storage.claims(), notes))]

    for number in (*_FINISHED, _UNDER_WAY, None):
        attempt(lambda number=number: night(number))
    attempt(lambda: ((("records", it.number), (it, outline)) for it, outline in archive.outlines()))
    return read, told


def outcome(path: Path, truth: dict[object, object]) -> str:
    read, told = readings(path)
    if any(truth.get(key) != it for key, it in read.items()) or (len(read) < len(truth) and not told):
        return DIFFERENT
    archive = Archive(path)
    try:
        if damaged := archive.backups.is_needed():
            archive.restore()
        archive.set_notes({})
    except Problem:
        return UNSAVED if all(number in read for number in _FINISHED) else LOST
    after = readings(path)[0] if damaged else read
    if any(after.get(number) != truth[number] for number in _FINISHED):
        return LOST
    if after == truth:
        return RESTORED if damaged else HARMLESS
    left, played = archive.open(_UNDER_WAY).record.amendments, truth[_UNDER_WAY][1].amendments
    return CUT_BACK if left == played[: len(left)] else DIFFERENT


def flip_bits(folder: Path, flips: int, within: int | None = None) -> Counter[str]:
    """`within` keeps the flips to that many bytes at the start of the file."""
    path, outcomes = folder / "flipped.db", Counter[str]()
    three_nights(path)
    files, truth = {it: it.read_bytes() for it in folder.glob("flipped.*")}, readings(path)[0]
    for bit in random.Random(1).sample(range(8 * (within or len(files[path]))), flips):
        for old in folder.glob("flipped.*"):
            old.unlink()
        flipped = bytearray(files[path])
        flipped[bit // 8] ^= 1 << bit % 8
        for name, data in (files | {path: flipped}).items():
            name.write_bytes(data)
        outcomes[outcome(path, truth)] += 1
    return outcomes


def main() -> None:
    flips = int(sys.argv[1]) if sys.argv[1:] else 500
    with TemporaryDirectory() as folder:
        outcomes = flip_bits(Path(folder), flips)
    for name in (HARMLESS, RESTORED, CUT_BACK, *FAILURES):
        print(f"{outcomes[name]:6,}{outcomes[name] / flips:7.1%}  {name.lower()}")
    sys.exit(any(outcomes[name] for name in FAILURES))


if __name__ == "__main__":
    main()
