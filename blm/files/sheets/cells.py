"""A file as lines of cells, and what kind of thing each cell is.

The words are those that people type and spreadsheets write, in English and in French.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from blm.core.limits import MAX_COLUMNS, MAX_LINE, MAX_ROWS
from blm.core.names import loose_key, tidy, visible
from blm.core.phrases import N_, Phrase
from blm.core.problems import BadInput

# The ways that people write a game down. Anything may come before it, but no figure after it.
SHAPES = [
    re.compile("[wm]*".join(f"({it})" for it in shape) + "[^GS]*$")
    for shape in ("NGNG", "NGGN", "NNGG", "NSN", "NNS")
]
AS_TEXT = "'"  # In front of a cell, the spreadsheets' mark for "take this exactly as it is written".
# A French spreadsheet starts a new cell at a semicolon, so a formula after one needs the mark too.
FORMULA_AHEAD = r"(?=['\s]*[-=+@])"
AT = r"(?:@|(?-i:at|chez))"
VERSUS = rf"(?:{AT}|vs\.?|versus|contre|against|(?-i:v\.?|c\.)|[-–—•])"
VERB = re.compile(
    r"(?<!\S)(?:beats?|def(?:eats|eated|\.)?|wins?|won|los(?:t|es)|over|scored?|goals?|points?|pts"
    r"|bat|battue?|gagn[eé]|perdu?|l['’]emporte|s['’]incline|buts?|victoires?|d[eé]faites?)(?!\S)"
)
TOTAL = re.compile(r"(?:grand |sous[- ]|sub[- ]?)?(?:totals?|totaux|sum|somme|average|moyenne)\b", re.I)
ERROR = re.compile(r"#(?:[A-Z/0]+[!?]|N/A)|Err:\d+")  # What a spreadsheet shows for a broken formula.
# What holds the place of a score. A spreadsheet's own `####` and `#REF!` hide one instead.
TO_COME = re.compile(r"[^\w#]*|n/?a|tb[ad]|vs?|a (?:venir|jouer)|not played|non joue|postponed|reporte")
_MONTH = (
    r"(?:jan(?:uary|v|vier)?|feb(?:ruary)?|f[eé]v(?:r|rier)?|mar(?:ch|s)?|apr(?:il)?|avr(?:il)?|ma[iy]|june?"
    r"|juin|july?|juil(?:l|let)?|aug(?:ust)?|ao[uû]t?|(?:sept?|oct|nov|d[eé]c)(?:[eo]m?b(?:er|re))?)\.?"
)
_DAY = rf"(?:\d\d?(?:st|nd|rd|th|er)?[-/ ]{_MONTH}|{_MONTH}[-/ ]\d\d?(?:st|nd|rd|th)?)"
_DATE = rf"{_DAY}(?:,? \d{{4}}|[-/]\d+)|\d+(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d+(?:t[\d:.+z-]+)?|^\d{{4,}}$"
_WEEKDAY = r"^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)"
_CLOCK = r"[0-2]?\d(?:(?::[0-5]\d){1,2}(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?|(?-i: ?h)(?: ?[0-5]\d)?)"
_LABEL = r"(?:round|ronde|week|semaine|table|night|soir[eé]e|jour(?:n[eé]e)?|s[ea][ai]son) ?#?\d+(?:-\d{4})?"
_GAME = r"(?:game|match|partie) ?(?:#|n[o°]\.? ?)?\d+|^[g#]?\d+[.):]|^r[eé]sult(?:at)?(?= \D)"
# These are a GM and goals unless the line has two more figures: `Jan 7 Bob 5`, but `Jan 7 Ann 3 Bob 5`.
_LEAD = rf"(?<![^\W\d] )(?:(?:{_WEEKDAY},? )?{_DAY}|{_GAME})"
_WHEN = rf"{_DATE}|{_CLOCK}|{_LABEL}|{_LEAD}(?=.*\d\D+\d)|^{_LEAD}(?!.*\d)|{_WEEKDAY}(?! [^\W\d])"
DATE = re.compile(rf"\b(?!\d+$)(?:{_DATE}|{_DAY})\b", re.I)
CLOCK = re.compile(rf"\b{_CLOCK}", re.I)
GAME_NUMBER = re.compile(rf"(?:{_GAME}):?", re.I)
_EXTRA = r"\d?ot|o\.t|a\.p|prol|prolongation|overtime|shootout|fusillade|(?-i:SO|so|AP|ap)"
_OVERTIME = rf"(?:in |after |en |apr[eè]s |f/)?(?:{_EXTRA})\.?"
_START, _END = r"(?<![^\s,;:=|])", r"(?=[\s,;:=|!*(\[]|\.?$)"
_SMALL_WORD = rf"(?-i:(?![A-Z][a-z]{{2,}} \w))(?:{_OVERTIME}|{VERSUS})"  # Not so in `Overtime Heroes`.
_SCORE, _TAG = r"\d{1,3} ?(?:[-‐-―−:/à]|(?-i:a|x|to)) ?\d{1,3}", r"(?:ot|so|a?p| pr?\.?$)?"
_NO_NAME = re.compile(rf"{VERB.pattern}|^(?:of|to|and|et|sur|à)\b| (?:of|to|à)$| {VERSUS} |\d-\d|^[(\[]")
# The comma comes late: it also turns up inside numbers and notes, so it must not win a draw.
_SEPARATORS = "\t;|, "
_SAMPLE = 20_000
_DECLARED = re.compile(r'\s*"?sep=(\\t|.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED_ROWS = re.compile(r'(?:\n*+"(?:[^"\n]++|"")*+"(?=\n|\Z))++\n*')
_PASTED = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_WRAPPED = re.compile(r"""=?"(.*)"|“(.*)”|« ?(.*?) ?»|'(\w.*)'""")
_COLON_SCORE = r"(?<![\d:])\d\d?:\d(?![\d:])"
_SCORE_OR_TIME = re.compile(rf"^(?!.*{_COLON_SCORE})(.*(?<![\d:])(?:\d|1[0-4])):(?=1\d(?![\d:]))", re.M)


class CellKind(StrEnum):
    """One letter each, so that a line spells its shape: `Ann 7-5 Bob` is NSN."""

    WHEN = "w"  # A date, a time, or a label such as `Game 3`.
    MARK = "m"  # It changes nothing: `vs`, `OT`, the scores of periods, punctuation.
    SCORE = "S"
    GOALS = "G"
    NAME = "N"  # Words that are none of the above.
    PHRASE = "P"  # The same, but no name could hold them.


class Word(NamedTuple):
    kind: CellKind
    text: str


ASIDES = (CellKind.WHEN, CellKind.MARK)

_PATTERNS = {
    CellKind.WHEN: rf"{_START}(?:{_WHEN}){_END}|\((?:{_WHEN})\)",
    CellKind.SCORE: rf"{_START}'?{_SCORE}{_TAG}{_END}|^\({_SCORE}\)$",
    CellKind.GOALS: rf"{_START}(?:'?[-+]?\d{{1,3}}(?:[.,]\d+)?(?:e\+0\d)?{_TAG}|\(\d\d?\)){_END}",
    CellKind.MARK: rf"{_START}{_SMALL_WORD}{_END}|[,;:=|!*]|(?<=\w{{3}}|..[\d)])\.$"
    rf"|[(\[](?:{_OVERTIME}|pr?\.?|(?:ht|mt)? ?\d\d? ?[-–:] ?\d\d?|[ ,;/])++[)\]]",
}
# Any other bracket is stepped over whole: it may be what tells two GMs apart.
_KNOWN = re.compile("".join(f"(?P<{kind}>{it})|" for kind, it in _PATTERNS.items()) + r"\([^()]*\)", re.I)


@lru_cache(maxsize=2**16)
def words_in(cell: str) -> tuple[Word, ...]:
    """Joined again, they give the cell back."""
    words, end = [], 0
    for found in _KNOWN.finditer(cell):
        if found.lastgroup:
            words += [_unknown(cell[end : found.start()]), Word(CellKind(found.lastgroup), found[0])]
            end = found.end()
    return (*words, _unknown(cell[end:]))


@lru_cache(maxsize=2**16)
def core_of(cell: str) -> Word:
    """A whole cell as one word, without the asides around it: `vs Bob (OT)` is the name `Bob`."""
    words = words_in(cell)
    inner = [at for at, word in enumerate(words) if word.kind not in ASIDES]
    if not inner:
        return Word(
            CellKind.WHEN if any(word.kind is CellKind.WHEN for word in words) else CellKind.MARK, cell
        )
    text = "".join(word.text for word in words[inner[0] : inner[-1] + 1]).strip()
    return Word(words[inner[0]].kind if len(inner) == 1 else _unknown(text).kind, text)


def _unknown(text: str) -> Word:
    kind = CellKind.PHRASE if _NO_NAME.search(text.strip()) else CellKind.NAME
    return Word(kind if text.strip(" -–—?./_") else CellKind.MARK, text)


def is_figure(cell: str) -> bool:
    return core_of(cell).kind in (CellKind.GOALS, CellKind.SCORE)


def number_in(cell: str) -> int | None:
    kind, text = core_of(cell)
    number = float(re.sub(r"^['(]|\D+$", "", text).replace(",", ".")) if kind is CellKind.GOALS else -1.0
    return int(number) if number >= 0 and number.is_integer() else None


@lru_cache(maxsize=1024)
def gm_key(name: str) -> str:
    """Equal for the ways that one name gets typed: `Marie-Ève`, `marie eve` and `Marie-Eve.`"""
    return loose_key(visible(name).removeprefix(AS_TEXT).replace("-", " ")).rstrip(".,")


class SheetLine(NamedTuple):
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


def lines_of(rows: Iterable[tuple[int, Sequence[str]]]) -> list[SheetLine]:
    """The numbered rows that hold something."""
    lines = []
    for number, row in rows:
        if any(row) and any(cells := tuple(map(clean, row[:MAX_COLUMNS]))):
            lines.append(SheetLine(number, cells))
        if len(lines) > MAX_ROWS or "".join(row[MAX_COLUMNS:]).strip():
            raise too_long()
    return lines


def lines_in(text: str) -> list[SheetLine]:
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
    kept = (text for kind, text in words if kind is not CellKind.MARK or re.fullmatch(AT, text))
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
