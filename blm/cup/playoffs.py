"""The playoffs, from their seeds to the Cup (rules 13 to 15 and 27 to 29)."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from blm.components.base import Components
from blm.core.events import Event
from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat
from blm.cup.bracket import Bracket, draw_bracket
from blm.cup.draft import NO_DRAFT, BlindDraft, draw_starters, roll_off
from blm.cup.events import CupWon, DraftPassed, HandedOver, HandsDealt, SeriesMoved, SeriesOpened
from blm.cup.series import Series
from blm.game.boxscore import BoxScore

_NO_BRACKET = Bracket()


@dataclass(slots=True, repr=False)
class Playoffs:
    """Opens on a season's seeds, or finds its own by a roll-off and a draft."""

    components: Components
    to_be_dealt: tuple[Seat, ...] | None
    """In the final alone, who needs an opening hand. After a season, hands are brought along."""
    bracket: Bracket = _NO_BRACKET
    draft: BlindDraft = NO_DRAFT

    def copy(self, components: Components) -> "Playoffs":
        return replace(self, components=components)

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        return tuple([series.fixture for series in self.bracket.under_way])

    @property
    def side_by_side(self) -> bool:
        return self.components.rules.side_by_side

    def on_offer(self, live: Collection[Pair[Seat]]) -> tuple[Pair[Seat], ...]:
        """Semi-finals may be played in any interleaving."""
        if live and not self.side_by_side:
            return ()
        return tuple([game for game in self.fixtures if game not in live])

    def open(self, seeds: tuple[Seat, ...]) -> list[Event]:
        self.bracket = draw_bracket(seeds, self.components.rules)
        return [*map(SeriesOpened, self.bracket.series), *self._advance()]

    def roll_off(self, typed: Pair[int] | None) -> list[Event]:
        rolls = roll_off(self.components, typed)
        if (first := rolls[-1].first) is None:
            return [*rolls]
        lineups: list[Event] = []
        if self.components.handles.players:
            self.draft, lineups = draw_starters(self.components, (first, 1 - first))
        return [*rolls, *lineups, *self.open((first, 1 - first))]

    def pick(self, position: Position) -> list[Event]:
        self.draft, drafted = self.draft.after_pick(self.components, position)
        return [drafted, *self._advance()]

    def give_up_picks(self, seat: Seat) -> list[Event]:
        self.draft = self.draft.without(seat)
        return [DraftPassed(seat), *self._advance()]

    def check_meeting(self, seats: Pair[Seat]) -> None:
        series = self.bracket.series_of(seats[0])
        if series is None or seats[1] not in series.seats:
            home, away = self.fixtures[0]
            raise Refusal("no-such-series", gm=home, other=away)

    def check_length(self, stage: Stage, wins: int) -> None:
        """Rule 34: every such series is still to be won on the ice."""
        for series in self.bracket.series:
            if series.stage is stage and series.winner is not None:
                raise Refusal("series-decided", gm=series.winner)
            if series.stage is stage and wins <= (most := max(series.wins)):
                raise Refusal("already-reached", gm=series.seats[series.wins.index(most)], n=most)

    def set_length(self, stage: Stage, wins: int) -> None:
        for series in self.bracket.series:
            if series.stage is stage:
                self.bracket = self.bracket.with_series(series._replace(wins_needed=wins))

    def record(self, game: BoxScore) -> list[Event]:
        series = self.bracket.series_of(game.winner)
        assert series is not None
        series = series.after_win(game.winner)
        events = self._move_series(series)
        if series.stage is Stage.FINAL and series.winner is None and not self.components.rules.keep_hands:
            events.append(self._redeal(game))
        return events

    def withdraw(self, seat: Seat) -> list[Event]:
        """Rule 22: their series is forfeited, under way or to come."""
        self.draft = NO_DRAFT
        series = self.bracket.series_of(seat)
        return self._move_series(series.after_forfeit(seat)) if series else self._advance()

    def _move_series(self, series: Series) -> list[Event]:
        self.bracket = self.bracket.with_series(series)
        return [SeriesMoved(series), *self._advance()]

    def _advance(self) -> list[Event]:
        """The one way into the final, from a season, from semi-finals or from the draft."""
        if (champion := self.bracket.champion) is not None:
            return [CupWon(champion)]
        if self.draft.picks or self.bracket.final or (finalists := self.bracket.finalists) is None:
            return []
        final = Series(Stage.FINAL, finalists, self.components.rules.series_wins)
        self.bracket = self.bracket.with_series(final)
        for seat in finalists:
            if self.components.gms[seat].left:
                return self._move_series(final.after_forfeit(seat))
        return [self._first_hands(finalists), SeriesOpened(final)]

    def _first_hands(self, finalists: Pair[Seat]) -> Event:
        """Rule 28 after a season, and rule 15 without one."""
        components = self.components
        if self.to_be_dealt is None:
            returned = sum(components.return_hand(it) for it in components.seated if it not in finalists)
            components.pile.shuffle()
            return HandedOver(finalists, returned, self._deal(finalists, components.rules.handover))
        first, second = (components.rules.hand if seat in self.to_be_dealt else 0 for seat in finalists)
        self._deal(finalists, (first, second))
        held = len(components.hands[finalists[0]]), len(components.hands[finalists[1]])
        return HandsDealt(finalists, held, gathered=False)

    def _redeal(self, game: BoxScore) -> Event:
        """Rule 14."""
        seats = game.winner, game.loser
        for seat in seats:
            self.components.return_hand(seat)
        self.components.pile.shuffle()
        return HandsDealt(seats, self._deal(seats, self.components.rules.redeal), gathered=True)

    def _deal(self, seats: Pair[Seat], counts: Pair[int]) -> Pair[int]:
        return self.components.draw(seats[0], counts[0]), self.components.draw(seats[1], counts[1])
