"""What has the stage, and the one line under it that says what the night is waiting for."""

from typing import NamedTuple

from blm.boards import situation
from blm.boards.goals import Chapter
from blm.boards.night import NightBoards
from blm.boards.scoreboard import Scoreboard
from blm.core.limits import MAX_GMS
from blm.core.phrases import N_, Plural
from blm.core.seats import AWAY, HOME
from blm.core.voice import Voice
from blm.language.problems.explain import explain
from blm.night.agenda import Kind
from blm.night.state import Phase
from blm.table.snapshot import Snapshot

_TILES = MAX_GMS // 2
_STEPS_IN_VIEW = 7


class Scene(NamedTuple):
    """What the stage shows."""

    name: str
    """`invitation`, `line-ups`, `games` or `cup`."""
    feature: Scoreboard | None = None
    """The game that is shown large."""
    tiles: tuple[Scoreboard, ...] = ()

    @property
    def is_whole(self) -> bool:
        """Whether the feature has room to show its cards and how its goals were made."""
        return self.name == "games" and len(self.tiles) < 4

    @property
    def is_all_dice(self) -> bool:
        """Whether the feature has none of that to show."""
        assert self.feature
        has_steps = any(
            it.steps and it.die is not None for period in self.feature.periods for it in period.sums
        )
        return not has_steps and all(it.cards is None and not it.adjusted for it in self.feature.sides)

    @property
    def periods(self) -> list[Chapter]:
        """Those of the feature to explain. Earlier ones give way to live cards, or when they are long."""
        assert self.feature
        periods = self.feature.periods
        steps = max(sum(1 + len(period.sums[side].steps) for period in periods) for side in (HOME, AWAY))
        return periods[-1:] if steps > _STEPS_IN_VIEW or self.feature.laid else periods


def scene_of(seen: Snapshot, boards: NightBoards) -> Scene:
    view = seen.view
    if view.live:
        return _under_way(boards)
    last = boards.finished(boards.latest_result) if view.games else None
    if view.champion is not None:
        return Scene("cup", last)
    if not last and view.bracket.seeds:
        return Scene("line-ups")
    if not last and (seen.without_phones or not view.fixtures):
        return Scene("invitation")
    if not view.fixtures:
        # Beside the box the table makes its own pairs, so there are only results to show.
        earlier = range(len(view.games) - 1, 0, -1)
        return Scene("games", last, tuple(map(boards.finished, earlier[:_TILES])))
    if view.bracket.final and last and last.periods:
        return Scene("games", last)
    games = boards.fixtures[:_TILES]
    return Scene("games", last, _by_seat(games) if view.rules.side_by_side else tuple(games))


def _under_way(boards: NightBoards) -> Scene:
    view, games = boards.view, boards.live
    deciders = [it for it in games if not set(it.seats).isdisjoint(view.can_end_season)]
    if len(deciders) == 1:
        # Only beside the box can other games go on during this one.
        return Scene("games", deciders[0], tuple(it for it in games if it is not deciders[0]))
    if view.phase is Phase.SEASON and view.rules.side_by_side:
        games += _rest_of_the_round(boards)
    if len(games) == 1:
        return Scene("games", games[0])
    return Scene("games", tiles=_by_seat(games))


def _by_seat(games: list[Scoreboard]) -> tuple[Scoreboard, ...]:
    """So that a game keeps its place from before its face-off until after its last roll."""
    return tuple(sorted(games, key=lambda game: min(game.seats)))


def _rest_of_the_round(boards: NightBoards) -> list[Scoreboard]:
    """For those who are not on the ice: their next game, or else the one that they have just played."""
    view, games = boards.view, []
    shown = {seat for game in view.live for seat in game.seats}
    for seats in view.fixtures:
        if shown.isdisjoint(seats):
            shown.update(seats)
            games.append(boards.to_come(seats))
    for number in range(len(view.games), 0, -1)[:_TILES]:
        seats = view.games[number - 1].seats
        if shown.isdisjoint(seats):
            games.append(boards.finished(number))
        shown.update(seats)
    return games[: _TILES - len(view.live)]


def cue_under(seen: Snapshot, scene: Scene, say: Voice) -> str:
    """The line under the stage, which says what the night is waiting for."""
    view, feature = seen.view, scene.feature
    if view.live and not feature:
        if held := next((it.held for it in seen.awaited if it.held), None):
            return explain(held, say)
        return say(Plural("{n} game under way", "{n} games under way"), n=len(view.live))
    if view.office_hour and not view.box and scene.tiles:
        if view.deadline:
            return say(N_("Front office: draft before the next game"))
        return say(N_("Front office: draft and trade before the next game"))
    awaited = next((it for it in seen.awaited if feature and it.game == feature.seats), seen.awaited[0])
    if awaited.held:
        return explain(awaited.held, say)
    due = [seat for seat in awaited.game or () if seat in view.rosters_due]
    if due and awaited.kind is Kind.GAME:
        return say(N_("Enter a roster or a result for the next game: {gms}"), gms=due)
    return situation.awaited_text(awaited, say)
