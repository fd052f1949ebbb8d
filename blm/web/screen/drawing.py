"""The shared screen: what the room looks at all night."""

from blm.boards import situation
from blm.boards.calls import splits_of
from blm.boards.night import NightBoards
from blm.boards.series import SeriesBoard
from blm.core.limits import MAX_GMS
from blm.core.voice import Voice
from blm.reports.highlights import highlights_of
from blm.table.calls import Tally
from blm.table.events import offer_text
from blm.table.roles import ROOM
from blm.table.snapshot import Snapshot
from blm.web.drawing import render
from blm.web.screen.moments import spotlights_of
from blm.web.screen.stage import cue_under, scene_of
from blm.web.site import Venue

_LINES_OF_NEWS = 5
_OFFERS_SHOWN = 3
_CALLERS_AT_THE_END = 3


def draw_screen(venue: Venue) -> str:
    with venue.table.still():
        seen, boards = venue.table.snapshot(ROOM), venue.boards(Voice(venue.lang))
        news = venue.broadcast.play_by_play(venue.lang, _LINES_OF_NEWS)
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
        number=venue.number,
        join_url=f"{venue.url}play",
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
