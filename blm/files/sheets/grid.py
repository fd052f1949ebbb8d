"""A file's text as lines of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from blm.core.problems import BadInput
from blm.files.reading import read_text
from blm.files.sheets.cells import clean, is_date, is_figure
from blm.files.sheets.headings import read_heading
from blm.files.sheets.typed import typed_cells

MAX_LINES = 10_000
MAX_COLUMNS = 100
# The comma is last: it also turns up inside numbers and notes, so it must not win a draw.
_SEPARATORS = "\t;|,"
_SAMPLE = 20_000
_DECLARED = re.compile(r'\s*"?sep=(\\t|.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED_ROWS = re.compile(r'(?:\n*+"(?:[^"\n]++|"")*+"(?=\n|\Z))++\n*')
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Line(NamedTuple):
    number: int
    """Where it starts in the file, from 1."""
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def flaw(self, cause: BadInput) -> BadInput:
        return BadInput("sheet-line", number=self.number, cause=cause)


def read_grid(path: Path) -> list[Line]:
    """Every line that holds something."""
    text = _unquoted(_read_text(path))
    if declared := _DECLARED.match(text):
        separator = declared[1].replace("\\t", "\t")
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = _separator_of(text)
    lines = list(islice(_split(text, separator) if separator else _split_typed(text), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise BadInput("sheet-too-long", limit=MAX_LINES)
    return lines


def _read_text(path: Path) -> str:
    try:
        return read_text(path)
    except BadInput as flaw:
        if flaw.code in ("not-text", "file-too-big") and _is_workbook(path):
            raise BadInput("sheet-is-a-workbook") from None
        raise


def _is_workbook(path: Path) -> bool:
    if path.suffix.lower() in _WORKBOOKS or not path.is_file():
        return path.suffix.lower() in _WORKBOOKS
    with path.open("rb") as file:
        return file.read(4) in _WORKBOOK_MARKS


def _unquoted(text: str) -> str:
    """A spreadsheet that opened a file with the wrong separator saves each row as one quoted cell."""
    if not _QUOTED_ROWS.fullmatch(text):
        return text
    return "\n".join(line[1:-1].replace('""', '"') for line in text.split("\n"))


def _separator_of(text: str) -> str:
    """The one that sets the most goals and headings apart; none if only spaces do."""
    sample = text.lstrip()[:_SAMPLE]

    def merit(separator: str) -> int:
        rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        # Two cells are a header or nothing: `Friday, 9` at the top of a typed list is not a row.
        wide = (row for row in rows if len(row) > 2 or (len(row) == 2 and all(map(read_heading, row))))
        cells = (clean(cell) for row in wide for cell in row)
        return sum(is_figure(cell) or is_date(cell) or bool(read_heading(cell)) for cell in cells)

    best = max(_SEPARATORS, key=merit)
    return best if merit(best) else ""


def _split(text: str, separator: str) -> Iterator[Line]:
    reader, start = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1
    try:
        for row in reader:
            if any(row):
                if reader.line_num > start and _swallows_a_game(row, separator):
                    raise BadInput("sheet-open-quote", number=start)
                if any(cells := tuple(map(clean, row[:MAX_COLUMNS]))):
                    yield Line(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise BadInput("sheet-open-quote", number=start) from None


def _swallows_a_game(row: list[str], separator: str) -> bool:
    """A note may run over several lines, but so does all that follows a stray quote."""
    inside = (line.split(separator) for cell in row for line in cell.split("\n")[1:])
    return any(len(cells) > 2 and any(map(is_figure, cells)) for cells in inside)


def _split_typed(text: str) -> Iterator[Line]:
    for number, line in enumerate(io.StringIO(text), start=1):
        if cells := typed_cells(line.strip(), MAX_COLUMNS):
            yield Line(number, cells)
