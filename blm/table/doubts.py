"""What the prompt and the pages ask about before it is done. Pipes and plain requests are never asked."""

from collections.abc import Sequence
from functools import reduce

from blm.core.events import Event
from blm.core.problems import Refusal
from blm.game.events import GameAbandoned
from blm.night.live import TakenBack
from blm.night.moves import ChangeRule, Roll
from blm.night.view import View
from blm.season.events import SeasonEnded
from blm.table.commands import Command


class Doubt(Refusal):
    """Its sentence is a question. Nothing has changed, and the command is taken if sent again as `sure`."""


def doubt_undo(last: Event, view: View) -> None:
    """Side by side, the last move may be another table's than the one that the host has in mind."""
    if view.rules.side_by_side and isinstance(last, TakenBack) and (seats := last.move.concerns):
        raise Doubt("undo-whose", gms=seats)


def die_for(move: Command, view: View) -> ChangeRule | None:
    """Beside the box, the change that lets a roll stand: it is our die that is wrong, never the table's."""
    if view.handles.dice or not isinstance(move, Roll) or set(die := view.rules.die) >= set(move.dice or ()):
        return None
    return ChangeRule("die", tuple(sorted([*die, *set(move.dice or ()) - set(die)])))


def doubt_die(change: ChangeRule, view: View) -> Doubt:
    lacking = sorted(set(change.value) - set(view.rules.die))
    return Doubt("add-to-the-die", choices=lacking, faces=",".join(map(str, view.rules.die)))


def doubt_outcome(events: Sequence[Event]) -> Doubt | None:
    """Rule 31."""
    cut_short = [seat for event in events if isinstance(event, GameAbandoned) for seat in event.seats]
    if cut_short and any(isinstance(event, SeasonEnded) for event in events):
        return Doubt("ends-the-season", gms=cut_short)
    return None


def raise_any(*doubts: Doubt | None) -> None:
    """As one question, since one yes answers them all."""
    if found := [doubt for doubt in doubts if doubt]:
        raise reduce(lambda first, second: Doubt("two-doubts", first=first, second=second), found)
