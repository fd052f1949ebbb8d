"""What the prompt and the pages ask about before it is done. Pipes and plain requests are never asked."""

from collections.abc import Sequence

from blm.core.events import Event
from blm.core.problems import Refusal
from blm.game.events import GameAbandoned
from blm.night.live import TakenBack
from blm.night.view import View
from blm.season.events import SeasonEnded


class Doubt(Refusal):
    """Its sentence is a question. Nothing has changed, and the command will be taken if it is sent again."""


def doubt_undo(last: Event, view: View) -> None:
    """Side by side, the last move may be another table's than the one that the host has in mind."""
    if view.rules.side_by_side and isinstance(last, TakenBack) and (seats := last.move.concerns):
        raise Doubt("undo-whose", gms=seats)


def doubt_outcome(events: Sequence[Event]) -> None:
    """Rule 31."""
    cut_short = [seat for event in events if isinstance(event, GameAbandoned) for seat in event.seats]
    if cut_short and any(isinstance(event, SeasonEnded) for event in events):
        raise Doubt("ends-the-season", gms=cut_short)
