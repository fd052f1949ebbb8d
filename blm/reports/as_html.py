"""The report as one page that needs nothing else: no script, no font, no picture."""

from functools import cache
from typing import TYPE_CHECKING

from blm.files.teams import teams_of
from blm.language.narration import labels
from blm.reports import words
from blm.reports.race import race_of
from blm.reports.report import Report

if TYPE_CHECKING:
    from jinja2 import Template


def as_html(report: Report) -> str:
    return _template().render(
        report._asdict(),
        say=report.voice,
        names=report.view.names,
        teams=teams_of(report.view.gms),
        race=race_of(report.view, report.voice),
    )


@cache
def _template() -> "Template":
    import jinja2  # Only this format pays for loading it.

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template("report.html", globals={"labels": labels, "words": words})
