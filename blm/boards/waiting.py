"""Whom the night is waiting for between games, and who has kept it waiting."""

from blm.core.phrases import N_
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.table.snapshot import Snapshot


def hold_up_text(seen: Snapshot, say: Voice) -> str:
    """For the whole room. Empty until somebody has been waited for a while."""
    if overdue := [seat for seat, it in sorted(seen.hold_ups.items()) if it.is_overdue]:
        return say(N_("Still waiting for {gms}. Whoever is kept waiting can play on."), gms=overdue)
    return say(N_("The table is waiting for {gms}"), gms=sorted(seen.hold_ups)) if seen.hold_ups else ""


def unready_text(seen: Snapshot, say: Voice, game: Pair[Seat] | None = None) -> str:
    """Whose Ready that game is waiting for or, with none, the night. Empty if nobody's."""
    unready = seen.unready.get(game, ()) if game else seen.due
    return say(N_("Not ready yet: {gms}"), gms=unready) if unready else ""
