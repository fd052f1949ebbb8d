"""What one flipped bit does to a file of three nights: python benchmarks/bit_flips.py [FLIPS].

Each flip is made in a fresh copy. Every night is opened, by its number and as the latest, and is listed
and totalled; then each one that opened is written to and opened again. Exits 1 if anything came out
different, or if a night that opened could not be saved.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from blm.core.problems import Problem
from blm.store.archive import Archive

_FIXTURE = Path(__file__).parents[1] / "tests" / "store" / "fixtures" / "format-1.db"
_NUMBERS = (1, 2, 3)
DIFFERENT, UNSAVED = "SOMETHING CAME OUT DIFFERENT", "A SOUND NIGHT COULD NOT BE SAVED"
_REFUSED = ("no night refused", "one night refused", "two nights refused", "every night refused")


def three_nights(path: Path) -> bytes:
    """The format 1 fixture, brought up to today's format by a first write."""
    path.write_bytes(_FIXTURE.read_bytes())
    Archive(path).open(3).storage.set_notes({"phones": True})
    return path.read_bytes()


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

    for number in (*_NUMBERS, None):
        attempt(lambda number=number: night(number))
    attempt(lambda: ((("records", it.number), (it, outline)) for it, outline in archive.outlines()))
    return read, told


def outcome(path: Path, truth: dict[object, object]) -> str:
    read, told = readings(path)
    if any(truth.get(key) != it for key, it in read.items()) or (len(read) < len(truth) and not told):
        return DIFFERENT
    sound = [number for number in _NUMBERS if number in read]
    try:
        archive = Archive(path)
        for number in sound:
            archive.open(number).storage.set_notes({})
    except Problem:
        return UNSAVED
    after = readings(path)[0]
    if any(after.get(number) != truth[number] for number in sound):
        return UNSAVED
    return _REFUSED[len(_NUMBERS) - len(sound)]


def flip_bits(folder: Path, flips: int) -> Counter[str]:
    path = folder / "flipped.db"
    data, outcomes = three_nights(path), Counter[str]()
    truth = readings(path)[0]
    for bit in random.Random(1).sample(range(8 * len(data)), flips):
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        path.write_bytes(flipped)
        outcomes[outcome(path, truth)] += 1
        for copy in folder.glob("flipped.*.db"):
            copy.unlink()
    return outcomes


def main() -> None:
    flips = int(sys.argv[1]) if sys.argv[1:] else 2000
    with TemporaryDirectory() as folder:
        outcomes = flip_bits(Path(folder), flips)
    for name in (*_REFUSED, DIFFERENT, UNSAVED):
        print(f"{outcomes[name]:6,}{outcomes[name] / flips:7.1%}  {name.lower()}")
    sys.exit(bool(outcomes[DIFFERENT] or outcomes[UNSAVED]))


if __name__ == "__main__":
    main()
