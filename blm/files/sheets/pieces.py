"""Words that no column explains, cut into names, figures and marks."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from blm.core.limits import MAX_LINE
from blm.files.sheets import cells
from blm.files.sheets.cells import ASIDE, AT, CLOCK, DATE, DAY, MONTH, OVERTIME, SCORE, VERSUS, gm_key
from blm.files.sheets.grid import Line

_LABEL = r"(?:round|ronde|week|semaine|table|night|soir[eé]e|jour(?:n[eé]e)?) ?#?\d+|s[ea][ai]son [\d-]+"
_MARK = rf"{DATE}|(?:\d\d? {MONTH}|{MONTH} \d\d?,?) \d{{4}}|{CLOCK}|{_LABEL}|{OVERTIME}|{AT}|{VERSUS}"
_BRACKET = r"\([^()]*\)|\[[^][]*\]"
# What may come before the first name. Some of it may be that name: `Jan 7 Bob 5`.
_LEAD = re.compile(
    rf"(?:{DAY}|{DATE}|{CLOCK}|{_LABEL}|(?:game|match|partie|[gr#]) ?(?:#|n[o°]\.? ?)?\d+|\d+(?=[.):]| \D)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche"
    r"|mon|tue|wed|thu|fri|sat|lun|mer|jeu|ven|(?:sun|mar|sam|dim)(?=\.)|[-*•–]|r[eé]sult(?:at)?(?= \D)"
    r"|(?:[sd]emi-?)?finale?|tie-?break|barrage)[.,:)]?(?: [-–:])?(?: |\t|$)|\t+",
    re.I,
)
_CUTS = re.compile(
    rf"{_BRACKET}|(?<![^\s,;])(?:{_MARK}|[-–—])(?![^\s,;:(])|[,;:=|!]|(?<=\w\w)\.$"
    rf"|(?<![^\s,;:=])(?:{SCORE}|-?\d+(?:[.,]\d+)?)(?:ot|\*)?(?![^\s,;.!(])",
    re.I,
)
_SAYS_NOTHING = re.compile(rf"{_MARK}|{_BRACKET}|[-–—,;:.|!?*/_=]*|\d{{4,}}", re.I)
VERB = re.compile(
    r"(?<!\S)(?:(?i:beats?|defeat(?:s|ed)|wins|won|los(?:t|es))|def\.?|win|over|scored?|goals?|points?|pts"
    r"|bat|battue?|gagn[eé]|perdu?|l['’]emporte|s['’]incline|buts?|victoires?|d[eé]faites?)(?!\S)"
)
NO_NAME = re.compile(
    rf"{VERB.pattern}|^(?:of|to|and|et|sur|à)(?!\S)| (?:of|to|à)$|. (?:{VERSUS}|@|[-–]) .|^[^(\[]*[)\]]"
)
_MOST_LEADS = 12


class Parts(NamedTuple):
    """What some words hold of a game, in any order and with any punctuation."""

    gms: int
    names: int
    figures: int
    has_a_verb: bool
    starts_with_a_gm: bool

    @property
    def make_a_game(self) -> bool:
        return self.gms > 1 and self.figures > 1

    @property
    def have_the_shape(self) -> bool:
        return self.names > 1 and self.figures > 1

    @property
    def hint_at_a_game(self) -> bool:
        two_of_a_kind = max(self.gms, self.figures) > 1
        is_scored = self.figures > 0 and (self.starts_with_a_gm or (self.gms > 0 and two_of_a_kind))
        return is_scored or (self.has_a_verb and two_of_a_kind)


def parts_of(texts: Iterable[str], gms: Collection[str] = ()) -> Parts:
    text = "\t".join(texts)[:MAX_LINE]
    named = sum(_words(gm) in _words(text) for gm in gms)
    rest = text if named > 1 and re.match(MONTH, text, re.I) else without_lead(text)[0]
    rest = re.sub(rf"^(?:\d*\t)+|\b(?:{DATE}|{CLOCK}|{_LABEL})(?![\w-])", "", rest, flags=re.I)
    pieces = [it for cell in rest.split("\t") for it in pieces_of(cell) if kind_of(it) == "N"]
    # Two names may have run together: `Ann Bob 7-5`.
    names = sum(max(1, sum(map(str.istitle, it.split()))) for it in pieces if not NO_NAME.search(it))
    figures = len(re.findall(r"(?<!\d)\d\d?(?!\d)", rest))
    starts = any(_words(rest).startswith(_words(gm)) for gm in gms)
    return Parts(named, names, figures, bool(VERB.search(text)), starts)


def is_note(piece: str) -> bool:
    return kind_of(piece) == "N" or (piece.startswith(("(", "[")) and not re.fullmatch(ASIDE, piece, re.I))


def spaced_out(line: Line) -> Line:
    """A row typed with single spaces, in the cells that it was meant to have."""
    if not (line.spaced and len(line.cells) < 3 and parts_of(line.cells).have_the_shape):
        return line
    return line._replace(cells=tuple(it for cell in line.cells for it in pieces_of(cell) if kind_of(it)))


def without_lead(text: str) -> list[str]:
    """The text with all that leads it taken off, then with less and less."""
    rests = [text]
    while len(rests) < _MOST_LEADS and (lead := _LEAD.match(rests[0])):
        rests.insert(0, rests[0][lead.end() :])
    return rests


@lru_cache(maxsize=1024)
def pieces_of(cell: str) -> list[str]:
    edges = [0, *(edge for cut in _CUTS.finditer(cell) for edge in cut.span()), len(cell)]
    pieces: list[str] = []
    for piece in filter(None, (cells.clean(cell[start:end]) for start, end in pairwise(edges))):
        # An unknown bracket may be what tells two GMs apart, which only the whole sheet can show.
        if pieces and kind_of(pieces[-1]) == "N" and piece[0] in "([" and is_note(piece):
            piece = f"{pieces.pop()} {piece}"
        pieces.append(piece)
    return pieces or [""]


@lru_cache(maxsize=1024)
def kind_of(piece: str) -> str:
    """N for a name or a note, G for one side's goals, S for a score, and nothing for a mark."""
    if _SAYS_NOTHING.fullmatch(piece) or cells.is_when(piece):
        return ""
    if cells.number_in(piece) is not None or re.fullmatch(r"-?[\d.,]+", piece):
        return "G"
    return "S" if cells.score_in(piece) else "N"


@lru_cache(maxsize=1024)
def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[^\W\d_]+(?:'s)?|\d+", gm_key(text))) or text)
