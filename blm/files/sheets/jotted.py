"""Lines under no heading. The pieces of each must make exactly one game, in the form that the others have."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blm.core.limits import MAX_LINE
from blm.core.problems import BadInput
from blm.core.seats import Pair
from blm.files.sheets import cells
from blm.files.sheets.cells import gm_key
from blm.files.sheets.grid import Line, NoGames
from blm.files.sheets.layout import Layout
from blm.files.sheets.pieces import NO_NAME, VERB, is_note, kind_of, parts_of, pieces_of, without_lead

# Anything may lead a game, but only notes follow it.
_SHAPES = ("NGNG", "NGGN", "NNGG", "NSN", "NNS")
_COLON_SCORE = re.compile(r"(?<![\d:])\d\d?:\d(?![\d:])")


class Game(NamedTuple):
    """One way to read a line, which has been cut to one piece a cell."""

    line: Line
    layout: Layout
    names: Pair[str]
    """As keys."""
    form: tuple[int, bool, str]
    """How many notes lead it, whether its cells were cut, and its shape."""

    def words(self, where: slice) -> set[str]:
        return {gm_key(piece) for piece in self.line.cells[where] if kind_of(piece) == "N"}


def games_among(lines: Sequence[Line]) -> dict[int, Game]:
    """By line. A file keeps to one form: that in which GMs turn up on both sides, as notes do not."""
    if any(_COLON_SCORE.search(cell) for line in lines for cell in line.cells):
        # Among scores like 7:5, a line's lone 4:12 is one too.
        lone = r"(?<![\d:])(\d|1[0-4]):(1[0-4])(?![\d:])"
        lines = [it if any(map(_COLON_SCORE.search, it.cells)) else _with(it, lone, r"\1-\2") for it in lines]
    forms = _by_form(lines) or _by_form([_with(line, r"\(([\d –-]+)\)", r" \1 ") for line in lines])
    if not forms:
        raise NoGames.because(_why_no_games(lines))
    most = max(map(len, forms))
    merits = [(_merit(games), games) for games in forms if 2 * len(games) >= most]
    best = max(merit for merit, _ in merits)
    games, *rivals = (games for merit, games in merits if merit == best)
    first = {game.names[0] for game in games.values()}
    gms = first.union(game.names[1] for game in games.values())
    if not best[0] and len(games) > len(first) and len(_words_on(games, 0) & _words_on(games, 1)) > 1:
        # Nobody is on both sides, yet parts of names are: each side has swallowed a word.
        raise NoGames.because(games[min(games)].line.flaw("sheet-needs-header"))
    for number, game in games.items():
        home, away = game.layout.names
        before, after = game.words(slice(home)), game.words(slice(away, None)) - {*game.names}
        if game.form[2] == "NGNG" and not any(map(cells.is_figure, game.line.cells[:home])):
            before -= {*game.names}  # The winner, named first.
        # Another form may do as well, or what this one takes for a note may look more like the GM.
        tied = any(rival.get(number, game).names != game.names for rival in rivals)
        if (
            tied
            or (before and (before & gms or not best[0]))
            or (after & first and game.names[1] not in first)
        ):
            raise NoGames.because(game.line.flaw("sheet-needs-header"))
    return games


def why_no_game(line: Line) -> BadInput:
    text = " ".join(line.filled)
    if verb := VERB.search(text):
        return line.flaw("sheet-stray-word", word=verb[0])
    if sum(map(cells.is_figure, line.cells)) > 2:
        return line.flaw("sheet-needs-header")
    return line.flaw("sheet-not-a-game", value=text)


def _ways_to_read(line: Line) -> Iterator[Game]:
    """Cells are tried whole as well as cut, so that `Player 1` can be a name."""
    text = "\t".join(line.cells)
    rests = without_lead(text) if len(text) < MAX_LINE else [""]
    for rest in rests[:2] if rests[0] else ():
        whole = ("",) * (text.count("\t") - rest.count("\t")) + tuple(rest.split("\t"))
        yield from _fitting(Line(line.number, whole), cut=False)
        yield from _fitting(
            Line(line.number, tuple(it for cell in whole for it in pieces_of(cell))), cut=True
        )


def _by_form(lines: Sequence[Line]) -> list[dict[int, Game]]:
    ways = [game for line in lines for game in _ways_to_read(line)]
    second = {game.names[1] for game in ways}
    forms: dict[object, dict[int, Game]] = defaultdict(dict)
    for game in ways:
        # What leads a line is no part of the name, unless that name is met elsewhere: `Mon Oncle`.
        if forms[game.form].setdefault(game.line.number, game) is not game and game.names[0] in second:
            forms[game.form][game.line.number] = game
    return list(forms.values())


def _words_on(games: dict[int, Game], side: int) -> set[str]:
    return {word for game in games.values() for word in game.names[side].split()}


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
        if parts_of(line.cells).figures > 1 or sum(map(cells.is_figure, line.cells)) > 1:
            return why_no_game(line)
    return BadInput("sheet-no-games")


def _with(line: Line, pattern: str, by: str) -> Line:
    return line._replace(cells=tuple(re.sub(pattern, by, cell).strip() for cell in line.cells))


def _fitting(line: Line, *, cut: bool) -> Iterator[Game]:
    columns = [column for column, piece in enumerate(line.cells) if kind_of(piece)]
    kinds = "".join(kind_of(line.cells[column]) for column in columns)
    for shape in _SHAPES:
        if (start := kinds.rfind(shape)) < 0 or kinds[start + len(shape) :].strip("N"):
            continue
        used, notes = columns[start : start + len(shape)], columns[start + len(shape) :]
        home, away = (column for column in used if kind_of(line.cells[column]) == "N")
        goals = tuple(column for column in used if column not in (home, away))
        names = gm_key(line.at(home)), gm_key(line.at(away))
        outcomes = [at for at in notes if gm_key(line.at(at)) in (*cells.WON, *cells.LOST, "v", "d")]
        verdicts = (*outcomes, *(at for at in columns if at not in used and gm_key(line.at(at)) in names))
        if not (NO_NAME.search(line.at(home)) or NO_NAME.search(line.at(away))):
            yield Game(
                line, Layout((home, away), goals, verdicts), names, (kinds[:start].count("N"), cut, shape)
            )
