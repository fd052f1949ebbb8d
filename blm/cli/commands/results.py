"""A file of results given on the command line, and the account of what was read from it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blm.boards.explain import explain
from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Plural
from blm.core.problems import BadInput
from blm.core.rules import FLAGS
from blm.evening.set_up import Plan
from blm.files.sheets import Sheet, read_sheet
from blm.files.sheets.entering import is_night_of, new_moves
from blm.night.log import LiveNight

if TYPE_CHECKING:
    from blm.saves.archive import Archive, Opened, SavedNight

Tab = Annotated[
    str | None,
    typer.Option(
        "--sheet", metavar="NAME", help=N_("The sheet to read, in a workbook where several hold games.")
    ),
]

_LISTED_AT_MOST = 12
_SHEET_DATE = "sheet date"


def read_results(path: Path, tab: str | None, terminal: Terminal) -> Sheet:
    """The account goes to standard error, so that the output is the same however the season was kept."""
    sheet, voice, aside = read_sheet(path, tab), terminal.voice, terminal.aside()
    games, gms = (
        voice(Plural("{n} game", "{n} games"), n=len(sheet.rows)),
        voice(Plural("{n} GM", "{n} GMs"), n=len(sheet.names)),
    )
    aside.say(
        N_("Read {games}, {who}, from the sheet “{name}”.") if sheet.tab else N_("Read {games}, {who}."),
        games=games,
        who=gms,
        name=sheet.tab,
    )
    for phrase, items in (
        (
            Plural("{n} line passed over: line {which}.", "{n} lines passed over: {which}."),
            [str(number) for number in sheet.lines_passed_over],
        ),
        (
            Plural("{n} column passed over: {which}.", "{n} columns passed over: {which}."),
            [voice(N_("“{name}”"), name=it[:40]) for it in sheet.columns_passed_over],
        ),
    ):
        if items:
            listed = [*items[:_LISTED_AT_MOST], "…"] if len(items) > _LISTED_AT_MOST else items
            aside.say(phrase, n=len(items), which=", ".join(listed))
    if list(sheet.rows) != sorted(sheet.rows):
        aside.say(N_("The games are taken in the order of their dates, times or numbers."))
    for doubt in sheet.doubts:
        terminal.warn(N_("Warning: {doubt}"), doubt=explain(doubt, voice))
    return sheet


def note_date(sheet: Sheet, storage: "SavedNight") -> None:
    """Keep the date as the sheet writes it, so that `carry_on` finds the night even if it was not clear."""
    storage.set_notes({_SHEET_DATE: sheet.dating.written or None})


def carry_on(sheet: Sheet, plan: Plan, nights: "Archive", terminal: Terminal) -> "Opened | None":
    """The saved night that a dated sheet tells of, with the sheet's new games entered."""
    opened = next(_nights_of(sheet, nights), None)
    if opened is None:
        return None
    number, rules = opened.listing.number, opened.view.rules
    asked = {flag: getattr(plan.ruleset.rules, flag) for flag in plan.settled & FLAGS.keys()}
    if replace(rules, **asked) != rules:
        sentence = N_(
            "This sheet is night {number}, which keeps its own rules. Leave out the rule flags, or delete "
            "that night and give the sheet again."
        )
        raise BadInput("sheet-other-rules", sentence, number=number)
    moves = new_moves(sheet, opened.record.replay(), [gm.name for gm in plan.people], number)
    live = LiveNight(opened.record, opened.storage)
    for move in moves:
        live.apply(move)
    added = Plural("Night {number} gains {n} new game.", "Night {number} gains {n} new games.")
    terminal.aside().say(added, number=number, n=len(live.night.view().games) - len(opened.view.games))
    return nights.open(number)


def _nights_of(sheet: Sheet, nights: "Archive") -> Iterator["Opened"]:
    written, moment = sheet.dating
    for listing in nights.listings() if written else ():
        is_that_day = moment is not None and listing.started.date() == moment.date()
        # Where the date was not clear, the night has the day on which it was given, and only its note tells.
        if is_that_day or (moment is None and {*listing.gms} & {*sheet.names}):
            opened = nights.open(listing.number)
            is_dated_alike = is_that_day or opened.notes.get(_SHEET_DATE) == written
            if is_dated_alike and is_night_of(sheet, opened.record.replay()):
                yield opened
