"""What follows a game: cards won, the deadline, places, the hand-over and the Cup."""

from collections.abc import Sequence

from blm.core.rules import Mode, Stage
from blm.core.seats import Pair, Seat
from blm.cup.bracket import HAND_OVER_DRAWS, OPENING_HAND, REDEAL, draw_bracket
from blm.cup.series import Series
from blm.game.boxscore import BoxScore
from blm.night.events import (
    CardEarned,
    CupWon,
    DeadlineFell,
    Event,
    GameEnded,
    HandedOver,
    HandsDealt,
    PileEmpty,
    PlaceSettled,
    RoundDrawn,
    SeasonEnded,
    SeriesMoved,
    SeriesOpened,
    TieToPlay,
)
from blm.night.state import Phase, State
from blm.season.ties import Placing, Step, Throw, fill_places, roll_for_ice


def end_game(state: State, game: BoxScore) -> list[Event]:
    state.games += (game,)
    if game.stage is Stage.SEASON:
        events = _after_season_game(state, game)
    elif game.stage is Stage.TIEBREAK:
        figures = game.goals_of(game.winner), game.goals_of(game.loser)
        events = settle_places(state, [Placing(game.winner, Step.GAME, game.loser, figures)])
    else:
        events = _after_playoff_game(state, game)
    return [GameEnded(game), *events]


def _after_season_game(state: State, game: BoxScore) -> list[Event]:
    """Rules 16, 18 and 19."""
    winner, trading = game.winner, not state.deadline
    state.standings = state.standings.after(game)
    state.schedule = state.schedule.after(game.seats)
    events: list[Event] = [CardEarned(winner) if state.draw(winner, 1) else PileEmpty(winner)]
    wins = state.standings.records[winner].wins
    if trading and state.deadline:
        events.append(DeadlineFell(winner, wins))
    if wins == state.rules.wins:
        return [*events, SeasonEnded(winner, wins), *settle_places(state)]
    return events + keep_schedule(state)


def keep_schedule(state: State) -> list[Event]:
    """Draw the next round once this one is played. With the box, the board decides who meets."""
    if state.rules.box or state.schedule.fixtures:
        return []
    schedule = state.schedule = state.schedule.next_round(state.seated, state.chance)
    byes = tuple(seat for seat in state.seated if not any(seat in game for game in schedule.fixtures))
    return [RoundDrawn(schedule.round, schedule.fixtures, byes)]


def settle_places(state: State, won: Sequence[Placing] = ()) -> list[Event]:
    """Fill every place that needs no game, then go on to a tie-break or to the playoffs."""
    before = state.places.placings
    places = state.places = fill_places(state.standings, state.rules, state.seated, (*before, *won))
    events: list[Event] = [
        PlaceSettled(place, placing)
        for place, placing in enumerate(places.placings, start=1)
        if before[place - 1 : place] != (placing,)
    ]
    if not places.tied:
        state.bracket = draw_bracket(places.seeds, state.rules)
        return [*events, *map(SeriesOpened, state.bracket.series), *advance_playoffs(state)]
    state.phase = Phase.TIEBREAK
    throws: tuple[Throw, ...] = ()
    if not state.rules.box:
        state.tiebreak, throws = roll_for_ice(places.tied, state.rules.die, state.chance)
    return [*events, TieToPlay(len(places.placings) + 1, places.tied, throws)]


def _after_playoff_game(state: State, game: BoxScore) -> list[Event]:
    series = state.bracket.series_of(game.winner)
    assert series is not None
    events = move_series(state, series.after_win(game.winner))
    if game.stage is Stage.FINAL and state.phase is Phase.FINAL and not state.rules.keep_hands:
        events.append(_redeal(state, game))
    return events


def move_series(state: State, series: Series) -> list[Event]:
    state.bracket = state.bracket.with_series(series)
    return [SeriesMoved(series), *advance_playoffs(state)]


def advance_playoffs(state: State) -> list[Event]:
    """The one way into the final, from a season, from semi-finals or from the stand-alone draft."""
    if (champion := state.bracket.champion) is not None:
        state.phase = Phase.OVER
        return [CupWon(champion)]
    if state.bracket.final:
        return []
    finalists = state.bracket.finalists
    if finalists is None:
        state.phase = Phase.SEMIFINALS
        return []
    state.phase = Phase.FINAL
    final = Series(Stage.FINAL, finalists, state.rules.series_wins)
    state.bracket = state.bracket.with_series(final)
    for seat in finalists:
        if state.gms[seat].left:
            return move_series(state, final.after_forfeit(seat))
    deal = _hand_over if state.setup.mode is Mode.LEAGUE else _deal_opening_hands
    return [deal(state, finalists), SeriesOpened(final)]


def _hand_over(state: State, finalists: Pair[Seat]) -> Event:
    """Rule 28."""
    returned = sum(state.return_hand(seat) for seat in state.seated if seat not in finalists)
    state.pile.shuffle()
    return HandedOver(finalists, returned, _deal(state, finalists, HAND_OVER_DRAWS))


def _deal_opening_hands(state: State, finalists: Pair[Seat]) -> Event:
    first, second = (0 if seat in state.setup.hands else OPENING_HAND for seat in finalists)
    _deal(state, finalists, (first, second))
    held = len(state.hands[finalists[0]]), len(state.hands[finalists[1]])
    return HandsDealt(finalists, held, gathered=False)


def _redeal(state: State, game: BoxScore) -> Event:
    """Rule 14."""
    seats = game.winner, game.loser
    for seat in seats:
        state.return_hand(seat)
    state.pile.shuffle()
    return HandsDealt(seats, _deal(state, seats, REDEAL), gathered=True)


def _deal(state: State, seats: Pair[Seat], counts: Pair[int]) -> Pair[int]:
    return state.draw(seats[0], counts[0]), state.draw(seats[1], counts[1])
