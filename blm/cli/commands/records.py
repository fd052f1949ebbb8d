"""`blm nights`, `standings`, `report`, `export` and `stats`: looking at saved nights."""

import sys
from datetime import date
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from blm.cli.commands.results import Tab, read_results
from blm.cli.options import Json, NightNumber, RuleFlags
from blm.cli.output import Output, deliver, format_named_by, write_new
from blm.cli.overview import show_standings
from blm.cli.platforms import is_terminal
from blm.cli.saves import archive, is_night_number, open_night
from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Term
from blm.core.problems import BadInput, located, one_of
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.core.voice import Voice, printable
from blm.files.export import scenario_text
from blm.files.sheets import sheet_record
from blm.files.writing import unused_name
from blm.night.setup import Setup
from blm.night.state import PHASES
from blm.night.summary import summary
from blm.night.view import View
from blm.reports import Format, StatsFormat, render_stats
from blm.reports.dates import read_span
from blm.reports.report import merged_view
from blm.saves import records
from blm.saves.people import merges_in
from blm.saves.records import night_report, night_title, totals

_EXPORT_HOLDS_SECRETS = N_(
    "Warning: this night is not over, and the export gives away every secret card and the seed."
)
_NUMBER = Term("column", "No.")

_FILE_WIDTH = 80


def nights(
    terminal: Terminal,
    deleted: Annotated[bool, typer.Option("--deleted", help=N_("List the deleted nights instead."))] = False,
    json: Json = False,
) -> None:
    saved = archive(terminal)
    listings, voice = sorted(records.listings(saved, deleted=deleted)), terminal.voice
    if json:
        terminal.json(
            [it._asdict() | {"started": it.started.isoformat(timespec="seconds")} for it in listings]
        )
        return
    if not listings:
        from blm.saves.archive import NO_NIGHTS

        terminal.say(N_("No night is deleted.") if deleted else NO_NIGHTS)
        return
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in (_NUMBER, Term("column", "Date"), Term("column", "GMs"), Term("column", "State")):
        table.add_column(Text(voice(heading)), overflow="fold", no_wrap=heading is _NUMBER)
    for it in listings:
        state = voice(N_("Cup: {gm}"), gm=it.champion) if it.champion else voice(PHASES[it.phase])
        table.add_row(
            str(it.number), f"{it.started:%Y-%m-%d %H:%M}", Text(printable(", ".join(it.gms))), Text(state)
        )
    terminal.show(table)
    if terminal.is_interactive:
        terminal.write(voice(N_("They are saved in {path}"), path=saved.path), "dim", whole=True)


def standings(
    terminal: Terminal,
    flags: RuleFlags,
    night: Annotated[
        str | None,
        typer.Argument(
            metavar="NIGHT|FILE",
            help=N_("A night's number, or a text, CSV, .xlsx or .ods file. The latest night if left out."),
        ),
    ] = None,
    tab: Tab = None,
    json: Json = False,
) -> None:
    if night is not None and not is_night_number(night):
        view = _season_in(Path(night), tab, flags, terminal)
    elif flags != RuleFlags():
        why = N_("A saved night keeps its own rules. Rule flags go with a spreadsheet only.")
        raise BadInput("night-keeps-its-rules", why)
    else:
        saved = archive(terminal)
        view = merged_view(open_night(saved, night).view, merges_in(saved))
    if json:
        terminal.json(summary(view))
    else:
        show_standings(terminal, view, in_full=True)


def report(
    terminal: Terminal,
    night: NightNumber = None,
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="KIND",
            help=N_(
                "text, json, csv, html for a page, or recap for the group's chat. Else by the file's ending."
            ),
        ),
    ] = None,
    output: Output = None,
    json: Json = False,
) -> None:
    with located("--format"):
        kind = one_of(format_named_by(output) if format is None else format, Format)
    kind = Format.JSON if json else kind
    saved = archive(terminal)
    text = night_report(saved, open_night(saved, night), kind, terminal.voice)
    deliver(text, output, terminal, csv=kind is Format.CSV)


def export(terminal: Terminal, night: NightNumber = None, output: Output = None) -> None:
    opened = open_night(archive(terminal), night)
    if opened.view.champion is None and not opened.view.box:
        if output in (None, Path("-")) and is_terminal(sys.stdout):
            sentence = N_(
                "Night {number} is not over, so its export would show every secret card on this screen. "
                "Write it to a file: blm export {number} --output night-{number}.toml"
            )
            raise BadInput("export-shows-hands", sentence, number=opened.listing.number)
        terminal.warn(_EXPORT_HOLDS_SECRETS)
    # A scenario is the same in any language, its title too.
    deliver(scenario_text(opened.record.replay(), night_title(opened.listing, Voice())), output, terminal)


def stats(
    terminal: Terminal,
    since: Annotated[
        str | None,
        typer.Option(
            "--since",
            metavar="DATE",
            help=N_("Count nights from this day, month or year, such as 2026-10-01 or October."),
        ),
    ] = None,
    until: Annotated[
        str | None,
        typer.Option(
            "--until", metavar="DATE", help=N_("Count nights up to the end of this day, month or year.")
        ),
    ] = None,
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="KIND",
            help=N_("text, json, or html for a page with a chart. Else by the file's ending."),
        ),
    ] = None,
    output: Output = None,
    json: Json = False,
) -> None:
    with located("--format"):
        kind = one_of(format_named_by(output) if format is None else format, StatsFormat)
    span = read_span(since, until, date.today())
    kind, width = StatsFormat.JSON if json else kind, _FILE_WIDTH if output else terminal.console.width
    deliver(render_stats(kind, totals(archive(terminal), span), terminal.voice, width), output, terminal)


def _season_in(path: Path, tab: str | None, flags: RuleFlags, terminal: Terminal) -> View:
    """A sheet tells of no roster and no deal, which is how a night with the box starts."""
    ruleset = flags.ruleset(box=True)
    sheet = read_results(path, tab, terminal)
    with located(path):
        setup = Setup(Mode.LEAGUE, tuple(map(GM, sheet.names)), ruleset)
    return sheet_record(sheet, setup).replay().view()


def write_page(number: int, terminal: Terminal) -> None:
    """Never over a file that is there."""
    nights = archive(terminal)
    page = night_report(nights, nights.open(number), Format.HTML, terminal.voice)
    path = unused_name(Path(f"night-{number}.html"), joiner="-")
    write_new({path: page})
    terminal.say(N_("Wrote {path}: open it in a browser, or send it round."), path=path.resolve())
