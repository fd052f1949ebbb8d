"""Lines under no heading. Each is cut into names, figures and marks, which must make exactly one game."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from blm.core.limits import MAX_LINE
from blm.core.problems import BadInput
from blm.files.sheets import cells
from blm.files.sheets.cells import ASIDE, AT, CLOCK, DATE, DAY, MONTH, OVERTIME, SCORE, VERSUS, gm_key
from blm.files.sheets.grid import Line
from blm.files.sheets.layout import Layout

_LABEL = r"(?:round|ronde|week|semaine|table|night|soir[eé]e|jour(?:n[eé]e)?) ?#?\d+|s[ea][ai]son [\d-]+"
_MARK = rf"{DATE}|(?:\d\d? {MONTH}|{MONTH} \d\d?,?) \d{{4}}|{CLOCK}|{_LABEL}|{OVERTIME}|{AT}|{VERSUS}"
_BRACKET = r"\([^()]*\)|\[[^][]*\]"
# What may come before the first name. Some of it may be that name: `Jan 7 Bob 5`.
_LEAD = re.compile(
    rf"(?:{DAY}|{DATE}|{CLOCK}|{_LABEL}|(?:game|match|partie|[gr#]) ?(?:#|n[o°]\.? ?)?\d+|\d+(?=[.):]| \D)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche"
    r"|mon|tue|wed|thu|fri|sat|lun|mer|jeu|ven|(?:sun|mar|sam|dim)(?=\.)|[-*•–]|r[eé]sult(?:at)?(?= \D)"
    r"|(?:[sd]emi-?)?finale?|tie-?break|barrage)[.,:)]?(?: [-–:])?(?: |\t|$)|\t",
    re.I,
)
_CUTS = re.compile(
    rf"{_BRACKET}|(?<![^\s,;])(?:{_MARK}|[-–—])(?![^\s,;:(])|[,;:=|!]|(?<=\w\w)\.$"
    rf"|(?<![^\s,;:=])(?:{SCORE}|-?\d+(?:[.,]\d+)?)(?:ot|\*)?(?![^\s,;.!(])",
    re.I,
)
_SAYS_NOTHING = re.compile(rf"{_MARK}|{_BRACKET}|[-–—,;:.|!?*/_=]*|\d{{4,}}", re.I)
_VERB = re.compile(
    r"(?<!\S)(?:(?i:beats?|defeat(?:s|ed)|wins|won|los(?:t|es))|def\.?|win|over|scored?|goals?|points?|pts"
    r"|bat|battue?|gagn[eé]|perdu?|l['’]emporte|s['’]incline|buts?|victoires?|d[eé]faites?)(?!\S)"
)
_NO_NAME = re.compile(
    rf"{_VERB.pattern}|^(?:of|to|and|et|sur|à)\b(?!\S)| (?:of|to|à)$|. (?:{VERSUS}|@|[-–]) ."
)
# N is a name or a note, G one side's goals and S a score. Anything may lead a game, but only notes follow it.
_SHAPES = ("NGNG", "NGGN", "NNGG", "NSN", "NNS")
_COLON_SCORE = re.compile(r"(?<![\d:])\d\d?:\d(?![\d:])")


class Game(NamedTuple):
    """One way to read a line, which has been cut to one piece a cell."""

    line: Line
    layout: Layout
    form: tuple[int, bool, str]
    """How many notes lead it, whether its cells were cut, and its shape."""

    def keys(self, start: int = 0, end: int | None = None) -> list[str]:
        return [gm_key(piece) for piece in self.line.cells[start:end] if _kind(piece) == "N"]

    @property
    def names(self) -> list[str]:
        return [gm_key(self.line.at(column)) for column in self.layout.names]


def games_among(lines: Sequence[Line]) -> dict[int, Game]:
    """By line. A file keeps to one form: that in which GMs turn up on both sides, as notes do not."""
    if any(_COLON_SCORE.search(cell) for line in lines for cell in line.cells):
        # Among scores like 7:5, a line's lone 4:12 is one too.
        lone = r"(?<![\d:])(\d|1[0-4]):(1[0-4])(?![\d:])"
        lines = [it if any(map(_COLON_SCORE.search, it.cells)) else _with(it, lone, r"\1-\2") for it in lines]
    forms = _by_form(lines) or _by_form([_with(line, r"\(([\d –-]+)\)", r" \1 ") for line in lines])
    most = max(map(len, forms), default=0)
    ranked = sorted((games for games in forms if 2 * len(games) >= most), key=_merit, reverse=True)
    if not ranked:
        raise _why_no_games(lines)
    games, merit = ranked[0], _merit(ranked[0])
    first, second = ({game.names[side] for game in games.values()} for side in (0, 1))
    rivals = [it for it in ranked if _merit(it) == merit]
    for number, game in games.items():
        home, away = game.layout.names
        before, after = {*game.keys(end=home)}, {*game.keys(away + 1)} - {*game.names}
        # Either another form does as well, or what this one takes for a note looks more like the GM.
        tied = any(it.get(number, game).names != game.names for it in rivals)
        if (
            tied
            or (before and not merit[0])
            or before & (first | second)
            or (after & first and game.names[1] not in first)
        ):
            raise game.line.flaw("sheet-needs-header")
    return games


def _ways_to_read(line: Line) -> Iterator[Game]:
    """Cells are tried whole as well as cut, so that `Player 1` can be a name."""
    text = "\t".join(line.cells)
    rests = _without_lead(text)
    for rest in rests[:2] if rests[0] and len(text) < MAX_LINE else ():
        whole = [""] * (text.count("\t") - rest.count("\t")) + rest.split("\t")
        yield from _fitting(line._replace(cells=tuple(whole)), cut=False)
        yield from _fitting(
            line._replace(cells=tuple(it for cell in whole for it in _pieces(cell))), cut=True
        )


def holds_a_game(texts: Iterable[str], gms: Collection[str], *, whole: bool = False) -> bool:
    """Whether these words hold much of a game or, if asked, a whole one, in any order and punctuation."""
    text = "\t".join(texts)[:MAX_LINE]
    named = sum(_words(gm) in _words(text) for gm in gms)
    rest = text if named > 1 and re.match(MONTH, text, re.I) else _without_lead(text)[0]
    rest = re.sub(rf"\b(?:{DATE}|{CLOCK}|{_LABEL})(?![\w-])", "", rest, flags=re.I)
    figures = len(re.findall(r"(?<!\d)\d\d?(?!\d)", rest))
    if whole:
        return min(named, figures) > 1
    if _VERB.search(text) and max(named, figures) > 1:
        return True
    led_by_a_gm = any(_words(rest).startswith(_words(gm)) for gm in gms)
    return bool(figures and (led_by_a_gm or (named and named + figures > 2)))


def has_the_parts(line: Line) -> bool:
    """Two names and a score, whoever they are and whatever else is with them."""
    pieces = (it for cell in _without_lead("\t".join(line.cells))[0].split("\t") for it in _pieces(cell))
    kinds = "".join(_kind(it) for it in pieces if not _NO_NAME.search(it)).lstrip("GS")
    return kinds.count("N") > 1 and ("S" in kinds or kinds.count("G") > 1)


def why_no_game(line: Line) -> BadInput:
    text = " ".join(line.filled)
    if verb := _VERB.search(text):
        return line.flaw("sheet-stray-word", word=verb[0])
    if sum(map(cells.is_figure, line.cells)) > 2:
        return line.flaw("sheet-needs-header")
    return line.flaw("sheet-not-a-game", value=text)


def is_note(piece: str) -> bool:
    return _kind(piece) == "N" or (piece.startswith(("(", "[")) and not re.fullmatch(ASIDE, piece, re.I))


def spaced_out(line: Line) -> Line:
    """A row typed with single spaces, in the cells that it was meant to have."""
    pieces = tuple(it for cell in line.cells for it in _pieces(cell) if _kind(it))
    return line._replace(cells=pieces) if has_the_parts(line) else line


def _by_form(lines: Sequence[Line]) -> list[dict[int, Game]]:
    ways = [game for line in lines for game in _ways_to_read(line)]
    second = {game.names[1] for game in ways}
    forms: dict[object, dict[int, Game]] = defaultdict(dict)
    for game in ways:
        # What leads a line is no part of the name, unless that name is met elsewhere: `Mon Oncle`.
        if forms[game.form].setdefault(game.line.number, game) is not game and game.names[0] in second:
            forms[game.form][game.line.number] = game
    return list(forms.values())


def _merit(games: dict[int, Game]) -> tuple[int, bool, int]:
    first, second = ([game.names[side] for game in games.values()] for side in (0, 1))
    both = {*first} & {*second}
    return sum(name in both for name in first + second), not games[min(games)].form[1], len(games)


def _why_no_games(lines: Sequence[Line]) -> BadInput:
    down = {gm_key(line.filled[0]) for line in lines}
    for line in lines:
        last = line.filled[-1]
        if len(line.filled) > 1 and is_note(last) and down.issuperset(map(gm_key, line.filled[1:])):
            return line.flaw("sheet-cross-table")
        if sum(map(is_note, line.cells)) == 2 and cells.is_when(last):
            cause = BadInput("sheet-score-is-a-date", value=last)
            return BadInput("sheet-cell", number=line.number, column=line.cells.index(last) + 1, cause=cause)
        if (
            has_the_parts(line)
            or holds_a_game(line.cells, ())
            or re.search(rf"(?<!\S){SCORE}", " ".join(line.cells))
        ):
            return why_no_game(line)
    return BadInput("sheet-no-games")


def _with(line: Line, pattern: str, by: str) -> Line:
    return line._replace(cells=tuple(re.sub(pattern, by, cell).strip() for cell in line.cells))


def _without_lead(text: str) -> list[str]:
    """The text with all that leads it taken off, then with less and less."""
    rests = [text]
    while lead := _LEAD.match(rests[0]):
        rests.insert(0, rests[0][lead.end() :])
    return rests


@lru_cache(maxsize=1024)
def _pieces(cell: str) -> list[str]:
    edges = [0, *(edge for cut in _CUTS.finditer(cell) for edge in cut.span()), len(cell)]
    pieces: list[str] = []
    for piece in filter(None, (cells.clean(cell[start:end]) for start, end in pairwise(edges))):
        # An unknown bracket may be what tells two GMs apart, which only the whole sheet can show.
        if pieces and _kind(pieces[-1]) == "N" and piece[0] in "([" and is_note(piece):
            piece = f"{pieces.pop()} {piece}"
        pieces.append(piece)
    return pieces or [""]


@lru_cache(maxsize=1024)
def _kind(piece: str) -> str:
    if _SAYS_NOTHING.fullmatch(piece) or cells.is_when(piece):
        return ""
    if cells.number_in(piece) is not None or re.fullmatch(r"-?[\d.,]+", piece):
        return "G"
    return "S" if cells.score_in(piece) else "N"


@lru_cache(maxsize=1024)
def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[^\W\d_]+(?:'s)?|\d+", gm_key(text))) or text)


def _fitting(line: Line, *, cut: bool) -> Iterator[Game]:
    columns = [column for column, piece in enumerate(line.cells) if _kind(piece)]
    kinds = "".join(_kind(line.cells[column]) for column in columns)
    for shape in _SHAPES:
        if (start := kinds.rfind(shape)) < 0 or kinds[start + len(shape) :].strip("N"):
            continue
        used, notes = columns[start : start + len(shape)], columns[start + len(shape) :]
        home, away = (column for column in used if _kind(line.cells[column]) == "N")
        goals = tuple(column for column in used if column not in (home, away))
        said = {gm_key(line.at(home)), gm_key(line.at(away)), *cells.WON, *cells.LOST, "v", "d"}
        verdicts = tuple(column for column in notes if gm_key(line.at(column)) in said)
        if not (_NO_NAME.search(line.at(home)) or _NO_NAME.search(line.at(away))):
            yield Game(line, Layout((home, away), goals, verdicts), (kinds[:start].count("N"), cut, shape))
