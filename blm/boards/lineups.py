"""A GM's team: who starts, who waits, who is hurt, and what its power is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.cards.window import Bench
from blm.core.phrases import N_
from blm.core.players import STARTERS, Player, Position, Roster, line_up, part_with
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.rosters import power_text
from blm.night.view import View


class LineupBoard(NamedTuple):
    starters: Roster
    reserves: Roster
    injured: Roster
    power: int
    plus50: int
    momentum: int
    worth: str
    """The power, and the goals that it brings."""

    @property
    def has_players(self) -> bool:
        return bool(self.starters or self.injured)

    def off_the_ice(self, say: Voice) -> Iterator[str]:
        """The reserves and the injured, to follow a list of the starters."""
        if self.reserves:
            yield say(N_("reserves: {players}"), players=say.players(self.reserves))
        if self.injured:
            yield say(N_("injured: {players}"), players=say.players(self.injured))

    def spots(self) -> Iterator[tuple[Position, Player | None]]:
        """The six starting spots, each with its player if it has one."""
        for position, count in STARTERS.items():
            players = (it for it in self.starters if it.position is position)
            for _ in range(count):
                yield position, next(players, None)


def lineup_board(seat: Seat, view: View, say: Voice) -> LineupBoard:
    """In a game, the team as the cards would leave it if the window closed now. The odds count them too."""
    roster, game = view.gms[seat].roster, view.game_of(seat)
    bench = game.pending().benches[game.seats.index(seat)] if game else Bench(line_up(roster))
    starters, reserves = bench.lineup.starters, bench.lineup.reserves
    injured = part_with(roster, starters + reserves).kept if len(starters + reserves) < len(roster) else ()
    worth = power_text(bench.power, view.rules, say)
    return LineupBoard(starters, reserves, injured, bench.power, bench.plus50, bench.momentum, worth)
