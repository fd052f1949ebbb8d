"""The regular season, from its first round to its seeds (rules 16 to 26)."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from blm.cards.deck import Hand
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural
from blm.core.players import Roster
from blm.core.problems import Refusal
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.components import Components
from blm.game.game import BoxScore
from blm.game.rink import Competition, Seed, seeds_of
from blm.game.turns import PileEmpty
from blm.season.house_rules import console, draw_prospects, even_roster, pay_income, price_of
from blm.season.market import opening_roster
from blm.season.schedule import GamesAdded, RoundDrawn, Schedule, catch_up_games
from blm.season.standings import Standings
from blm.season.ties import Places, PlaceSettled, Placing, Step, Throw, TieToPlay, fill_places, roll_for_ice

_NO_SCHEDULE, _NO_PLACES = Schedule(), Places()


@dataclass(slots=True, repr=False)
class Season(Competition):
    """The race to five wins. It takes results, and ends by giving its `seeds`."""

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
    extra_bought: frozenset[Seat] = frozenset()
    """Who has had this round's extra."""
    won: dict[Seat, Hand] = field(default_factory=dict)
    """The secret cards that each GM's latest game brought. Copies share it, so it is only ever replaced."""

    # The book: a card for each win, the deadline, the end, the ties and the seeds

    @property
    def stage(self) -> Stage:
        return Stage.TIEBREAK if self.places.tied else Stage.SEASON

    def record(self, game: BoxScore) -> list[Event]:
        winner, components = game.winner, self.components
        if game.stage is Stage.TIEBREAK:
            figures = game.goals_of(winner), game.goals_of(game.loser)
            return self._settle_places([Placing(winner, Step.GAME, game.loser, figures)])
        self.standings = self.standings.after(game)
        self.schedule = self.schedule.after(game.seats)
        held = {seat: len(components.hands[seat]) for seat in game.seats}
        events: list[Event] = [CardEarned(winner) if components.draw(winner, 1) else PileEmpty(winner)]
        events += console(components, game.loser)
        self.won = self.won | {seat: components.hands[seat][count:] for seat, count in held.items()}
        events += self.keep_deadline()
        if (wins := self.standings.records[winner].wins) == components.rules.wins:
            return [*events, SeasonEnded(winner, wins), *self._settle_places()]
        return events + self._keep_schedule()

    def keep_deadline(self) -> list[Event]:
        """Rules 18 and 34: it falls when a win, or a shorter season, brings somebody to it."""
        leader, wins = self.standings.leader
        if self.deadline or wins < self.components.rules.deadline_wins:
            return []
        self.deadline = True
        return [DeadlineFell(leader, wins)]

    def could_end(self, seats: Iterable[Seat]) -> bool:
        last, records = self.components.rules.wins - 1, self.standings.records
        return not self.places.placings and last in [records[seat].wins for seat in seats]

    def check_meeting(self, seats: Pair[Seat]) -> None:
        """Any two may play (rule 20), but in a tie-break only the tied (rule 24)."""
        if self.places.tied and not set(seats) <= set(self.places.tied):
            why = N_("Only those who are tied play now: {gms}.")
            raise Refusal("only-the-tied", why, gms=self.places.tied)

    def keeps_a_draft_for(self, seat: Seat) -> bool:
        money, rules = self.components.gms[seat].money, self.components.rules
        return bool(self.prospects) and any(price_of(it, rules) <= money for it in self.prospects[seat])

    def seeds(self) -> tuple[Seed, ...]:
        """All that the season hands the Cup. Empty until every place is settled."""
        return () if self.places.tied else seeds_of(self.places.seeds, self.components)

    def _settle_places(self, won: Sequence[Placing] = ()) -> list[Event]:
        """Fill every place that needs no game, and call a tie-break for the first that does."""
        components, before = self.components, self.places.placings
        places = fill_places(self.standings, components.rules, components.seated, (*before, *won))
        events: list[Event] = [
            PlaceSettled(place, placing)
            for place, placing in enumerate(places.placings, start=1)
            if before[place - 1 : place] != (placing,)
        ]
        ties = self.places.ties
        if places.tied:
            throws: tuple[Throw, ...] = ()
            if not components.box:
                self.tiebreak, throws = roll_for_ice(places.tied, components.rules.die, components.chance)
            ties += (TieToPlay(len(places.placings) + 1, places.tied, throws, self.tiebreak),)
            events.append(ties[-1])
        self.places = places._replace(ties=ties)
        return events

    # Who plays when (rules 20, 30 and 31). With the box, the board decides who meets

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        tied = self.places.tied
        if not tied:
            # Games that could end the season come last, so that the others still count.
            return tuple(sorted(self.schedule.fixtures, key=self.could_end))
        if self.tiebreak:
            return (self.tiebreak,)
        return ((tied[0], tied[1]),) if len(tied) == 2 else ()

    @property
    def side_by_side(self) -> bool:
        """Tie-break games are always played one at a time."""
        return self.components.rules.side_by_side and not self.places.tied

    def on_offer(self, live: Collection[Pair[Seat]]) -> tuple[Pair[Seat], ...]:
        if not self.side_by_side:
            return () if live else self.fixtures[:1]
        games = []
        if not any(map(self.could_end, live)):
            busy = {seat for game in live for seat in game}
            for game in self.fixtures:
                if busy.isdisjoint(game) and not self.could_end(game):
                    games.append(game)
                    busy.update(game)
        return tuple(games) if games or live else self.fixtures[:1]

    @property
    def office_hour(self) -> bool:
        """Whether it is time to deal: between rounds, before a tie-break, or before a market may close."""
        if not (games := self.on_offer(())):
            return False
        if self.places.tied or not self.schedule.under_way:
            return True
        closing = self.components.rules.wins if self.deadline else self.components.rules.deadline_wins
        return any(self.standings.records[seat].wins == closing - 1 for game in games for seat in game)

    def check_start(self, seats: Pair[Seat], live: Collection[Pair[Seat]]) -> None:
        """The season must not go to whoever taps fastest, so a game that could end it is played alone."""
        self._require_clear_ice(seats, live)
        for home, away in live:
            if self.could_end((home, away)) and not self.components.box:
                why = N_(
                    "{gm} and {other} are playing a game that could end the season. No other starts beside "
                    "it."
                )
                raise Refusal("decider-under-way", why, gm=home, other=away)

    def check_result(self, winner: Seat, live: Collection[Pair[Seat]]) -> None:
        self._require_clear_ice([winner], live)

    def _require_clear_ice(self, winners: Iterable[Seat], live: Collection[Pair[Seat]]) -> None:
        if live and self.could_end(winners) and not self.components.box:
            home, away = next(iter(live))
            why = N_("That game could end the season, so it waits until {gm} and {other} have finished.")
            raise Refusal("decider-waits", why, gm=home, other=away)

    def _keep_schedule(self, *, reseated: bool = False) -> list[Event]:
        """Draw the next round once this one is played. Side by side, those behind catch up."""
        if self.components.box:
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

    # Who takes part (rules 21 and 22)

    def open(self) -> list[Event]:
        for seat in self.components.seated:
            self._found_franchise(seat)
        return self._keep_schedule()

    def admit(self, seat: Seat) -> list[Event]:
        """A newcomer has no wins and no cards."""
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
        """Their results stay in the table, and open places are settled afresh."""
        if self.places.tied:
            return self._settle_places()
        self.schedule = self.schedule.without(seat)
        return self._keep_schedule(reseated=True)

    def _found_franchise(self, seat: Seat) -> None:
        components, chance = self.components, self.components.chance
        if not components.box and not components.gms[seat].roster:
            if components.rules.even_rosters:
                components.sign(seat, even_roster(seat, chance))
            else:
                components.sign(seat, opening_roster(components.players, seat, chance))
        components.pay(seat, -components.rules.money)

    # Where the house rules come in

    def withdraw_prospects(self, seat: Seat) -> None:
        self.prospects = tuple(() if it == seat else shown for it, shown in enumerate(self.prospects))

    def _open_office(self) -> list[Event]:
        """A new round brings new prospects, another extra and, after the first, income."""
        self.extra_bought = frozenset()
        if self.components.rules.prospects:
            # For those who left too, who may be back before the round is out.
            self.prospects = tuple(map(self._draw_prospects, range(len(self.components.gms))))
        return pay_income(self.components) if self.standings.games else []

    def _draw_prospects(self, seat: Seat) -> Roster:
        components, records = self.components, self.standings.records
        behind = max(records[it].wins for it in components.seated) - records[seat].wins
        return draw_prospects(
            components.players, components.gms[seat].roster, behind, seat, components.chance
        )


@dataclass(frozen=True, slots=True)
class CardEarned(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} earns a secret card."), gm=self.seat), Tone.DETAIL)


@dataclass(frozen=True, slots=True)
class DeadlineFell(Event):
    seat: Seat
    wins: int

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        phrase = Plural("Trade deadline! {gm} has {n} win.", "Trade deadline! {gm} has {n} wins.")
        yield Line(say(phrase, gm=self.seat, n=self.wins), Tone.BANNER)
        yield Line(say(N_("No more deals between GMs. Drafts and buy-outs go on.")))


@dataclass(frozen=True, slots=True)
class SeasonEnded(Event):
    seat: Seat
    wins: int

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(
            say(N_("The season is over: {gm} has {wins} wins."), gm=self.seat, wins=self.wins), Tone.BANNER
        )
