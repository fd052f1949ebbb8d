"""Counting two names as one person, and taking that back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from blm.core.merges import Merge, Merges
from blm.core.names import name_key
from blm.core.problems import BadInput

if TYPE_CHECKING:
    from blm.store.archive import Archive

NOTE = "merges"


def merges_in(archive: "Archive") -> Merges:
    return Merges(archive.notes().get(NOTE, ()))


def people_in(archive: "Archive") -> list[str]:
    """Every name that a person has played under, as it was first spelt."""
    names: dict[str, str] = {}
    for _, night in archive.outlines():
        for gm in night.gms:
            if not gm.bot:
                names.setdefault(name_key(gm.name), gm.name)
    return list(names.values())


def merge(archive: "Archive", old: str, new: str) -> Merge:
    """From now on the records show `old` as `new`."""
    merges, people = merges_in(archive), people_in(archive)
    old, new = _spelt(old, people), _spelt(new, people)
    if merges.are_one(old, new):
        raise BadInput("already-one-person", old=old, new=new)
    if earlier := merges.of(old):
        raise BadInput("already-merged", **earlier._asdict())
    for listing, night in archive.outlines():
        met = [[name for name in night.names if merges.are_one(name, it)] for it in (old, new)]
        if all(met):
            raise BadInput("shared-a-night", old=met[0][0], new=met[1][0], number=listing.number)
    archive.set_notes({NOTE: [*merges.made, Merge(old, new)]})
    return Merge(old, new)


def unmerge(archive: "Archive", old: str) -> Merge:
    merges = merges_in(archive)
    if (undone := merges.of(old)) is None:
        raise BadInput("not-merged", word=old, known=[it.old for it in merges.made])
    archive.set_notes({NOTE: [it for it in merges.made if it != undone] or None})
    return undone


def _spelt(word: str, people: Sequence[str]) -> str:
    for name in people:
        if name_key(name) == name_key(word):
            return name
    raise BadInput("not-in-the-records", word=word, known=people)
