"""A file's text as lines of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from blm.core.limits import MAX_COLUMNS, MAX_LINE, MAX_ROWS
from blm.core.names import tidy
from blm.core.phrases import N_, Phrase
from blm.core.problems import BadInput
from blm.files.sheets.words import AS_TEXT, AT, SHAPES, Kind, is_figure, words_in

# The comma comes late: it also turns up inside numbers and notes, so it must not win a draw.
_SEPARATORS = "\t;|, "
_SAMPLE = 20_000
_DECLARED = re.compile(r'\s*"?sep=(\\t|.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED_ROWS = re.compile(r'(?:\n*+"(?:[^"\n]++|"")*+"(?=\n|\Z))++\n*')
_PASTED = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_WRAPPED = re.compile(r"""=?"(.*)"|“(.*)”|« ?(.*?) ?»|'(\w.*)'""")
_COLON_SCORE = r"(?<![\d:])\d\d?:\d(?![\d:])"
_SCORE_OR_TIME = re.compile(rf"^(?!.*{_COLON_SCORE})(.*(?<![\d:])(?:\d|1[0-4])):(?=1\d(?![\d:]))", re.M)


class Line(NamedTuple):
    number: int  # Where it starts in the file, from 1.
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def flaw_at(line: int, code: str, sentence: Phrase, /, **facts: object) -> BadInput:
    return on_line(line, BadInput(code, sentence, **facts))


def on_line(line: int, cause: BadInput) -> BadInput:
    return BadInput("sheet-line", N_("line {number}: {cause}"), number=line, cause=cause)


def too_long() -> BadInput:
    why = N_(
        "This file is over the limit of {limit} rows or {columns} columns. Keep one night's games in it."
    )
    return BadInput("sheet-too-long", why, limit=MAX_ROWS, columns=MAX_COLUMNS)


def clean(cell: str) -> str:
    """Without the spaces, quotes and invisible marks that pasting leaves. A very long note is cut short."""
    text = tidy(cell if cell.startswith(AS_TEXT) else cell.translate(_PASTED))[:MAX_LINE]
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[wrapped.lastindex or 0].strip() if wrapped else text


def lines_of(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """The numbered rows that hold something."""
    lines = []
    for number, row in rows:
        if any(row) and any(cells := tuple(map(clean, row[:MAX_COLUMNS]))):
            lines.append(Line(number, cells))
        if len(lines) > MAX_ROWS or "".join(row[MAX_COLUMNS:]).strip():
            raise too_long()
    return lines


def lines_in(text: str) -> list[Line]:
    if _QUOTED_ROWS.fullmatch(text):
        # A spreadsheet that opened a file with the wrong separator saves each row as one quoted cell.
        text = "\n".join(line[1:-1].replace('""', '"') for line in text.split("\n"))
    if re.search(_COLON_SCORE, text):
        text = _SCORE_OR_TIME.sub(r"\1-", text)  # Among scores like 7:5, a line's lone 4:12 is one too.
    if declared := _DECLARED.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        return lines_of(_split(text, declared[1].replace("\\t", "\t")))
    sample = re.sub(r"\([^()\n,]*,[^()\n]*\)", "", text.lstrip()[:_SAMPLE])
    return lines_of(_split(text, max(_SEPARATORS, key=lambda it: _merit(sample, it))))


def _merit(sample: str, separator: str) -> tuple[int, int, bool]:
    """How many rows it gives a figure of their own, then how many cells. Spaces can cut up any row."""
    rows = list(_rows(sample, separator))
    scored = sum(any(is_figure(re.sub(r"^[A-Z] ", "", clean(it))) for it in row) for row in rows if row[2:])
    return scored * (1 if separator == " " else 2), sum(map(len, rows)), not scored and separator == " "


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    if separator == " ":
        return map(_typed, io.StringIO(text))
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _typed(line: str) -> list[str]:
    """Columns lined up with spaces or else, if its words spell a game, one word to a cell."""
    line = re.sub(r"^(\D*)\(([\d –-]+)\)(?=\D*$)", r"\1\2", line)  # A lone score is no aside.
    if len(cells := re.split(r"\s{2,}|\t", line.strip())) > 2:
        return cells
    words = words_in(clean(line))
    if not any(shape.search("".join(word.kind for word in words)) for shape in SHAPES):
        return [line.strip()]
    kept = (text for kind, text in words if kind is not Kind.MARK or re.fullmatch(AT, text))
    return re.sub(rf"\t{AT}\t", "\t@ ", "\t".join(kept)).split("\t")


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    number = 1
    try:
        for row in _rows(text, separator):
            # A note may run over several lines, but so does all that follows a stray quote.
            inside = [line.split(separator) for cell in row for line in cell.split("\n")[1:]]
            if any(len(cells) > 2 and any(is_figure(clean(it)) for it in cells) for cells in inside):
                raise csv.Error
            yield number, row
            number += 1 + len(inside)
    except csv.Error:
        why = N_("line {number}: A double quote is opened and never closed. Remove it.")
        raise BadInput(
            "sheet-open-quote",
            why,
            number=number,
        ) from None
