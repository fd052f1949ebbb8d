"""What tidying the records did, in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from blm.language.voice import N_, Plural, Voice

if TYPE_CHECKING:
    from blm.records.importing import Imported

DELETED = N_("Night {number} is out of the list and the records.")
RESTORED = N_("Night {number} is back in the list and the records.")
CUT_BACK = N_("Night {number} now ends at its last sound move. The file as it was is kept as {path}")
MERGED = N_("{old} counts as {new} in the records.")
UNMERGED = N_("{old} and {new} are two people again.")


def import_lines(imported: "Imported", voice: Voice) -> Iterator[str]:
    from blm.records.importing import Fate  # It loads sqlmodel, as the import already has.

    fates = {
        Fate.ADDED: N_("{date}, {names}: added as night {number}."),
        Fate.ADDED_AS_DELETED: N_("{date}, {names}: added as night {number}, still deleted."),
        Fate.CARRIED_ON: N_("{date}, {names}: already here as night {number}, which gains its later moves."),
        Fate.ALREADY_HERE: N_("{date}, {names}: already here as night {number}."),
        Fate.HERE_BUT_DELETED: N_("{date}, {names}: already here as night {number}, which is deleted."),
        Fate.DIFFERS: N_(
            "{date}, {names}: already here as night {number}, with other moves, which are kept."
        ),
    }
    for fate, number, started, gms in imported.nights:
        yield voice(fates[fate], date=f"{started:%Y-%m-%d}", names=voice.listing(gms), number=number)
    for merge in imported.merges:
        yield voice(MERGED, **merge._asdict())
    added = sum(it.fate in (Fate.ADDED, Fate.ADDED_AS_DELETED) for it in imported.nights)
    yield voice(Plural("{n} night was added.", "{n} nights were added."), n=added)
