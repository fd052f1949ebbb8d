"""Names that the records count as one person. The nights themselves keep the names that were typed."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from blm.core.names import name_key


class Merge(NamedTuple):
    old: str
    new: str


class Seated(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def bot(self) -> object: ...


class Merges:
    """Each name leads to at most one other, and never back to itself."""

    def __init__(self, merges: Sequence[Sequence[str]] = ()) -> None:
        self.made = [Merge(*merge) for merge in merges]
        self._by_old = {name_key(merge.old): merge for merge in self.made}

    def of(self, old: str) -> Merge | None:
        return self._by_old.get(name_key(old))

    def person(self, name: str) -> str:
        while merge := self.of(name):
            name = merge.new
        return name

    def are_one(self, name: str, other: str) -> bool:
        return name_key(self.person(name)) == name_key(self.person(other))

    def names(self, gms: Sequence[Seated]) -> list[str]:
        """Of one night's GMs. A bot is nobody's other name, and two who sat together stay two."""
        people = [gm.name if gm.bot else self.person(gm.name) for gm in gms]
        keys = list(map(name_key, people))
        return [it if keys.count(name_key(it)) == 1 else gm.name for gm, it in zip(gms, people, strict=True)]


NO_MERGES = Merges()
