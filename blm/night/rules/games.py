"""Starting a game, rolling its dice, or entering its result."""

from blm.cards.deck import FACE_DOWN
from blm.core.limits import MAX_SCORE
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.game.boxscore import BoxScore
from blm.game.game import face_off
from blm.night.events import Event, GameStarted, OvertimeRolled, PeriodScored
from blm.night.moves import Result, Roll, StartGame
from blm.night.rules import opening, phases
from blm.night.rules.checks import require_no_game, require_seated
from blm.night.state import STAGES, Phase, State


def check_result(state: State, move: Result) -> None:
    _check_meeting(state, move.seats)
    if not all(type(goals) is int and 0 <= goals <= MAX_SCORE for goals in move.score):
        raise Refusal("bad-score", limit=MAX_SCORE)
    if move.score[0] == move.score[1]:
        raise Refusal("no-draws")


def result(state: State, move: Result) -> list[Event]:
    seats = _home_first(state, move.seats)
    score = move.score if seats == move.seats else move.score[::-1]
    return phases.end_game(state, BoxScore(STAGES[state.phase], seats, score))


def check_start(state: State, move: StartGame) -> None:
    _check_meeting(state, move.seats)
    rules, stage = state.rules, STAGES[state.phase]
    if rules.box and (rules.cards_in(stage) or rules.plus50_in(stage)):
        for seat in move.seats:
            if seat not in state.rosters_entered:
                raise Refusal("roster-needed", gm=seat)


def start(state: State, move: StartGame) -> list[Event]:
    stage = STAGES[state.phase]
    seats = home, away = _home_first(state, move.seats)
    state.game = face_off(state.rules, stage, seats, (state.gms[home].roster, state.gms[away].roster))
    state.opening_hands = tuple(state.hands)
    series = state.bracket.series_of(home)
    return [GameStarted(stage, seats, series.next_game if series else 0)]


def check_roll(state: State, move: Roll) -> None:
    if (turn := state.turn) is not None:
        raise Refusal("window-open", gm=turn) if state.game else Refusal("draft-under-way", gm=turn)
    if not state.game and state.phase is not Phase.SETUP:
        raise Refusal("no-game")
    if move.dice is None:
        if state.rules.box:
            raise Refusal("box-rolls-its-own")
    elif not all(face in state.rules.die for face in move.dice):
        raise Refusal("not-a-face", choices=sorted(set(state.rules.die)))


def roll(state: State, move: Roll) -> list[Event]:
    before = state.game
    if before is None:
        return opening.roll_off(state, move.dice)
    game = state.game = before.after_roll(move.dice) if move.dice else before.after_throw(state.chance.roll)
    event = OvertimeRolled(game.seats, game.overtime_dice) if game.overtime_dice else PeriodScored(game)
    if not game.is_over:
        return [event]
    state.game = None
    # Rule 12: played cards go back before anyone draws.
    state.pile.put_under([FACE_DOWN if state.rules.box else played.card.id for played in game.played])
    return [event, *phases.end_game(state, game.box_score())]


def _check_meeting(state: State, seats: Pair[Seat]) -> None:
    require_no_game(state)
    if state.phase is Phase.SETUP:
        raise Refusal("draft-under-way", gm=state.picks[0]) if state.picks else Refusal("roll-off-first")
    require_seated(state, *seats)
    if state.phase is Phase.TIEBREAK and not set(seats) <= set(state.places.tied):
        raise Refusal("only-the-tied", gms=state.places.tied)
    if state.bracket.series:
        series = state.bracket.series_of(seats[0])
        if series is None or seats[1] not in series.seats:
            home, away = state.bracket.under_way[0].fixture
            raise Refusal("no-such-series", gm=home, other=away)


def _home_first(state: State, seats: Pair[Seat]) -> Pair[Seat]:
    """In a series the home pattern decides; elsewhere the first named is home."""
    series = state.bracket.series_of(seats[0])
    return series.fixture if series else seats
