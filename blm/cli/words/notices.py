"""What commands say about themselves."""

from blm.core.phrases import N_

MOVE_REFUSED = N_("Line {number} was not played. {reason}")
MOVE_SHOULD_FAIL = N_("Line {number} is marked to fail, so it was not played, although it is allowed.")
