"""A report or the records as one page that needs nothing else: no script, no font, no picture."""

from functools import cache
from typing import TYPE_CHECKING

from blm.files.teams import teams_of
from blm.language.narration import labels
from blm.language.voice import Voice
from blm.reports import words
from blm.reports.points_race import points_race
from blm.reports.race import race_of
from blm.reports.report import Report
from blm.reports.stats import Totals
from blm.reports.stats_page import stats_page

if TYPE_CHECKING:
    from jinja2 import Template


def as_html(report: Report) -> str:
    return _template("report.html").render(
        report._asdict(),
        say=report.voice,
        names=report.view.names,
        teams=teams_of(report.view.gms),
        race=race_of(report.view, report.voice),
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
    return environment.get_template(name, globals={"labels": labels, "words": words})
