"""What a report says, already in words. The text and the page only lay it out."""

from typing import NamedTuple

from blm.boards import labels, situation
from blm.core.merges import Merge, Merges
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.core.voice import Voice, printable
from blm.cup.cup import CUP_WON
from blm.cup.series import series_text
from blm.night.log import NightRecord
from blm.night.state import Phase
from blm.night.view import View
from blm.reports import words
from blm.reports.boxes import Box, Stretch, bracket_of, stretches_of
from blm.reports.highlights import Highlight, highlights_of
from blm.reports.last_words import last_words
from blm.reports.managing import Managing, managing_of
from blm.reports.race import deadline_after
from blm.reports.taken_back import taken_back
from blm.table.calls import Calls


class Standing(NamedTuple):
    seat: Seat
    tags: list[str]
    figures: tuple[int, ...]
    """Under `Report.columns`."""
    against: list[str]
    """Wins and losses against each GM, in the table's order."""


class Report(NamedTuple):
    view: View
    voice: Voice
    title: str
    headline: str
    lead: list[str]
    columns: list[str]
    standings: list[Standing]
    """Empty for the stand-alone final."""
    places: list[str]
    bracket: list[Box]
    highlights: list[Highlight]
    managing: Managing
    stretches: list[Stretch]
    last_words: list[str]
    taken_back: list[str]
    deadline_after: int | None
    """How many games had been played when the deadline fell."""


def report_of(record: NightRecord, title: str, voice: Voice, merges: Merges, calls: Calls) -> Report:
    night = record.replay()
    view = merged_view(night.view(), merges)
    renamed = [Merge(old, new) for old, new in zip(night.names, view.names, strict=True) if old != new]
    voice = voice.naming(view.names)
    columns = (labels.PLAYED, labels.WINS, labels.LOSSES, labels.GOALS_FOR, labels.GOALS_AGAINST)
    over = view.phase is Phase.OVER
    return Report(
        view,
        voice,
        printable(title),
        headline=voice(CUP_WON, gm=view.champion) if over else situation.headline(view, voice),
        lead=[*_lead(view, voice), *(voice(words.PLAYED_AS, **it._asdict()) for it in renamed)],
        columns=[voice(column) for column in columns],
        standings=_standings(view, voice) if view.mode is Mode.LEAGUE else [],
        places=[*situation.who_goes_through(view, voice), *situation.stakes(view, voice)],
        bracket=bracket_of(view, voice),
        highlights=highlights_of(view, voice, calls),
        managing=managing_of(night, view, voice),
        stretches=stretches_of(view, voice),
        last_words=list(last_words(night, voice)),
        taken_back=taken_back(record, voice, merges, name_cards=over),
        deadline_after=deadline_after(night),
    )


def merged_view(view: View, merges: Merges) -> View:
    """With each person under the name that the records know them by."""
    names = zip(view.gms, merges.names(view.gms), strict=True)
    return view._replace(gms=tuple(gm._replace(name=name) for gm, name in names))


def _lead(view: View, voice: Voice) -> list[str]:
    lines = [series_text(final, voice)] if (final := view.bracket.final) else []
    return lines if view.phase is Phase.OVER else [*lines, voice(words.UNFINISHED)]


def _standings(view: View, voice: Voice) -> list[Standing]:
    ranking, standings = view.ranking(), []
    for seat in ranking:
        gm, record = view.gms[seat], view.standings.records[seat]
        tags = {words.THROUGH: seat in view.seeds, labels.BOT: not gm.is_a_person, labels.LEFT: gm.left}
        meetings = (view.standings.head_to_head((seat, other)) for other in ranking)
        standings.append(
            Standing(
                seat,
                [voice(tag) for tag, applies in tags.items() if applies],
                (record.played, *record),
                [f"{met.wins}–{met.losses}" if met.played else "" for met in meetings],
            )
        )
    return standings
