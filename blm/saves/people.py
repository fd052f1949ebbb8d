"""Who is who across nights: names that count as one person, and names that the host has told apart."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any

from blm.core.merges import Merge, Merges
from blm.core.names import name_key, person_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.night.outline import Outline

if TYPE_CHECKING:
    from blm.saves.archive import Archive

MERGED = N_("{old} counts as {new} in the records.")
SEPARATED = N_("{old} and {new} are two people again.")


class People:
    """The names of a saves file, with the merges and separations that its host has made."""

    def __init__(self, notes: Mapping[str, Any], nights: Iterable[tuple[int, Outline]]) -> None:
        """The nights come oldest first, each with its number."""
        self.merged = [Merge(*it) for it in notes.get("merges", ())]
        self.separated = [Merge(*it) for it in notes.get("separations", ())]
        self._spellings: dict[str, str] = {}
        self._nights: defaultdict[str, set[int]] = defaultdict(set)
        for number, night in nights:
            for gm in night.gms:
                self._nights[name_key(gm.name)].add(number)
                if not gm.bot:
                    self._spellings.setdefault(name_key(gm.name), gm.name)

    @classmethod
    def of(cls, archive: "Archive") -> "People":
        return cls(archive.notes(), ((it.number, night) for it, night in archive.outlines(quietly=True)))

    @property
    def names(self) -> list[str]:
        """Every name that a person has played under, as it was first spelt."""
        return list(self._spellings.values())

    def as_notes(self) -> dict[str, object]:
        return {"merges": self.merged or None, "separations": self.separated or None}

    def merges(self) -> Merges:
        """The host's merges, and one for each further spelling of a name that nothing tells apart."""
        merges = Merges(self.merged)
        alike: defaultdict[str, list[str]] = defaultdict(list)
        # The host's own spellings come first, so that they are the ones shown.
        for name in [*(it.old for it in self.merged), *(it.new for it in self.merged), *self.names]:
            for first in alike[person_key(name)]:
                merge = Merge(name, first)
                if not (merges.of(name) or merges.are_one(*merge) or self._obstacle(merge, merges)):
                    merges = Merges([*merges.made, merge])
            alike[person_key(name)].append(name)
        return merges

    def merge(self, old: str, new: str) -> Merge:
        """The host's own merge, which overrules an earlier separation."""
        merge, made = Merge(self._spelt(old), self._spelt(new)), Merges(self.merged)
        if made.are_one(*merge):
            why = N_("{old} and {new} already count as one person.")
            raise BadInput("already-one-person", why, **merge._asdict())
        if earlier := made.of(merge.old):
            why = N_("{old} already counts as {new}. Take that merge back first.")
            raise BadInput("already-merged", why, **earlier._asdict())
        if shared := self._shared_night(merge, self.merges()):
            raise shared
        self.merged.append(merge)
        self.separated = [it for it in self.separated if not Merges(self.merged).are_one(*it)]
        return merge

    def separate(self, name: str) -> Merge:
        merges = self.merges()
        # Of two spellings of one name, the host may give either.
        spellings = (it for it in merges.made if set(map(person_key, it)) == {person_key(name)})
        undone = merges.of(name) or next(spellings, None)
        if undone is None:
            why = N_("“{word}” has not been merged into another name.")
            raise BadInput("not-merged", why, word=name, known=[it.old for it in merges.made])
        self.merged = [it for it in self.merged if it != undone]
        self.separated.append(undone)
        return undone

    def adopt_merge(self, merge: Merge) -> bool:
        """Take another file's merge, unless this one has its own word on that name. It may be refused."""
        made = Merges(self.merged)
        if made.of(merge.old) or made.are_one(*merge):
            return False
        if obstacle := self._obstacle(merge, self.merges()):
            raise obstacle
        self.merged.append(merge)
        return True

    def adopt_separation(self, pair: Merge) -> bool:
        """Take another file's separation, unless this one has its own word on those two."""
        known = [set(map(name_key, it)) for it in self.separated]
        if Merges(self.merged).are_one(*pair) or set(map(name_key, pair)) in known:
            return False
        self.separated.append(pair)
        return True

    def _obstacle(self, merge: Merge, merges: Merges) -> BadInput | None:
        for one, other in self.separated:
            persons = {name_key(merges.person(one)), name_key(merges.person(other))}
            if persons == {name_key(merges.person(name)) for name in merge}:
                sentence = N_("{old} and {new} were separated here, so they stay two people.")
                return BadInput("kept-apart", sentence, old=one, new=other)
        return self._shared_night(merge, merges)

    def _shared_night(self, merge: Merge, merges: Merges) -> BadInput | None:
        if merges.are_one(*merge):
            return None
        olds, news = ([name for name in self.names if merges.are_one(name, it)] for it in merge)
        for old, new in product(olds, news):
            if shared := self._nights[name_key(old)] & self._nights[name_key(new)]:
                why = N_("{old} and {new} both played in night {number}, so they cannot be one person.")
                return BadInput("shared-a-night", why, old=old, new=new, number=min(shared))
        return None

    def _spelt(self, word: str) -> str:
        for key in (name_key, person_key):
            for name in self.names:
                if key(name) == key(word):
                    return name
        why = N_("No person in the saved nights is called “{word}”.")
        raise BadInput("not-in-the-records", why, word=word, known=self.names)


def merges_in(archive: "Archive") -> Merges:
    return People.of(archive).merges()


def merge(archive: "Archive", old: str, new: str) -> Merge:
    """From now on the records show `old` as `new`."""
    people = People.of(archive)
    merged = people.merge(old, new)
    archive.set_notes(people.as_notes(), back_up=True)
    return merged


def unmerge(archive: "Archive", old: str) -> Merge:
    """From now on they are two people, whatever an import says."""
    people = People.of(archive)
    undone = people.separate(old)
    archive.set_notes(people.as_notes(), back_up=True)
    return undone
