"""The regular season, from its first round to its seeds (rules 16 to 26)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from blm.components.base import Components
from blm.core.events import Event
from blm.core.problems import Refusal
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat
from blm.game.boxscore import BoxScore
from blm.season.events import (
    CardEarned,
    DeadlineFell,
    PileEmpty,
    PlaceSettled,
    RoundDrawn,
    SeasonEnded,
    TieToPlay,
)
from blm.season.market import OPENING_MONEY, opening_roster
from blm.season.schedule import Schedule
from blm.season.standings import Standings
from blm.season.ties import Places, Placing, Step, Throw, fill_places, roll_for_ice

_NO_SCHEDULE, _NO_PLACES = Schedule(), Places()


@dataclass(slots=True, repr=False)
class Season:
    """Takes results, and ends by giving its `seeds`."""

    components: Components
    standings: Standings
    schedule: Schedule = _NO_SCHEDULE
    deadline: bool = False
    """Once it has fallen it never lifts (rule 22)."""
    places: Places = _NO_PLACES
    tiebreak: Pair[Seat] | None = None
    """The tie-break game proposed."""

    def copy(self, components: Components) -> "Season":
        return replace(self, components=components)

    @property
    def seeds(self) -> tuple[Seat, ...]:
        """All that the playoffs need, once every place is settled. Rosters and hands stay in their seats."""
        return () if self.places.tied else self.places.seeds

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        """The games proposed, next first. With the box, the board decides who meets."""
        tied = self.places.tied
        if not tied:
            return self.schedule.fixtures
        if self.tiebreak:
            return (self.tiebreak,)
        return ((tied[0], tied[1]),) if len(tied) == 2 else ()

    @property
    def on_offer(self) -> tuple[Pair[Seat], ...]:
        """The order within a round was drawn by lot, so only its next game may start."""
        return self.fixtures[:1]

    @property
    def office_hour(self) -> bool:
        """Between rounds, before a tie-break, and before a game that could close a market."""
        if not (games := self.on_offer):
            return False
        if self.places.tied or not self.schedule.under_way:
            return True
        closing = self.components.rules.wins if self.deadline else self.components.rules.deadline_wins
        return any(self.standings.records[seat].wins == closing - 1 for game in games for seat in game)

    def open(self) -> list[Event]:
        for seat in self.components.seated:
            self._found_franchise(seat)
        return self._keep_schedule()

    def check_meeting(self, seats: Pair[Seat]) -> None:
        """Any two may play (rule 20), but in a tie-break only the tied (rule 24)."""
        if self.places.tied and not set(seats) <= set(self.places.tied):
            raise Refusal("only-the-tied", gms=self.places.tied)

    def record(self, game: BoxScore) -> list[Event]:
        winner = game.winner
        if game.stage is Stage.TIEBREAK:
            figures = game.goals_of(winner), game.goals_of(game.loser)
            return self._settle_places([Placing(winner, Step.GAME, game.loser, figures)])
        self.standings = self.standings.after(game)
        self.schedule = self.schedule.after(game.seats)
        rules, wins = self.components.rules, self.standings.records[winner].wins
        events: list[Event] = [CardEarned(winner) if self.components.draw(winner, 1) else PileEmpty(winner)]
        if wins >= rules.deadline_wins and not self.deadline:
            self.deadline = True
            events.append(DeadlineFell(winner, wins))
        if wins == rules.wins:
            return [*events, SeasonEnded(winner, wins), *self._settle_places()]
        return events + self._keep_schedule()

    def admit(self, seat: Seat) -> list[Event]:
        """Rule 22: a newcomer has no wins and no cards."""
        self.standings = self.standings.with_newcomer()
        self._found_franchise(seat)
        return []

    def withdraw(self, seat: Seat) -> list[Event]:
        """Rule 22: their results stay in the table, and open places are settled afresh."""
        if self.places.tied:
            return self._settle_places()
        self.schedule = self.schedule.without(seat)
        return self._keep_schedule()

    def _found_franchise(self, seat: Seat) -> None:
        components = self.components
        if components.handles.players:
            if not components.gms[seat].roster:
                components.sign(seat, opening_roster(components.players, seat, components.chance))
            components.pay(seat, -OPENING_MONEY)

    def _keep_schedule(self) -> list[Event]:
        """Draw the next round once this one is played."""
        if self.schedule.fixtures or not self.components.handles.schedule:
            return []
        seated = self.components.seated
        schedule = self.schedule = self.schedule.next_round(seated, self.components.chance)
        byes = tuple(seat for seat in seated if not any(seat in game for game in schedule.fixtures))
        return [RoundDrawn(schedule.round, schedule.fixtures, byes)]

    def _settle_places(self, won: Sequence[Placing] = ()) -> list[Event]:
        """Fill every place that needs no game, and call a tie-break for the first that does."""
        components, before = self.components, self.places.placings
        places = fill_places(self.standings, components.rules, components.seated, (*before, *won))
        self.places = places
        events: list[Event] = [
            PlaceSettled(place, placing)
            for place, placing in enumerate(places.placings, start=1)
            if before[place - 1 : place] != (placing,)
        ]
        if places.tied:
            throws: tuple[Throw, ...] = ()
            if components.handles.dice:
                self.tiebreak, throws = roll_for_ice(places.tied, components.rules.die, components.chance)
            events.append(TieToPlay(len(places.placings) + 1, places.tied, throws))
        return events
