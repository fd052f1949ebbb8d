"""Recognising a result, a roll or a deal that has just been entered, so that nothing counts twice."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from blm.core.events import Event
from blm.core.seats import Seat
from blm.game.events import CardPlayed, GameEnded, GameStarted, OvertimeRolled, PeriodScored
from blm.night.moves import Result, Roll, Totals, Trade
from blm.night.moves.office import Traded
from blm.night.night import Entry, Night
from blm.table.commands import Command
from blm.table.doubts import Doubt
from blm.table.roles import Actor


class Repeat(NamedTuple):
    doubt: Doubt
    is_anothers: bool
    """Somebody else made the first entry, so the second may have been typed before it could be seen."""


class Repeats(NamedTuple):
    night: Night
    senders: Mapping[int, Actor]
    """Who made each entry of the log, by its id, since this program opened the night."""
    actor: Actor

    def find(self, command: Command) -> Repeat | None:
        match command:
            case Result():
                return self._of_result(command)
            case Roll((_, _)) | Totals() if not self.night.handles.dice:
                return self._of_roll(command)
            case Trade() if not self.night.handles.cards:
                return self._of_deal(command)
        return None

    def _of_result(self, result: Result) -> Repeat | None:
        for entry, event in self._lately(result.seats):
            if isinstance(event, GameEnded) and set((game := event.game).seats) == set(result.seats):
                if tuple(map(game.goals_of, result.seats)) != result.score:
                    return None
                score = {"ours": max(game.score), "theirs": min(game.score)}
                return self._repeat("second-game", entry, gm=game.winner, other=game.loser, **score)
        return None

    def _of_deal(self, trade: Trade) -> Repeat | None:
        for entry, event in self._lately(trade.seats):
            if isinstance(event, Traded) and event.trade.is_same_deal(trade):
                return self._repeat("second-deal", entry, gm=trade.first.seat, other=trade.second.seat)
        return None

    def _of_roll(self, roll: Roll | Totals) -> Repeat | None:
        """The same dice often come up twice running, so one person entering them twice is believed."""
        coach = next(iter(roll.concerns or ()), None) if self.actor.seat is None else self.actor.seat
        for entry, event in self._latest_first():
            match event:
                case GameStarted(_, seats) if coach in (None, *seats):
                    return None
                case CardPlayed(seat, _, opponent) if coach in (None, seat, opponent):
                    return None
                case GameEnded(game) if not game.periods and coach in (None, *game.seats):
                    return None
                case OvertimeRolled(seats, dice) if coach in (None, *seats):
                    same = isinstance(roll, Roll) and roll.dice == dice
                case PeriodScored(played) if coach in (None, *played.seats):
                    last = played.periods[-1]
                    if isinstance(roll, Roll):
                        same = roll.dice == (last.dice or last.goals)
                    else:
                        same = roll.home_first(played) == last.goals
                case _:
                    continue
            repeat = self._repeat("second-roll", entry)
            return repeat if same and repeat.is_anothers else None
        return None

    def _repeat(self, code: str, entry: Entry, **facts: object) -> Repeat:
        """It names whoever came first, if that was somebody else on a phone."""
        sender = self.senders.get(entry.id, self.actor)
        if sender == self.actor or sender.seat is None:
            return Repeat(Doubt(code, **facts), sender != self.actor)
        return Repeat(Doubt(f"{code}-after", gms=[sender.seat], **facts), is_anothers=True)

    def _lately(self, seats: tuple[Seat, ...]) -> Iterator[tuple[Entry, Event]]:
        """Back to where each of these GMs has finished a game: what is older is not being entered late."""
        idle = set(seats)
        for entry, event in self._latest_first():
            yield entry, event
            if isinstance(event, GameEnded) and not (idle := idle - set(event.game.seats)):
                return

    def _latest_first(self) -> Iterator[tuple[Entry, Event]]:
        for position in reversed(range(len(self.night.log))):
            for event in reversed(self.night.events_of(position)):
                yield self.night.log[position], event
