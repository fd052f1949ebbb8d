"""Starting a game, rolling its dice, abandoning it, or entering its result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from blm.core.events import Event
from blm.core.limits import MAX_SCORE
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.game.boxscore import BoxScore
from blm.game.events import GameStarted, OvertimeRolled, PeriodScored
from blm.game.game import Game, face_off
from blm.night.moves.base import Area, Move, SeatMove, Words
from blm.night.notation import NameOf, SeatOf, read_number, seat_unless_a_number
from blm.night.state import STAGES, Phase, State, Stint


@dataclass(frozen=True, slots=True)
class Meeting(Move):
    """A move that puts two GMs on the ice."""

    area = Area.ICE
    seats: Pair[Seat]

    @property
    def concerns(self) -> Pair[Seat]:
        return self.seats

    def check_meeting(self, state: State) -> None:
        state.require_off_the_ice(*self.seats)
        if state.phase is Phase.SETUP:
            picker = state.turn_in(None)
            raise Refusal("roll-off-first") if picker is None else Refusal("draft-under-way", gm=picker)
        state.require_seated(*self.seats)
        state.competition.check_meeting(self.seats)

    def home_first(self, state: State) -> Pair[Seat]:
        """In a series the home pattern decides; elsewhere the first named is home."""
        series = state.playoffs.bracket.series_of(self.seats[0])
        return series.fixture if series else self.seats


@dataclass(frozen=True, slots=True)
class Result(Meeting):
    """A whole game, by its final score."""

    verbs = ("result",)
    score: Pair[int]

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, home, scored, away, allowed]:
                return cls((seat_of(home), seat_of(away)), (read_number(scored), read_number(allowed)))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "result", name(self.seats[0]), self.score[0], name(self.seats[1]), self.score[1]

    def check(self, state: State) -> None:
        if (game := state.game_of(self.seats[0])) and set(game.seats) == set(self.seats):
            refusal = Refusal("game-under-way", gm=game.seats[0], other=game.seats[1])
            raise state.components.with_way_out(refusal, Refusal("abandon-for-a-result", gm=game.seats[0]))
        self.check_meeting(state)
        _require_goals(self.score)
        if self.score[0] == self.score[1]:
            raise Refusal("no-draws")
        if state.live and state.in_season:
            state.season.check_result(self.seats[self.score[1] > self.score[0]], state.live)

    def change(self, state: State) -> list[Event]:
        seats = self.home_first(state)
        score = self.score if seats == self.seats else self.score[::-1]
        return state.finish(BoxScore(STAGES[state.phase], seats, score))


@dataclass(frozen=True, slots=True)
class StartGame(Meeting):
    verbs = ("game",)

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls((seat_of(words[1]), seat_of(words[2]))) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "game", *map(name, self.seats)

    def check(self, state: State) -> None:
        self.check_meeting(state)
        if state.live and state.in_season:
            state.season.check_start(self.seats, state.live)
        if state.rosters_count:
            for seat in self.seats:
                state.components.require_roster(seat)

    def change(self, state: State) -> list[Event]:
        components, stage = state.components, STAGES[state.phase]
        seats = home, away = self.home_first(state)
        rosters = components.gms[home].roster, components.gms[away].roster
        state.live[seats] = face_off(components.rules, stage, seats, rosters)
        for seat in seats:
            state.stints[seat] = Stint(seats, components.hands[seat])
        series = state.playoffs.bracket.series_of(home)
        return [GameStarted(stage, seats, series.next_game if series else 0)]


@dataclass(frozen=True, slots=True)
class Roll(Move):
    """For a period, for overtime, or for first place in the final alone."""

    verbs = ("roll",)
    area = Area.ICE
    stays_in_its_game = True
    dice: Pair[int] | None = None
    """None lets the program roll."""
    seat: Seat | None = None
    """Either coach of the game meant. With one game under way, there is no need to say."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_]:
                return cls()
            case [_, home, away]:
                return cls((read_number(home), read_number(away)))
            case [_, gm] if (seat := seat_unless_a_number(gm, seat_of)) is not None:
                return cls(None, seat)
            case [_, gm, home, away] if (seat := seat_unless_a_number(gm, seat_of)) is not None:
                return cls((read_number(home), read_number(away)), seat)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "roll", *map(name, self.concerns or ()), *(self.dice or ())

    @property
    def concerns(self) -> tuple[Seat] | None:
        return None if self.seat is None else (self.seat,)

    def check(self, state: State) -> None:
        if self.seat is None and len(state.live) > 1:
            raise Refusal("say-which-game", gms=[home for home, _ in state.live])
        if self.seat is not None and state.live:
            state.require_game_of(self.seat)
        game, components = state.game_seen_by(self.seat), state.components
        if (turn := state.turn_in(game)) is not None:
            raise Refusal("window-open", gm=turn) if game else Refusal("draft-under-way", gm=turn)
        if not game and state.phase is not Phase.SETUP:
            raise Refusal("no-game")
        if self.dice is None:
            if not components.handles.dice:
                raise Refusal("box-rolls-its-own")
        elif not all(face in components.rules.die for face in self.dice):
            refusal = Refusal("not-a-face", choices=sorted(set(components.rules.die)))
            raise components.with_way_out(refusal, Refusal("change-the-die"))

    def change(self, state: State) -> list[Event]:
        before, components = state.game_seen_by(self.seat), state.components
        if before is None:
            return state.after(state.playoffs.roll_off(self.dice))
        game = before.after_roll(self.dice) if self.dice else before.after_throw(components.chance.roll)
        return _move_on(state, game)


@dataclass(frozen=True, slots=True)
class Totals(Move):
    """A period as the table scored it, whatever dice and cards went into it."""

    verbs = ("period",)
    area = Area.ICE
    seats: Pair[Seat]
    goals: Pair[int]

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        result = Result.read(words, seat_of)
        return cls(result.seats, result.score) if result else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "period", name(self.seats[0]), self.goals[0], name(self.seats[1]), self.goals[1]

    @property
    def concerns(self) -> Pair[Seat]:
        return self.seats

    def home_first(self, game: Game) -> Pair[int]:
        return self.goals if self.seats == game.seats else self.goals[::-1]

    def check(self, state: State) -> None:
        if state.components.handles.dice:
            raise Refusal("box-only")
        game = state.require_game_of(self.seats[0])
        if self.seats not in (game.seats, game.seats[::-1]):
            raise Refusal("another-game", gm=game.seats[0], other=game.seats[1])
        if game.regulation_over:
            raise Refusal("overtime-is-dice")
        if game.turn is not None:
            raise Refusal("window-open", gm=game.turn)
        _require_goals(self.goals)

    def change(self, state: State) -> list[Event]:
        game = state.require_game_of(self.seats[0])
        return _move_on(state, game.after_totals(self.home_first(game)))


@dataclass(frozen=True, slots=True)
class Abandon(SeatMove):
    """Rule 32, for that seat's game."""

    verbs = ("abandon",)
    area = Area.ICE

    def check(self, state: State) -> None:
        game = state.require_game_of(self.seat)
        drawn = any(state.stints[seat].drawn for seat in game.seats)
        if state.components.handles.dice and (game.periods or drawn):
            raise Refusal("too-late-to-abandon")

    def change(self, state: State) -> list[Event]:
        return [state.abandon(state.require_game_of(self.seat))]


def _require_goals(score: Pair[int]) -> None:
    if not all(type(goals) is int and 0 <= goals <= MAX_SCORE for goals in score):
        raise Refusal("bad-score", limit=MAX_SCORE)


def _move_on(state: State, game: Game) -> list[Event]:
    """To where a period or a roll in overtime has brought that game."""
    seats, components = game.seats, state.components
    state.live[seats] = game
    event = OvertimeRolled(seats, game.overtime_dice) if game.overtime_dice else PeriodScored(game)
    if not game.is_over:
        return [event]
    del state.live[seats]
    # Rule 12: played cards go back before anyone draws.
    components.pile.put_under([components.as_held(played.card.id) for played in game.played])
    return [event, *state.finish(game.box_score())]
