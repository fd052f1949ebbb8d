"""What has the stage, and the one line under it that says what the night is waiting for."""

from typing import NamedTuple

from blm.boards import situation
from blm.core.limits import MAX_GMS
from blm.core.voice import Voice
from blm.game.game import BoxScore
from blm.language.problems.explain import explain
from blm.night.agenda import Kind
from blm.night.state import Phase
from blm.night.view import View
from blm.table.snapshot import Snapshot
from blm.web.screen import words
from blm.web.screen.boards import Board, finished_board, live_board, next_board

_TILES = MAX_GMS // 2


class Stage(NamedTuple):
    scene: str
    """`invitation`, `line-ups`, `games` or `cup`."""
    feature: Board | None = None
    """The game that is shown large."""
    tiles: tuple[Board, ...] = ()


def stage_of(seen: Snapshot, voice: Voice) -> Stage:
    view = seen.view
    if view.live:
        return _under_way(view, voice)
    last = finished_board(_last_worth_showing(view), voice) if view.games else None
    if view.champion is not None:
        return Stage("cup", last)
    if not last and view.bracket.seeds:
        return Stage("line-ups")
    if not last and (seen.without_phones or not view.fixtures):
        return Stage("invitation")
    if not view.fixtures:
        # Beside the box the table makes its own pairs, so there are only results to show.
        return Stage("games", last, tuple(finished_board(it, voice) for it in view.games[-2::-1][:_TILES]))
    if view.bracket.final and last and last.periods:
        return Stage("games", last)
    games = [next_board(it, view, voice) for it in view.fixtures[:_TILES]]
    return Stage("games", last, _by_seat(games) if view.rules.side_by_side else tuple(games))


def cue_of(seen: Snapshot, stage: Stage, voice: Voice) -> str:
    view, feature = seen.view, stage.feature
    if view.live and not feature:
        held = next((it.held for it in seen.awaited if it.held), None)
        return explain(held, voice) if held else voice(words.GAMES_UNDER_WAY, n=len(view.live))
    if view.office_hour and not view.box and stage.tiles:
        return voice(words.LEAGUE_OFFICE_HOUR if view.deadline else words.OFFICE_HOUR)
    awaited = next((it for it in seen.awaited if feature and it.game == feature.seats), seen.awaited[0])
    if awaited.held:
        return explain(awaited.held, voice)
    due = [seat for seat in awaited.game or () if seat in view.rosters_due]
    if due and awaited.kind is Kind.GAME:
        return voice(words.ROSTERS_DUE, gms=due)
    return situation.awaited_text(awaited, voice)


def _under_way(view: View, voice: Voice) -> Stage:
    boards = [live_board(game, view, voice) for game in view.live]
    deciders = [it for it in boards if not set(it.seats).isdisjoint(view.can_end_season)]
    if len(deciders) == 1:
        # Only beside the box can other games go on during this one.
        return Stage("games", deciders[0], tuple(it for it in boards if it is not deciders[0]))
    if view.phase is Phase.SEASON and view.rules.side_by_side:
        boards += _rest_of_the_round(view, voice)
    if len(boards) == 1:
        return Stage("games", boards[0])
    return Stage("games", tiles=_by_seat(boards))


def _by_seat(boards: list[Board]) -> tuple[Board, ...]:
    """So that a game keeps its place from before its face-off until after its last roll."""
    return tuple(sorted(boards, key=lambda board: min(board.seats)))


def _rest_of_the_round(view: View, voice: Voice) -> list[Board]:
    """For those who are not on the ice: their next game, or else the one that they have just played."""
    shown = {seat for game in view.live for seat in game.seats}
    boards = []
    for seats in view.fixtures:
        if shown.isdisjoint(seats):
            shown.update(seats)
            boards.append(next_board(seats, view, voice))
    for game in reversed(view.games[-_TILES:]):
        if shown.isdisjoint(game.seats):
            boards.append(finished_board(game, voice))
        shown.update(game.seats)
    return boards[: _TILES - len(view.live)]


def _last_worth_showing(view: View) -> BoxScore:
    """Bots may play straight after a person's last roll, and must not sweep it off the screen."""
    people, last = set(view.people), view.games[-1]
    recent = (game for game in reversed(view.games) if game.stage is last.stage)
    return next((game for game in recent if people.intersection(game.seats)), last)
