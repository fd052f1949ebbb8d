"""The shared screen: what has the stage, what the night is waiting for, and what deserves a spotlight."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.boards import situation
from blm.boards.badges import Badge
from blm.boards.calls import splits_of
from blm.boards.explain import explain_on_a_page
from blm.boards.goals import Chapter
from blm.boards.night import NightBoards
from blm.boards.scoreboard import Scoreboard
from blm.boards.series import SeriesBoard
from blm.boards.waiting import hold_up_text, unready_text
from blm.bots.advice import swings
from blm.core.limits import MAX_GMS
from blm.core.phrases import N_, Plural
from blm.core.rules import Mode
from blm.core.seats import AWAY, HOME
from blm.core.voice import Voice
from blm.game.game import Game
from blm.night.agenda import Kind
from blm.night.state import PHASES, Phase
from blm.reports.highlights import highlights_of
from blm.table.calls import Tally
from blm.table.offers import offer_text
from blm.table.roles import ROOM
from blm.table.snapshot import Snapshot
from blm.web.drawing import render
from blm.web.site import ServedNight
from blm.web.sounds import sounds_of

_LINES_OF_NEWS = 5
_CHANGES_HEARD = 6
"""Several may come between one drawing and the next."""
_OFFERS_SHOWN = 3
_CALLERS_AT_THE_END = 3
_TILES = MAX_GMS // 2
_STEPS_IN_VIEW = 7
_BIG_SWING = 2.5
"""In goals, on average over the rest of the game."""


def draw_screen(served: ServedNight) -> str:
    with served.table.locked():
        seen, boards = served.table.snapshot(ROOM), served.boards(Voice(served.lang, shortens=True))
        news = served.broadcast.play_by_play(served.lang, _LINES_OF_NEWS, shortens=True)
        changes = served.broadcast.latest(_CHANGES_HEARD)
    view, say, scene = seen.view, boards.say, scene_of(seen, boards)
    highlights = highlights_of(view, say) if scene.name == "cup" else []
    callers = _leading_callers(seen) if highlights else seen.calls.tallies(view)
    return render(
        "screen/screen.html",
        say=say,
        seen=seen,
        view=view,
        boards=boards,
        terms=situation.terms_of_the_phase(view, say),
        scene=scene,
        cue=cue_under(seen, scene, say) if seen.awaited else "",
        # Those who have left come last, and give up their rows to those who have joined.
        rows=boards.standings.rows[:MAX_GMS],
        offers=[(it.id, offer_text(it.trade, say)) for it in seen.offers[-_OFFERS_SHOWN:]],
        splits={series: list(splits_of(series, seen, say)) for series in view.bracket.under_way},
        bracket=_series_shown(boards, has_callers=bool(callers)),
        callers=callers,
        highlights=highlights,
        spotlights=spotlights_of(boards),
        news=news,
        sounds={key: sounds_of(events) for key, events in changes.items()},
        number=served.number,
        join_url=f"{served.url}play",
    )


def _series_shown(boards: NightBoards, *, has_callers: bool) -> list[SeriesBoard]:
    """Once there is a final it comes first, and the semi-finals give up their room to the callers."""
    if not boards.final:
        return boards.bracket
    return [boards.final] if has_callers else [boards.final, *boards.bracket[:-1]]


def _leading_callers(seen: Snapshot) -> list[Tally]:
    """The first few, and all who share the lead, so as to leave room for the highlights."""
    tallies = seen.calls.tallies(seen.view)
    leaders = [it for it in tallies if (it.right, it.made) == (tallies[0].right, tallies[0].made)]
    return tallies[: max(_CALLERS_AT_THE_END, len(leaders))]


# The stage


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
    if hold_up := hold_up_text(seen, say):
        return hold_up
    if seen.claimed and not view.live and seen.ready and (unready := unready_text(seen, say)):
        return unready
    if view.live and not feature:
        if held := next((it.held for it in seen.awaited if it.held), None):
            return explain_on_a_page(held, say)
        return say(Plural("{n} game under way", "{n} games under way"), n=len(view.live))
    if view.office_hour and not view.box and scene.tiles:
        if view.deadline:
            return say(N_("Front office: draft before the next game"))
        return say(N_("Front office: draft and trade before the next game"))
    awaited = next((it for it in seen.awaited if feature and it.game == feature.seats), seen.awaited[0])
    if awaited.held:
        return explain_on_a_page(awaited.held, say)
    due = [seat for seat in awaited.game or () if seat in view.rosters_due]
    if due and awaited.kind is Kind.GAME:
        return say(N_("Enter a roster or a result for the next game: {gms}"), gms=due)
    return situation.awaited_text(awaited, say)


# Spotlights


class Spotlight(NamedTuple):
    """A moment that deserves the room's attention. It is shown once, when it is new."""

    key: str
    title: str
    lines: list[str]
    gm: Badge | None = None
    """Whose colours it wears. With none it concerns everyone, and takes the whole screen."""


def spotlights_of(boards: NightBoards) -> Iterator[Spotlight]:
    for game in boards.view.live:
        yield from _in_game(game, boards.game_of(game.seats), boards.say)
    yield from _of_the_night(boards)


def _in_game(game: Game, board: Scoreboard, say: Voice) -> Iterator[Spotlight]:
    home, away = game.seats
    if game.regulation_over:
        phrase = N_("{gm} and {other} are level at {goals}. The higher roll wins.")
        level = say(phrase, gm=home, other=away, goals=game.score[HOME])
        yield Spotlight(f"overtime-{home}", say(N_("Overtime!")), [level], board.sides[HOME].gm)
    for card, played, swing in zip(board.laid, game.window.played, swings(game), strict=True):
        if played.target is not None:
            saved, phrase = board.laid[played.target], N_("{gm} cancels {card}, played by {other}")
            line = say(phrase, gm=card.seat, other=saved.seat, card=saved.title)
        elif swing >= _BIG_SWING or played in dict(game.to_settle()):
            line = say(N_("{gm}: {effect}"), gm=card.seat, effect=card.effect)
        else:
            continue
        key = f"card-{home}-{len(game.periods)}-{card.place}"
        yield Spotlight(key, card.title, [line], board.side_of(card.seat).gm)


def _of_the_night(boards: NightBoards) -> Iterator[Spotlight]:
    view, say = boards.view, boards.say
    phase, title = view.phase, say(PHASES[view.phase])
    if phase is Phase.SEASON and view.deadline:
        line = say(N_("No more deals between GMs. Drafts and buy-outs go on."))
        yield Spotlight("deadline", say(N_("Trade deadline!")), [line])
    elif phase is Phase.TIEBREAK:
        yield Spotlight(f"tie-{len(view.places.placings)}", title, boards.stakes)
    elif phase in (Phase.SEMIFINALS, Phase.FINAL) and view.mode is Mode.LEAGUE:
        pairs = (it.seats for it in ([boards.final] if boards.final else boards.bracket))
        lines = [say(N_("{gm} against {other}"), gm=gm, other=other) for gm, other in pairs]
        yield Spotlight(phase, title, lines)
