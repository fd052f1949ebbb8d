"""Dice, draws and lots: repeatable from the seed, and recorded so that a replay needs no seed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

from blm.core.seats import Seat

Outcome = int | str
Outcomes = Mapping[str, Sequence[Outcome]]
"""What chance gave during one move, by kind (`die`, `card`, `player`, `lot`), in order."""
Draws = dict[tuple[str, Seat | None], int]
"""A count for each stream."""

T = TypeVar("T", int, str)


def digest(text: str) -> int:
    """64 well-mixed bits, the same on every machine and under any PYTHONHASHSEED."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())


class Chance:
    """Each seat has its own stream of each kind.

    So neither an undo nor a fix can buy a second try: a GM's next die is the same whatever comes first.
    """

    __slots__ = ("_counts", "_given", "_key", "_recorded", "drawers", "skipped")

    def __init__(self, key: str, skipped: Draws | None = None) -> None:
        self._key = key
        self.skipped: Draws = {} if skipped is None else skipped
        """Draws that corrections have discarded, and that must not come up again. Copies share it."""
        self._counts: Draws = {}
        self._recorded: Outcomes = {}
        self._given: dict[str, list[Outcome]] = {}
        self.drawers: tuple[Seat, ...] = ()
        """Who got each of the cards that the latest move drew."""

    def copy(self) -> "Chance":
        twin = Chance(self._key, self.skipped)
        twin._counts = self._counts.copy()
        return twin

    def draws(self) -> Draws:
        """How far each stream has got."""
        return {it: self._counts.get(it, 0) + self.skipped.get(it, 0) for it in self._counts | self.skipped}

    def short_of(self, draws: Draws) -> Draws:
        """What must be skipped for each stream to go on from there."""
        return {it: gap for it, count in draws.items() if (gap := count - self._counts.get(it, 0)) > 0}

    def begin(self, recorded: Outcomes) -> Outcomes:
        """Start a move, replaying `recorded` where possible. The result fills as the move draws."""
        self._recorded = recorded
        self._given, self.drawers = {}, ()
        return self._given

    def pick(self, kind: str, seat: Seat | None, options: Sequence[T], possible: Iterable[T] = ()) -> T:
        """One of `options`. A recorded outcome stands if it is one of them, or in `possible`."""
        stream = kind, seat
        count = self._counts[stream] = self._counts.get(stream, 0) + 1
        if self.skipped:
            count += self.skipped.get(stream, 0)
        given = self._given.setdefault(kind, [])
        outcome = options[digest(f"{self._key} {kind} {seat} {count}") % len(options)]
        if self._recorded and len(given) < len(recorded := self._recorded.get(kind, ())):
            outcome = next((it for it in possible or options if it == recorded[len(given)]), outcome)
        given.append(outcome)
        return outcome

    def roll(self, seat: Seat, die: Sequence[int]) -> int:
        return self.pick("die", seat, die)

    def lot(self, seats: Collection[Seat]) -> tuple[Seat, ...]:
        """The seats in an order drawn by lot."""
        hat = sorted(seats)
        drawn: list[Seat] = []
        while len(hat) > 1:
            drawn.append(self.pick("lot", None, hat))
            hat.remove(drawn[-1])
        return (*drawn, *hat)
