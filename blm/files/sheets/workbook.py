"""The sheet of games in an .xlsx or .ods file, as lines of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import reduce
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from blm.core.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS
from blm.core.names import loose_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.files.sheets.cells import SheetLine, is_figure, lines_of, too_long
from blm.files.sheets.sheet import place

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
# A part may have any name, so those that hold cells or their texts are known by what is in them.
_HOLDS_CELLS = re.compile(rb"[<:](?:sheetData|sst|spreadsheet)\b")
_ERROR_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*\bt=["'])e(?=["'])""")
_CELL_BYTES = 4  # So one sheet at the limits of rows and columns fits, and two do not.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ArithmeticError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
    SyntaxError,
    CalamineError,
)


def tab_of_games(data: bytes, asked: str | None) -> tuple[str, list[SheetLine]]:
    """The sheet asked for, or else the only one that holds games. It is named if there are others."""
    tabs = _tabs_in(data)
    offered = [name for name in tabs if tabs[name] and loose_key(name) == loose_key(asked or name)]
    likely = [name for name in offered if _holds_games(tabs[name])] or offered
    if not likely and not asked:
        return "", []
    if len(likely) != 1:
        why = N_("Which sheet holds the night's games? Name it with --sheet: {choices}.")
        raise BadInput("sheet-which-tab", why, choices=likely or [*tabs])
    return likely[0] if len(tabs) > 1 else "", tabs[likely[0]]


def _holds_games(lines: list[SheetLine]) -> bool:
    """Sound or not: a sheet with one bad row must not lose its place to last week's."""
    try:
        placed = [(line, layout) for line, layout in place(lines).items() if not layout.is_borrowed]
    except BadInput:
        return False
    return any(is_figure(line.at(column)) for line, layout in placed for column in layout.goals)


def _tabs_in(data: bytes) -> dict[str, list[SheetLine]]:
    """By name, leaving out those that are hidden."""
    try:
        parts = _unpacked(data)
        tables = _checked_tables(parts.values())
        book = CalamineWorkbook.from_filelike(_with_errors_as_text(parts))
        if sum(it.typ == SheetTypeEnum.WorkSheet for it in book.sheets_metadata) > tables:
            raise zipfile.BadZipFile  # One part stands for several sheets, so it was counted too few times.
        shown = (it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible)
        sheets = ((name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in shown)
        return {name: lines_of(enumerate((list(map(_text, it)) for it in rows), 1)) for name, rows in sheets}
    except _DAMAGE:
        why = N_(
            "This workbook is damaged, locked, or neither .xlsx nor .ods. Open it, save it as CSV, and give "
            "that file."
        )
        raise BadInput(
            "sheet-is-a-workbook",
            why,
        ) from None


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _unpacked(data: bytes) -> dict[str, bytes]:
    book = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in book.infolist()) > MAX_FILE_BYTES:
        raise _too_big()
    if any(name.endswith("workbook.bin") for name in book.namelist()):
        raise zipfile.BadZipFile
    return {name: book.read(name) for name in book.namelist()}


def _with_errors_as_text(parts: dict[str, bytes]) -> io.BytesIO:
    """The workbook packed again. Calamine would give `#REF!` as an empty cell, and so hide a game."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as book:
        for name, part in parts.items():
            book.writestr(name, _ERROR_CELL.sub(rb"\1str", part))
    packed.seek(0)
    return packed


def _checked_tables(parts: Iterable[bytes]) -> int:
    """How many sheets there are. Calamine makes every repeat, and room up to each one's furthest cell."""
    roots = [ElementTree.fromstring(it) for it in parts if _HOLDS_CELLS.search(it.replace(b"\0", b""))]
    shared = [len("".join(text.itertext())) for root in roots for text in root.iterfind("{*}si")]
    tables = [
        it
        for root in roots
        for tag in ("{*}sheetData", f"{_TABLE}table")
        for it in root.iterfind(f".//{tag}")
    ]
    size = 0
    for table in tables:
        rows = columns = 0
        for row, column, copies, cell in _filled(table):
            rows, columns = max(rows, row), max(columns, column)
            text = "".join(cell.itertext())
            size += copies * (shared[int(text)] if cell.get("t") == "s" else len(text))
        if rows > MAX_ROWS or columns > MAX_COLUMNS:
            raise too_long()
        size += rows * columns * _CELL_BYTES
    if size > MAX_FILE_BYTES:
        raise _too_big()
    return len(tables)


def _too_big() -> BadInput:
    why = N_(
        "Unpacked, this workbook is over the limit of {limit} MB. Save the sheet of games as CSV, and give "
        "that file."
    )
    return BadInput("sheet-unpacks-too-big", why, limit=MAX_FILE_BYTES // 2**20)


def _filled(table: Element) -> Iterator[tuple[int, int, int, Element]]:
    """Each cell after its last row and column and its copies. Excel gives addresses, and .ods repeats."""
    row = 0
    for cells in (it for it in table.iter() if it.tag.endswith(("}row", "}table-row"))):
        down = int(cells.get(f"{_TABLE}number-rows-repeated", 1))
        row, column = int(cells.get("r", row + down)), 0
        for cell in cells:
            column += (across := int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
            if address := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "")):
                row, column = int(address[2]), reduce(lambda n, it: 26 * n + ord(it) - 64, address[1], 0)
            if "".join(cell.itertext()) or any(key.endswith("value-type") for key in cell.attrib):
                yield row, column, down * across, cell
