"""The room's view into the shared screen's HTML."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.phrases import Phrase
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.cup.series import Series
from blm.files.teams import teams_of
from blm.night.view import View
from blm.reports.highlights import highlights_of
from blm.table.calls import PlayoffGame, open_games, watchers
from blm.table.roles import ROOM
from blm.table.snapshot import Snapshot
from blm.web.drawing import render
from blm.web.screen import words
from blm.web.screen.moments import moments_of
from blm.web.screen.stage import cue_of, stage_of
from blm.web.site import Venue
from blm.web.team_colours import kits

_LINES_OF_PLAY_BY_PLAY = 5


class Split(NamedTuple):
    """How the room has called one game."""

    title: str
    calls: Pair[int]
    """In the order of the series' seats."""


def draw_screen(venue: Venue) -> str:
    with venue.table.still():
        seen = venue.table.snapshot(ROOM)
        lines = venue.broadcast.play_by_play(venue.lang, _LINES_OF_PLAY_BY_PLAY)
    view = seen.view
    voice, teams = Voice(venue.lang, view.names), teams_of(view.gms)
    stage, ranking = stage_of(seen, voice), view.ranking()
    return render(
        "screen/screen.html",
        text=words,
        say=voice,
        seen=seen,
        view=view,
        names=view.names,
        teams=teams,
        kits_of=lambda seats: kits(teams[seats[0]], teams[seats[1]]),
        stage=stage,
        cue=cue_of(seen, stage, voice) if seen.awaited else "",
        # Those who have left come last, and give up their rows to those who have joined.
        ranking=ranking[:MAX_GMS],
        marked=_marked(view),
        splits={series: list(_splits(series, seen, voice)) for series in view.bracket.under_way},
        callers=seen.calls.tallies(view),
        highlights=highlights_of(view, voice) if stage.scene == "cup" else [],
        moments=moments_of(view, voice),
        lines=lines,
        number=venue.number,
        join_url=f"{venue.url}play",
    )


def _marked(view: View) -> tuple[list[Seat], Phrase]:
    """Whose wins to light up in the standings, and why."""
    if view.places.tied:
        return list(view.places.tied), words.LEVEL
    if view.can_end_season:
        return view.can_end_season, words.ONE_WIN_FROM_THE_END
    return view.can_bring_deadline, words.ONE_WIN_FROM_THE_DEADLINE


def _splits(series: Series, seen: Snapshot, voice: Voice) -> Iterator[Split]:
    """For the game that has faced off, if anyone called it, and for the one that can be called."""
    view = seen.view
    for number in (series.next_game, series.next_game + 1):
        game = PlayoffGame.of(series, number)
        first, second = (len(seen.calls.backers(game, seat, view)) for seat in series.seats)
        if game in open_games(view) and not seen.claimed.isdisjoint(watchers(view, series.seats)):
            yield Split(voice(words.CALLS_OPEN, number=number), (first, second))
        elif first or second:
            yield Split(voice(words.CALLS_CLOSED, number=number), (first, second))
