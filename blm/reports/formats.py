"""The forms of a night's report, and of the records."""

import json
from enum import StrEnum

from blm.core.merges import NO_MERGES, Merges
from blm.core.voice import Voice
from blm.night.log import NightRecord
from blm.night.summary import summary
from blm.reports.as_csv import as_csv
from blm.reports.as_html import as_html, stats_html
from blm.reports.as_recap import as_recap
from blm.reports.as_text import as_text
from blm.reports.report import merged_view, report_of
from blm.reports.stats import Totals, stats_json
from blm.reports.stats_page import stats_text
from blm.table.calls import NO_CALLS, Calls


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
    lay_out = {Format.TEXT: as_text, Format.HTML: as_html, Format.RECAP: as_recap}[format]
    return lay_out(report_of(record, title, voice, merges, calls))


def render_stats(format: StatsFormat, totals: Totals, voice: Voice, width: int = 80) -> str:
    match format:
        case StatsFormat.TEXT:
            return stats_text(totals, voice, width)
        case StatsFormat.JSON:
            return json.dumps(stats_json(totals)) + "\n"
        case StatsFormat.HTML:
            return stats_html(totals, voice)
