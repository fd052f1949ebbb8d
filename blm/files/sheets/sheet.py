"""A season read from a file, with an account of what was passed over and what is in doubt."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from blm.core.names import loose_key
from blm.core.problems import BadInput, Problem, located
from blm.files.reading import read_bytes, text_in
from blm.files.sheets import cells
from blm.files.sheets.gms import doubts_about, refuse_both_sides, spelt_alike
from blm.files.sheets.grid import Line, NoGames, lines_in
from blm.files.sheets.headers import is_header
from blm.files.sheets.headings import Side
from blm.files.sheets.layout import Row
from blm.files.sheets.pieces import is_note
from blm.files.sheets.sifting import Reading, sift

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Sheet(NamedTuple):
    path: Path
    names: tuple[str, ...]
    """In order of first appearance, each in the spelling it first had."""
    rows: tuple[Row, ...]
    """In the order played."""
    lines_passed_over: tuple[int, ...]
    columns_passed_over: tuple[str, ...]
    """Each by its heading or, for want of one, by the first thing in it."""
    doubts: tuple[Problem, ...]
    tab: str = ""
    """Its name, in a workbook that has several."""


def read_sheet(path: Path, tab: str | None = None) -> Sheet:
    with located(path):
        data = read_bytes(path)
        if not data.startswith(_WORKBOOK_MARKS):
            return _sheet_of(path, lines_in(text_in(data)))
        from blm.files.sheets.workbook import tabs_in  # Nothing else should wait for calamine to load.

        return _chosen(path, tabs_in(data), tab)


def _chosen(path: Path, tabs: dict[str, list[Line]], asked: str | None) -> Sheet:
    """The sheet asked for, or else the only one that holds games, sound or not."""
    found: dict[str, Sheet | BadInput] = {}
    for name, lines in tabs.items():
        if lines and loose_key(name) == loose_key(asked or name):
            try:
                with located(name):
                    found[name] = _sheet_of(path, lines)._replace(tab=name if len(tabs) > 1 else "")
            except BadInput as flaw:
                found[name] = flaw
    likely = [name for name in found if not isinstance(found[name], NoGames)] or list(found)
    if len(likely) != 1:
        raise BadInput("sheet-which-tab" if likely or asked else "sheet-no-games", choices=likely or [*tabs])
    if isinstance(outcome := found[likely[0]], BadInput):
        raise outcome
    return outcome


def _sheet_of(path: Path, lines: Sequence[Line]) -> Sheet:
    games = sift(lines)
    rows = [it.outcome for it in games if isinstance(it.outcome, Row)]
    if not rows:
        raise NoGames("sheet-no-games")
    layout = games[0].layout
    if layout.first is Side.FIRST:
        refuse_both_sides(rows)
    body = [line for line in lines if not is_header(line)]
    idle = {line.number: cells.read_name(name) for line in body if (name := line.at(layout.idle_gms))}
    exact = {cells.gm_key(it) for line in body for it in line.cells if it.startswith(cells.AS_TEXT)}
    names, rows = spelt_alike(rows, list(idle.values()), exact, layout)
    passed = sorted({line.number for line in body} - {row.line for row in rows} - {*idle})
    columns, doubts = ((), ()) if layout.is_our_own else (_other_columns(games), tuple(doubts_about(rows)))
    # The sheet may since have been sorted by something else than its game numbers.
    if len({row.number for row in rows} - {None}) == len(rows):
        rows.sort(key=lambda row: row.number or 0)
    return Sheet(path, names, tuple(rows), tuple(passed), columns, doubts)


def _other_columns(games: Sequence[Reading]) -> tuple[str, ...]:
    columns: dict[int, str] = {}
    for line, layout, _ in games:
        for at, cell in layout.unused(line).items():
            if layout.heading(at) or is_note(cell) or (layout.headings and cells.is_figure(cell)):
                columns.setdefault(at, layout.heading(at) or cell)
    return tuple(columns[at] for at in sorted(columns))
