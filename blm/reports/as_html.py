"""A report or the records as one page that needs nothing else: no script, no font, no picture."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from rich.cells import cell_len

from blm.boards import labels
from blm.core.voice import MARKS, Voice
from blm.files.teams import teams_of
from blm.reports import words
from blm.reports.points_race import points_race
from blm.reports.race import race_of
from blm.reports.report import Report
from blm.reports.stats import Totals
from blm.reports.stats_page import stats_page

if TYPE_CHECKING:
    from jinja2 import Template

_LETTERS_ACROSS_A_PHONE = 36


def as_html(report: Report) -> str:
    return _template("report.html").render(
        report._asdict(),
        say=report.voice,
        names=report.view.names,
        teams=teams_of(report.view.gms),
        race=race_of(report.view, report.voice, report.deadline_after),
    )


def stats_html(totals: Totals, voice: Voice) -> str:
    page, winter = stats_page(totals, voice), totals.winter
    return _template("stats.html").render(
        page._asdict(), say=voice, race=points_race(winter), days=winter.days
    )


@cache
def _template(name: str) -> "Template":
    import jinja2  # Only this format pays for loading it.

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    shared = {"labels": labels, "words": words, "longest_word": _longest_word, "layout": _layout}
    return environment.get_template(name, globals=shared | MARKS)


def _longest_word(names: Iterable[object]) -> int:
    return max((cell_len(word) for name in names for word in str(name).split()), default=1)


def _layout(names: Sequence[Iterable[object]], figures: Sequence[Iterable[object]]) -> str:
    """The class of a table with these columns. Rather than break a word, a phone puts names above figures."""
    letters = sum(map(_longest_word, names)) + sum(_longest_word(column) + 0.7 for column in figures)
    return "stacked" if letters > _LETTERS_ACROSS_A_PHONE else "inline"
