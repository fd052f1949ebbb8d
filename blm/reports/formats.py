"""The four forms of a night's report."""

import json
from enum import StrEnum
from typing import assert_never

from blm.language.voice import Voice
from blm.night.log import NightRecord
from blm.night.summary import summary
from blm.reports.as_csv import as_csv
from blm.reports.as_html import as_html
from blm.reports.as_text import as_text
from blm.reports.report import report_of


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    HTML = "html"


def render(format: Format, record: NightRecord, title: str, voice: Voice) -> str:
    """A whole file, down to its last line end. JSON and CSV are the same in every language."""
    match format:
        case Format.TEXT:
            return as_text(report_of(record, title, voice))
        case Format.HTML:
            return as_html(report_of(record, title, voice))
        case Format.JSON:
            return json.dumps(summary(record.replay().view())) + "\n"
        case Format.CSV:
            return as_csv(record.replay().view())
        case _:
            assert_never(format)
