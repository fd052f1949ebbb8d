"""The regular season, from its first round to its seeds (rules 16 to 26)."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from blm.components.base import Components
from blm.core.events import Event
from blm.core.players import Player, Position, Roster, find_player
from blm.core.problems import Refusal
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat
from blm.game.boxscore import BoxScore
from blm.season import front_office
from blm.season.events import (
    CardEarned,
    Consoled,
    DeadlineFell,
    GamesAdded,
    IncomePaid,
    PileEmpty,
    PlaceSettled,
    RoundDrawn,
    SeasonEnded,
    TieToPlay,
)
from blm.season.market import draw_prospects, even_roster, opening_roster, price_of
from blm.season.schedule import Schedule, catch_up_games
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
    prospects: tuple[Roster, ...] = ()
    """This round's, by seat; a GM who has drafted has none left. Empty where the draft is blind."""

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
            # Rule 20: games that could end the season come last, so that the others still count.
            return tuple(sorted(self.schedule.fixtures, key=self.could_end))
        if self.tiebreak:
            return (self.tiebreak,)
        return ((tied[0], tied[1]),) if len(tied) == 2 else ()

    @property
    def side_by_side(self) -> bool:
        """Rule 30: tie-break games are always played one at a time."""
        return self.components.rules.side_by_side and not self.places.tied

    def on_offer(self, live: Collection[Pair[Seat]]) -> tuple[Pair[Seat], ...]:
        """The games that may start beside those under way."""
        games = []
        if self.side_by_side and not any(map(self.could_end, live)):
            busy = {seat for game in live for seat in game}
            for game in self.fixtures:
                if busy.isdisjoint(game) and not self.could_end(game):
                    games.append(game)
                    busy.update(game)
        return tuple(games) if games or live else self.fixtures[:1]

    def could_end(self, seats: Iterable[Seat]) -> bool:
        """Whether any of these GMs is one win from ending the season."""
        last = self.components.rules.wins - 1
        return not self.places.placings and any(self.standings.records[seat].wins == last for seat in seats)

    @property
    def office_hour(self) -> bool:
        """Between rounds, before a tie-break, and before a game that could close a market."""
        if not (games := self.on_offer(())):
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

    def check_start(self, seats: Pair[Seat], live: Collection[Pair[Seat]]) -> None:
        """Rule 31: the season must not go to whoever taps fastest. With the box, the table decides."""
        for home, away in live if self.components.handles.schedule else ():
            if self.could_end(seats):
                raise Refusal("decider-waits", gm=home, other=away)
            if self.could_end((home, away)):
                raise Refusal("decider-under-way", gm=home, other=away)

    def check_result(self, winner: Seat, live: Collection[Pair[Seat]]) -> None:
        """Rule 31 again: a result may end the season only once the ice is clear."""
        for home, away in live if self.components.handles.schedule and self.could_end([winner]) else ():
            raise Refusal("decider-waits", gm=home, other=away)

    def record(self, game: BoxScore) -> list[Event]:
        winner = game.winner
        if game.stage is Stage.TIEBREAK:
            figures = game.goals_of(winner), game.goals_of(game.loser)
            return self._settle_places([Placing(winner, Step.GAME, game.loser, figures)])
        self.standings = self.standings.after(game)
        self.schedule = self.schedule.after(game.seats)
        rules, wins = self.components.rules, self.standings.records[winner].wins
        events: list[Event] = [CardEarned(winner) if self.components.draw(winner, 1) else PileEmpty(winner)]
        if rules.loss_cards or rules.loss_pay:
            events += self._console(game.loser)
        if wins >= rules.deadline_wins:
            events += self.keep_deadline()
        if wins == rules.wins:
            return [*events, SeasonEnded(winner, wins), *self._settle_places()]
        return events + self._keep_schedule()

    def keep_deadline(self) -> list[Event]:
        """Rules 18 and 34: it falls when a win, or a shorter season, brings somebody to it."""
        leader, wins = self.standings.leader
        if self.deadline or wins < self.components.rules.deadline_wins:
            return []
        self.deadline = True
        return [DeadlineFell(leader, wins)]

    def check_length(self, wins: int) -> None:
        """Rule 34: the season is still to be won on the ice."""
        leader, most = self.standings.leader
        if wins <= most:
            raise Refusal("already-reached", gm=leader, n=most)

    def check_draft(self, seat: Seat, pick: Position | Player) -> None:
        front_office.check_draft(self.components, seat, self._terms(seat, pick)[1])

    def draft(self, seat: Seat, pick: Position | Player) -> Player:
        player = front_office.draft(self.components, seat, *self._terms(seat, pick))
        self.prospects = tuple([() if it == seat else left for it, left in enumerate(self.prospects)])
        return player

    def admit(self, seat: Seat) -> list[Event]:
        """Rule 22: a newcomer has no wins and no cards."""
        self.standings = self.standings.with_newcomer()
        self._found_franchise(seat)
        if self.prospects:
            self.prospects += (self._draw_prospects(seat),)
        return self.reseat()

    def reseat(self) -> list[Event]:
        """Make room in the schedule for a GM who has sat down, for the first time or again."""
        self.schedule = self.schedule.with_newcomer()
        return self._keep_schedule(reseated=True)

    def withdraw(self, seat: Seat) -> list[Event]:
        """Rule 22: their results stay in the table, and open places are settled afresh."""
        if self.places.tied:
            return self._settle_places()
        self.schedule = self.schedule.without(seat)
        return self._keep_schedule(reseated=True)

    def _found_franchise(self, seat: Seat) -> None:
        components = self.components
        if components.handles.players:
            if not components.gms[seat].roster:
                even, chance = components.rules.even_rosters, components.chance
                components.sign(
                    seat,
                    even_roster(seat, chance) if even else opening_roster(components.players, seat, chance),
                )
            components.pay(seat, -components.rules.money)

    def _console(self, loser: Seat) -> list[Event]:
        """Rule 33."""
        components, rules = self.components, self.components.rules
        cards, money = components.draw(loser, rules.loss_cards), rules.loss_pay * components.handles.money
        components.pay(loser, -money)
        events: list[Event] = [Consoled(loser, cards, money)] if cards or money else []
        return [*events, PileEmpty(loser)] if rules.loss_cards and not cards else events

    def _terms(self, seat: Seat, pick: Position | Player) -> tuple[Position | Player, int]:
        """What a draft takes, and its price. A prospect may be named by his position alone."""
        rules = self.components.rules
        if not self.prospects:
            return pick, rules.draft_price
        if not (shown := self.prospects[seat]):
            raise Refusal("one-prospect-a-round", gm=seat)
        player = (
            find_player(shown, pick)
            if isinstance(pick, Player)
            else next(it for it in shown if it.position is pick)
        )
        if player is None:
            raise Refusal("not-a-prospect", gm=seat)
        return player, price_of(player, rules)

    def _open_office(self) -> list[Event]:
        """Rules 33 and 40: a new round brings new prospects and, after the first, money."""
        components, rules = self.components, self.components.rules
        if rules.prospects:
            # For those who left too, who may be back before the round is out.
            self.prospects = tuple(map(self._draw_prospects, range(len(components.gms))))
        if not rules.income or not self.standings.games:
            return []
        for seat in components.seated:
            components.pay(seat, -rules.income)
        return [IncomePaid(rules.income)]

    def _draw_prospects(self, seat: Seat) -> Roster:
        components, records = self.components, self.standings.records
        behind = max(records[it].wins for it in components.seated) - records[seat].wins
        return draw_prospects(
            components.players, components.gms[seat].roster, behind, seat, components.chance
        )

    def _keep_schedule(self, *, reseated: bool = False) -> list[Event]:
        """Draw the next round once this one is played. Side by side, those behind catch up (rule 30)."""
        if not self.components.handles.schedule:
            return []
        seated, events = self.components.seated, list[Event]()
        if reseated and (games := self._catch_up(seated, spread=0)):
            events.append(GamesAdded(games))
        if not self.schedule.fixtures:
            self.schedule = self.schedule.next_round(seated, self.components.chance)
            # With an odd number, byes always leave some a game behind.
            self._catch_up(seated, spread=len(seated) % 2)
            fixtures = self.fixtures
            byes = tuple(seat for seat in seated if not any(seat in game for game in fixtures))
            events.append(RoundDrawn(self.schedule.round, fixtures, byes))
            events += self._open_office()
        return events

    def _catch_up(self, seated: Sequence[Seat], spread: int) -> tuple[Pair[Seat], ...]:
        if not (self.side_by_side and self.schedule.reseated):
            return ()
        played = {seat: self.standings.records[seat].played for seat in seated}
        games = catch_up_games(played, self.schedule.fixtures, spread)
        self.schedule = self.schedule._replace(fixtures=self.schedule.fixtures + games)
        return games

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
