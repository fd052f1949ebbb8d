"""A file of results given on the command line, and the account of what was read from it."""

from pathlib import Path
from typing import Annotated

import typer

from blm.cli.terminal import Terminal
from blm.cli.words import notices, usage
from blm.files.sheets import Sheet, read_sheet
from blm.language.problems.explain import explain

Tab = Annotated[str | None, typer.Option("--sheet", metavar="NAME", help=usage.SHEET)]

_LISTED_AT_MOST = 12


def read_results(path: Path, tab: str | None, terminal: Terminal) -> Sheet:
    """The account goes to standard error, so that the output is the same however the season was kept."""
    sheet, voice, aside = read_sheet(path, tab), terminal.voice, terminal.aside()
    games, gms = voice(notices.GAMES_READ, n=len(sheet.rows)), voice(notices.GMS_READ, n=len(sheet.names))
    aside.say(notices.READ_FROM_SHEET if sheet.tab else notices.READ, games=games, who=gms, name=sheet.tab)
    for phrase, items in (
        (notices.LINES_PASSED_OVER, [str(number) for number in sheet.lines_passed_over]),
        (
            notices.COLUMNS_PASSED_OVER,
            [voice(notices.QUOTED, name=it[:40]) for it in sheet.columns_passed_over],
        ),
    ):
        if items:
            listed = [*items[:_LISTED_AT_MOST], "…"] if len(items) > _LISTED_AT_MOST else items
            aside.say(phrase, n=len(items), which=", ".join(listed))
    for doubt in sheet.doubts:
        terminal.warn(notices.WARNING, doubt=explain(doubt, voice))
    return sheet
