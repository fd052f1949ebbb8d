"""A file's text as lines of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from blm.core.limits import MAX_COLUMNS, MAX_LINE, MAX_ROWS
from blm.core.problems import BadInput
from blm.files.sheets.cells import clean, is_figure, is_when
from blm.files.sheets.headings import read_heading

_SPACES = " "
# The comma is last: it also turns up inside numbers and notes, so it must not win a draw.
_SEPARATORS = ("\t", ";", "|", ",", _SPACES)
_GAP = re.compile(r"\s{2,}|\t")
_SAMPLE = 20_000
_DECLARED = re.compile(r'\s*"?sep=(\\t|.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED_ROWS = re.compile(r'(?:\n*+"(?:[^"\n]++|"")*+"(?=\n|\Z))++\n*')


class Line(NamedTuple):
    number: int
    """Where it starts in the file, from 1."""
    cells: tuple[str, ...]
    spaced: bool = False
    """Whether only spaces set its cells apart."""

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def flaw(self, code: str, **facts: object) -> BadInput:
        return flaw_at(self.number, code, **facts)


class NoGames(BadInput):
    """Not one row reads as a game, so this may be a workbook's sheet of standings or notes."""

    @classmethod
    def because(cls, flaw: BadInput) -> "NoGames":
        return cls(flaw.code, **flaw.facts)


def flaw_at(line: int, code: str, **facts: object) -> BadInput:
    return BadInput("sheet-line", number=line, cause=BadInput(code, **facts))


def lines_of(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """The numbered rows that hold something. A note too long to be anything else is cut short."""
    lines = []
    for number, row in rows:
        if any(row) and any(cells := tuple(clean(cell[:MAX_LINE]) for cell in row[:MAX_COLUMNS])):
            lines.append(Line(number, cells))
        if len(lines) > MAX_ROWS or "".join(row[MAX_COLUMNS:]).strip():
            raise BadInput("sheet-too-long", limit=MAX_ROWS, columns=MAX_COLUMNS)
    return lines


def lines_in(text: str) -> list[Line]:
    if _QUOTED_ROWS.fullmatch(text):
        # A spreadsheet that opened a file with the wrong separator saves each row as one quoted cell.
        text = "\n".join(line[1:-1].replace('""', '"') for line in text.split("\n"))
    if declared := _DECLARED.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        return lines_of(_split(text, declared[1].replace("\\t", "\t")))
    sample = re.sub(r"\([^()\n]*\)", "", text.lstrip()[:_SAMPLE])
    merits = {separator: _merit(sample, separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__) if any(merits.values()) else _SPACES
    return [line._replace(spaced=best == _SPACES) for line in lines_of(_split(text, best))]


def _merit(sample: str, separator: str) -> int:
    """How many goals and headings it sets apart."""
    rows = _rows(sample, separator)
    # Two cells are a header or nothing: `Friday, 9` at the top of a typed list is not a row.
    wide = (row for row in rows if len(row) > 2 or (len(row) == 2 and all(map(read_heading, row))))
    cells = (clean(cell) for row in wide for cell in row)
    return sum(is_figure(cell) or is_when(cell) or bool(read_heading(cell)) for cell in cells)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    if separator == _SPACES:
        return (_GAP.split(line.strip()) for line in io.StringIO(text))
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    number = 1
    try:
        for row in _rows(text, separator):
            # A note may run over several lines, but so does all that follows a stray quote.
            inside = [line.split(separator) for cell in row if "\n" in cell for line in cell.split("\n")[1:]]
            if any(len(cells) > 2 and any(is_figure(clean(it)) for it in cells) for cells in inside):
                raise csv.Error
            yield number, row
            number += 1 + len(inside)
    except csv.Error:
        raise BadInput("sheet-open-quote", number=number) from None
