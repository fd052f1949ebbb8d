"""The forms of a night's report, and of the records."""

import json
from enum import StrEnum

from blm.core.merges import NO_MERGES, Merges
from blm.core.phrases import N_
from blm.core.voice import Voice
from blm.night.log import NightRecord
from blm.night.summary import summary
from blm.reports.as_csv import as_csv
from blm.reports.as_html import as_html
from blm.reports.as_text import as_text
from blm.reports.report import NightReport, merged_view
from blm.reports.stats import Statistics, stats_json
from blm.reports.stats_report import NO_NIGHTS, stats_report
from blm.table.calls import NO_CALLS, Calls

_WIDTH = 80
_ROOM_FOR_GOALS = 60


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    HTML = "html"
    RECAP = "recap"


class StatsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


def render(
    format: Format,
    record: NightRecord,
    title: str,
    voice: Voice,
    merges: Merges = NO_MERGES,
    calls: Calls = NO_CALLS,
) -> str:
    """A whole file, down to its last line end. JSON and CSV are the same in every language."""
    if format in (Format.JSON, Format.CSV):
        view = merged_view(record.replay().view(), merges)
        return as_csv(view) if format is Format.CSV else json.dumps(summary(view)) + "\n"
    report = NightReport(record, title, voice, merges, calls)
    if format is Format.RECAP:
        return report.recap()
    document = report.document()
    return as_html(document, voice) if format is Format.HTML else as_text(document, voice, _WIDTH)


def render_stats(format: StatsFormat, totals: Statistics, voice: Voice, width: int = _WIDTH) -> str:
    if format is StatsFormat.JSON:
        return json.dumps(stats_json(totals)) + "\n"
    if format is StatsFormat.HTML:
        return as_html(stats_report(totals, voice), voice)
    if not (totals.nights or any(totals.span)):
        how = voice(N_("Start a night with “blm serve”, or at this terminal with: blm league"))
        return f"{voice(NO_NIGHTS)}\n{how}\n"
    return as_text(stats_report(totals, voice, narrow=width < _ROOM_FOR_GOALS), voice, width)
