"""A season read from a file, with an account of what was passed over and what is in doubt."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem, located
from blm.files.reading import read_bytes, text_in
from blm.files.sheets.gms import doubts_about, refuse_both_sides, spellings
from blm.files.sheets.grid import Line, lines_in
from blm.files.sheets.headings import is_header
from blm.files.sheets.order import Dating, in_order, whens_in
from blm.files.sheets.rows import Row, read_name
from blm.files.sheets.sifting import sift
from blm.files.sheets.words import ASIDES, CLOCK, DATE, Kind, core_of

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Sheet(NamedTuple):
    path: Path
    names: tuple[str, ...]  # In order of first appearance, each in the spelling it first had.
    rows: tuple[Row, ...]  # In the order played.
    lines_passed_over: tuple[int, ...]
    columns_passed_over: tuple[str, ...]  # Each by its heading or, for want of one, by the first thing in it.
    doubts: tuple[Problem, ...]
    tab: str  # Its name, in a workbook that has several.
    dating: Dating


def read_sheet(path: Path, tab: str | None = None) -> Sheet:
    with located(path):
        data = read_bytes(path)
        if not data.startswith(_WORKBOOK_MARKS):
            return _sheet_of(path, lines_in(text_in(data)), "")
        from blm.files.sheets.workbook import tab_of_games  # Nothing else should wait for calamine to load.

        tab, lines = tab_of_games(data, tab)
        with located(tab) if tab else nullcontext():
            return _sheet_of(path, lines, tab)


def _sheet_of(path: Path, lines: Sequence[Line], tab: str) -> Sheet:
    games, body = list(sift(lines)), [line for line in lines if not is_header(line)]
    if not games:
        why = N_("No finished game was found. Write one game a row, such as: Ann,7,Bob,5")
        raise BadInput("sheet-no-games", why)
    layout, rows = games[0][1], [row for *_, row in games]
    idle = {it.number: read_name(name, as_written=True) for it in body if (name := layout.extra(it, "idle"))}
    gms = spellings(rows, idle, layout)
    rows = [row._replace(names=(gms[row.names[0]], gms[row.names[1]])) for row in rows]
    if layout.first == "1":
        refuse_both_sides(rows)
    passed = sorted({line.number for line in body} - {row.line for row in rows} - {*idle})
    columns: dict[int, str] = {}
    for line, its, _ in games:
        for at, cell in its.unused(line).items():
            gives_the_order = core_of(cell).kind is Kind.WHEN and (DATE.search(cell) or CLOCK.search(cell))
            if not (layout.is_our_own or gives_the_order) and (
                its.header.at(at) or core_of(cell).kind not in ASIDES
            ):
                columns.setdefault(at, its.header.at(at) or cell)
    doubts = () if layout.is_our_own else tuple(doubts_about(rows))
    rows, dating = in_order(rows, whens_in(lines, {line.number: (line, its) for line, its, _ in games}))
    names, others = tuple(dict.fromkeys(gms.values())), tuple(columns[at] for at in sorted(columns))
    return Sheet(path, names, tuple(rows), tuple(passed), others, doubts, tab, dating)
