"""What tidying the records did, in words."""

from typing import TYPE_CHECKING

from blm.core.phrases import N_
from blm.core.voice import Voice

if TYPE_CHECKING:
    from blm.store.archive import Restored

DELETED = N_("Night {number} is out of the list and the records.")
RESTORED = N_("Night {number} is back in the list and the records.")
SWAPPED = N_("Night {number} is another copy of it, and is deleted so that the night counts once.")
CUT_BACK = N_("Night {number} now ends at its last sound move. The file as it was is kept as {path}")
MERGED = N_("{old} counts as {new} in the records.")
UNMERGED = N_("{old} and {new} are two people again.")


def restored_lines(restored: "Restored", say: Voice) -> list[str]:
    number, copy, twins = restored
    first = say(CUT_BACK if copy else RESTORED, number=number, path=copy)
    return [first, *(say(SWAPPED, number=twin) for twin in twins)]
