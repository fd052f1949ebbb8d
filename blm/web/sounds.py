"""What the room hears. The shared screen's `sounds.js` makes each of these sounds."""

from collections.abc import Iterator, Sequence

from blm.core.events import Event
from blm.core.rules import Stage
from blm.core.seats import AWAY, HOME
from blm.cup.cup import CupWon
from blm.cup.draft import RolledOff
from blm.game.dice import OvertimeRolled, PeriodScored
from blm.game.game import Game
from blm.game.rink import GameEnded
from blm.game.turns import CardPlayed
from blm.season.ties import TieToPlay


def sounds_of(events: Sequence[Event]) -> list[str]:
    """Each sound once, however many games went by."""
    return sorted({sound for event in events for sound in _sounds(event)})


def _sounds(event: Event) -> Iterator[str]:
    match event:
        case CardPlayed() if event.cancelled:
            yield "save"
        case RolledOff() | OvertimeRolled():
            yield "dice"
        case TieToPlay() if event.throws:
            yield "dice"
        case PeriodScored(game):
            yield "dice"
            # Nearly every period has goals, so the horn is kept for those that matter.
            if game.matchup.stage is not Stage.SEASON and _has_a_new_leader(game):
                yield "horn"
        case GameEnded():
            yield "horn"
        case CupWon():
            yield "cup"


def _has_a_new_leader(game: Game) -> bool:
    margins = [period.goals[HOME] - period.goals[AWAY] for period in game.periods]
    now, before = sum(margins), sum(margins[:-1])
    return now != 0 and now * before <= 0
