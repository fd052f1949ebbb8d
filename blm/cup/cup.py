"""The playoffs, from their seeds to the Cup (rules 13, 14 and 27 to 29)."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.cup.series import Bracket, Series, SeriesMoved, SeriesOpened, draw_bracket
from blm.game.components import Components
from blm.game.game import BoxScore
from blm.game.rink import Competition, Seed

CUP_WON = N_("{gm} wins the Cup!")


@dataclass(slots=True, repr=False)
class Cup(Competition):
    """The semi-finals, if any, and the final. It starts from seeds, wherever they come from."""

    components: Components
    bracket: Bracket
    rewards_the_season: bool
    """Whether the finalists draw cards for their places (rule 28)."""

    @classmethod
    def after_season(cls, seeds: Sequence[Seed], components: Components) -> "Cup":
        return cls(components, _seat_seeds(seeds, components), rewards_the_season=True)

    @classmethod
    def from_draft(cls, seeds: Sequence[Seed], components: Components) -> "Cup":
        return cls(components, _seat_seeds(seeds, components), rewards_the_season=False)

    def open(self) -> list[Event]:
        return [*map(SeriesOpened, self.bracket.series), *self._advance()]

    @property
    def stage(self) -> Stage:
        return Stage.FINAL if self.bracket.final else Stage.SEMIFINAL

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        return tuple(series.fixture for series in self.bracket.under_way)

    @property
    def side_by_side(self) -> bool:
        return self.components.rules.side_by_side

    def on_offer(self, live: Collection[Pair[Seat]]) -> tuple[Pair[Seat], ...]:
        """Semi-finals may be played in any interleaving."""
        if live and not self.side_by_side:
            return ()
        return tuple(game for game in self.fixtures if game not in live)

    def check_meeting(self, seats: Pair[Seat]) -> None:
        series = self.bracket.series_of(seats[0])
        if series is None or seats[1] not in series.seats:
            home, away = self.fixtures[0]
            why = N_("Those two have no series to play. Next up: {gm} and {other}.")
            raise Refusal("no-such-series", why, gm=home, other=away)

    def home_first(self, seats: Pair[Seat]) -> Pair[Seat]:
        return self._series_of(seats[0]).fixture

    def game_number(self, seats: Pair[Seat]) -> int:
        return self._series_of(seats[0]).next_game

    def record(self, game: BoxScore) -> list[Event]:
        series = self._series_of(game.winner).after_win(game.winner)
        events = self._move_series(series)
        if series.stage is Stage.FINAL and series.winner is None and not self.components.rules.keep_hands:
            events.append(self._redeal(game))
        return events

    def withdraw(self, seat: Seat) -> list[Event]:
        """Their series is forfeited, under way or to come."""
        series = self.bracket.series_of(seat)
        return self._move_series(series.after_forfeit(seat)) if series else []

    def set_length(self, stage: Stage, wins: int) -> None:
        for series in self.bracket.series:
            if series.stage is stage:
                self.bracket = self.bracket.with_series(series._replace(wins_needed=wins))

    def _series_of(self, seat: Seat) -> Series:
        series = self.bracket.series_of(seat)
        assert series is not None
        return series

    def _move_series(self, series: Series) -> list[Event]:
        self.bracket = self.bracket.with_series(series)
        return [SeriesMoved(series), *self._advance()]

    def _advance(self) -> list[Event]:
        """Open the final once the finalists are known, and award the Cup once it is won."""
        if (champion := self.bracket.champion) is not None:
            return [CupWon(champion)]
        if self.bracket.final or (finalists := self.bracket.finalists) is None:
            return []
        final = Series(Stage.FINAL, finalists, self.components.rules.series_wins)
        self.bracket = self.bracket.with_series(final)
        for seat in finalists:
            if self.components.gms[seat].left:
                return self._move_series(final.after_forfeit(seat))
        rewards = [self._reward(finalists)] if self.rewards_the_season else []
        return [*rewards, SeriesOpened(final)]

    def _reward(self, finalists: Pair[Seat]) -> Event:
        """Rule 28: the others' cards go back to the pile, then first place draws two and second one."""
        components = self.components
        returned = sum(components.return_hand(it) for it in components.seated if it not in finalists)
        return HandedOver(finalists, returned, self._deal(finalists, components.rules.handover))

    def _redeal(self, game: BoxScore) -> Event:
        """Rule 14: all cards are gathered, then the winner draws seven and the loser six."""
        seats = game.winner, game.loser
        for seat in seats:
            self.components.return_hand(seat)
        return HandsDealt(seats, self._deal(seats, self.components.rules.redeal), gathered=True)

    def _deal(self, seats: Pair[Seat], counts: Pair[int]) -> Pair[int]:
        self.components.pile.shuffle()
        return self.components.draw(seats[0], counts[0]), self.components.draw(seats[1], counts[1])


def _seat_seeds(seeds: Sequence[Seed], components: Components) -> Bracket:
    """Rule 29: each plays with the roster and the cards that they bring."""
    for seat, roster, hand in seeds:
        components.sign(seat, roster)
        components.hands[seat] = hand
    return draw_bracket(tuple(seed.seat for seed in seeds), components.rules)


@dataclass(frozen=True, slots=True)
class HandedOver(Event):
    finalists: Pair[Seat]
    returned: int
    drawn: Pair[int]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        (first, second), (ours, theirs) = self.finalists, self.drawn
        phrase = N_("The others' cards go back to the pile. {gm} draws {ours}, {other} draws {theirs}.")
        yield Line(say(phrase, gm=first, other=second, ours=ours, theirs=theirs))


@dataclass(frozen=True, slots=True)
class HandsDealt(Event):
    seats: Pair[Seat]
    counts: Pair[int]
    gathered: bool

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        (first, second), (ours, theirs) = self.seats, self.counts
        if self.gathered:
            phrase = N_("All cards are gathered and shuffled. {gm} draws {ours}, {other} draws {theirs}.")
        else:
            phrase = N_("The cards are dealt: {ours} to {gm}, {theirs} to {other}.")
        yield Line(say(phrase, gm=first, other=second, ours=ours, theirs=theirs))


@dataclass(frozen=True, slots=True)
class CupWon(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(CUP_WON, gm=self.seat), Tone.BANNER)
