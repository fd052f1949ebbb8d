"""What commands say about themselves."""

from blm.core.phrases import N_

MOVE_REFUSED = N_("Line {number} was not played. {reason}")
MOVE_SHOULD_FAIL = N_("Line {number} is marked to fail, so it was not played, although it is allowed.")

TO_RESTORE = N_("To put it back: blm restore {number}")
TO_UNMERGE = N_("To take that back: blm merge --undo {name}")
NO_MERGES = N_("No names are merged. To count Bob as Robert: blm merge Bob Robert")
