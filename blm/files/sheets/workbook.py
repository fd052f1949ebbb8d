"""The sheet of games in an .xlsx or .ods file, as lines of cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import reduce
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from blm.core.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS
from blm.core.names import loose_key
from blm.core.problems import BadInput
from blm.files.sheets.grid import Line, lines_of
from blm.files.sheets.sifting import place
from blm.files.sheets.words import is_figure

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_PARTS = re.compile(r"(?:worksheets/[^/]*|sharedStrings|^content)\.xml$", re.IGNORECASE)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
    SyntaxError,
    CalamineError,
)


def tab_of_games(data: bytes, asked: str | None) -> tuple[str, list[Line]]:
    """The sheet asked for, or else the only one that holds games. It is named if there are others."""
    tabs = _tabs_in(data)
    offered = [name for name in tabs if tabs[name] and loose_key(name) == loose_key(asked or name)]
    likely = [name for name in offered if _holds_games(tabs[name])] or offered
    if len(likely) != 1:
        raise BadInput("sheet-which-tab" if likely or asked else "sheet-no-games", choices=likely or [*tabs])
    return likely[0] if len(tabs) > 1 else "", tabs[likely[0]]


def _holds_games(lines: list[Line]) -> bool:
    """Sound or not: a sheet with one bad row must not lose its place to last week's."""
    try:
        placed = [(line, layout) for line, layout in place(lines).items() if not layout.is_borrowed]
    except BadInput:
        return False
    return any(is_figure(line.at(column)) for line, layout in placed for column in layout.goals)


def _tabs_in(data: bytes) -> dict[str, list[Line]]:
    """By name, leaving out those that are hidden."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible)
        sheets = ((name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in shown)
        return {name: lines_of(enumerate((list(map(_text, it)) for it in rows), 1)) for name, rows in sheets}
    except _DAMAGE:
        raise BadInput("sheet-is-a-workbook") from None


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _check_size(book: zipfile.ZipFile) -> None:
    """Before calamine, which makes every repeat and sets room aside up to the furthest filled cell."""
    too_big = BadInput("sheet-unpacks-too-big", limit=MAX_FILE_BYTES // 2**20)
    if sum(part.file_size for part in book.infolist()) > MAX_FILE_BYTES:
        raise too_big
    if book.testzip() or any(name.endswith("workbook.bin") for name in book.namelist()):
        raise zipfile.BadZipFile
    roots = [ElementTree.fromstring(book.read(name)) for name in book.namelist() if _PARTS.search(name)]
    shared = [len("".join(text.itertext())) for root in roots for text in root.iterfind("{*}si")]
    size = 0
    for root in roots:
        for table in [*root.iterfind("{*}sheetData"), *root.iter(f"{_TABLE}table")]:
            for row, column, copies, cell in _filled(table):
                if row > MAX_ROWS or column > MAX_COLUMNS:
                    raise BadInput("sheet-too-long", limit=MAX_ROWS, columns=MAX_COLUMNS)
                text = "".join(cell.itertext())
                size += copies * (1 + (shared[int(text)] if cell.get("t") == "s" else len(text)))
    if size > MAX_FILE_BYTES:
        raise too_big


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
