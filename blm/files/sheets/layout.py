"""Which column holds what, as a header says, and one row read accordingly."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from blm.core.problems import BadInput
from blm.core.rules import Stage
from blm.core.seats import Pair
from blm.files.sheets import cells
from blm.files.sheets.grid import Line
from blm.files.sheets.headings import OUR_OWN, Holds, Side, read_heading

T = TypeVar("T")
_Columns = dict[int, tuple[Side, ...]]
"""The columns that hold one kind of thing, each with the sides that its heading names."""

_OPPOSITES = ((Side.HOME, Side.AWAY), (Side.FIRST, Side.SECOND), (Side.WINNER, Side.LOSER))
# Short words are an outcome only where a heading says so: elsewhere D is domicile, and P prolongation.
_WINNERS = {
    **dict.fromkeys([*cells.WON, "v", "g", "vp", "yes", "y", "oui", "true", "vrai"], 0),
    **dict.fromkeys([*cells.LOST, "d", "p", "dp", "no", "n", "non", "false", "faux"], 1),
}


class Row(NamedTuple):
    """One game. Pairs are home first."""

    line: int
    names: Pair[str]
    score: Pair[int]
    stage: Stage | None = None
    number: int | None = None
    """The game's number, where the sheet gives one."""


class Layout(NamedTuple):
    """Columns, counted from 0."""

    names: Pair[int]
    goals: tuple[int, ...]
    """One for each name, or a single one for the whole score."""
    verdicts: tuple[int, ...] = ()
    """Those that say who won, by name or as W and L. The score must bear them out."""
    headings: tuple[str, ...] = ()
    first: Side = Side.FIRST
    """Who the first name is."""
    score_reversed: bool = False
    stage: int | None = None
    game_number: int | None = None
    idle_gms: int | None = None

    @property
    def is_our_own(self) -> bool:
        return self.headings[: len(OUR_OWN)] == OUR_OWN

    def unused(self, line: Line) -> dict[int, str]:
        used = {*self.names, *self.goals, *self.verdicts, self.stage, self.game_number, self.idle_gms}
        return {column: cell for column, cell in enumerate(line.cells) if cell and column not in used}

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""

    def read(self, line: Line) -> Row:
        read_name = partial(cells.read_name, as_written=self.is_our_own)
        home, away = (self._read(line, column, read_name) for column in self.names)
        score = self._borne_out(line, (home, away), self._score(line))
        if len(self.headings) - 1 in self.goals and cells.number_in(line.at(len(self.headings))) is not None:
            # As when 7,0 and 5,0 are cut in two by the commas between the cells.
            raise line.flaw("sheet-extra-cells")
        between = line.cells[self.names[0] + 1 : self.names[1] + 1]
        if self.first is Side.FIRST and any(re.match(rf"(?:{cells.AT})(?: |$)", it) for it in between):
            home, away, score = away, home, score[::-1]  # In `Bob @ Ann`, Ann is home.
        stage, number = cells.stage_in(line.at(self.stage)), cells.number_in(line.at(self.game_number))
        return Row(line.number, (home, away), score, stage, number)

    def _score(self, line: Line) -> Pair[int]:
        if len(self.goals) == 2:
            first, second = (self._read(line, column, cells.read_goals) for column in self.goals)
            return first, second
        score = self._read(line, self.goals[0], lambda cell: cells.read_score(_outcome_apart(cell)[1]))
        if self.first is Side.WINNER:
            return max(score), min(score)
        return score[::-1] if self.score_reversed else score

    def _borne_out(self, line: Line, names: Pair[str], score: Pair[int]) -> Pair[int]:
        """The score, if all that the row says of who won agrees with it."""
        named = {cells.gm_key(name): side for side, name in enumerate(names)}
        said = {at: cells.gm_key(line.at(at)) for at in self.verdicts if line.at(at)}
        winners = {at: named.get(word, _WINNERS.get(word)) for at, word in said.items()}
        outcome = cells.gm_key(_outcome_apart(line.at(self.goals[0]))[0])
        winners[self.goals[0]] = 0 if self.first is Side.WINNER else _WINNERS.get(outcome)
        is_a_log = self.headings and self.first is Side.FIRST and len(self.goals) == 1
        for column, winner in winners.items():
            if winner is not None and score[winner] < score[1 - winner]:
                if is_a_log and winner == 1 and said.get(column) not in named:
                    return score[::-1]  # `L 6-4` is how a GM logs a loss.
                name = line.at(column) if said.get(column) in named else names[winner]
                raise self._flaw(line, column, BadInput("sheet-winner-lost", name=name))
        return score

    def _read(self, line: Line, column: int, read: Callable[[str], T]) -> T:
        try:
            return read(line.at(column))
        except BadInput as cause:
            raise self._flaw(line, column, cause) from None

    def _flaw(self, line: Line, column: int, cause: BadInput) -> BadInput:
        code = "sheet-headed-cell" if self.heading(column) else "sheet-cell"
        return BadInput(code, number=line.number, column=column + 1, name=self.heading(column), cause=cause)


def _outcome_apart(cell: str) -> Pair[str]:
    """`W 7-5` in its two parts."""
    word, _, score = cell.partition(" ")
    return (word, score) if score and cells.gm_key(word) in _WINNERS else ("", cell)


def is_header(line: Line) -> bool:
    """Two GMs called Home and Away are told from a header by their goals."""
    ours = sum(
        it.holds in (Holds.NAME, Holds.GOALS, Holds.POINTS) for it in map(read_heading, line.cells) if it
    )
    return ours > 2 or (ours == 2 and not any(map(cells.is_figure, line.cells)))


def layout_under(header: Line, body: Sequence[Line]) -> Layout:
    """The rows below have a say too: `Result` may hold 7-5, or W and L."""
    holding: dict[Holds, _Columns] = {holds: {} for holds in Holds}
    outcomes = []
    for column, cell in enumerate(header.cells):
        heading, below = read_heading(cell), [cells.gm_key(it.at(column)) for it in body if it.at(column)]
        words = {*_WINNERS} if heading and heading.holds is Holds.GOALS else cells.WON | cells.LOST
        if (not heading or heading.holds is Holds.GOALS) and 2 * sum(it in words for it in below) > len(
            below
        ):
            outcomes.append(column)
        elif heading:
            holding[heading.holds][column] = heading.sides
    # Points are goals only where nothing else is: beside goals, they are the two points for a win.
    lettered: _Columns = {column: () for column, cell in enumerate(header.cells) if cell in ("G", "B")}
    goals = holding[Holds.GOALS] or lettered or holding[Holds.POINTS]
    names, sides = _name_columns(header, holding[Holds.NAME])
    columns = _goal_columns(header, goals, names, sides)
    if len(columns) == 1 and header.cells[columns[0] + 1 : columns[0] + 2] == ("",):
        # A heading merged over two columns is saved in the first, and leaves the second blank.
        halves = (
            cells.number_in(line.at(columns[0])) is not None and line.at(columns[0] + 1) for line in body
        )
        columns = (
            (columns[0], columns[0] + 1)[:: 1 if names[0] < names[1] else -1] if any(halves) else columns
        )
    verdicts = [it for it in _of_side(holding[Holds.NAME], Side.WINNER) if it not in names]
    if sides[0] is Side.FIRST or (sides[0] is Side.HOME and len(columns) == 1):
        verdicts += [*outcomes, *holding[Holds.OUTCOME]]
    backwards = len(columns) == 1 and _is_reversed(header, columns[0], goals[columns[0]], names, sides)
    single = (next(iter(holding[it]), None) for it in (Holds.STAGE, Holds.GAME_NUMBER, Holds.IDLE_GMS))
    return Layout(names, columns, tuple(verdicts), header.cells, sides[0], backwards, *single)


def _of_side(columns: _Columns, *sides: Side) -> list[int]:
    return [column for column in columns if columns[column] == sides]


def _pair(header: Line, columns: _Columns, sides: Pair[Side]) -> Pair[int] | None:
    """A column for each side. A bare heading, as in `GM, Opponent`, stands for the side that has none."""
    first, second = (_of_side(columns, side) for side in sides)
    if not (first or second):
        return None
    first, second = first or _of_side(columns), second or _of_side(columns)
    if len(first) > 1 or len(second) > 1:
        raise header.flaw("sheet-repeated-heading", choices=[it + 1 for it in max(first, second, key=len)])
    return (first[0], second[0]) if first and second else None


def _name_columns(header: Line, names: _Columns) -> tuple[Pair[int], Pair[Side]]:
    for sides in _OPPOSITES:
        if pair := _pair(header, names, sides):
            return pair, sides
    match _of_side(names), _of_side(names, Side.HOME), _of_side(names, Side.SECOND):
        case [first, second], _, _:
            return (first, second), (Side.FIRST, Side.SECOND)
        case _, [home], [opponent]:
            return (home, opponent), (Side.HOME, Side.SECOND)
    raise header.flaw("sheet-no-name-columns")


def _goal_columns(header: Line, goals: _Columns, names: Pair[int], sides: Pair[Side]) -> tuple[int, ...]:
    if pair := _pair(header, goals, sides):
        return pair
    numbered = _pair(header, goals, (Side.FIRST, Side.SECOND))
    # Goals that name no side come in the same order as the names.
    in_order = sorted(numbered or (column for column in goals if len(goals[column]) != 1))
    if len(in_order) not in (1, 2):
        raise header.flaw("sheet-unclear-goals" if in_order else "sheet-no-goal-columns")
    return tuple(in_order if names[0] < names[1] else reversed(in_order))


def _is_reversed(
    header: Line, column: int, said: tuple[Side, ...], names: Pair[int], sides: Pair[Side]
) -> bool:
    """Under `Away, Home, Score`, some write 7-5 from left to right, and others home first."""
    if said in (sides, sides[::-1]) or sides[0] is Side.WINNER:
        return said == sides[::-1]
    if names[0] > names[1] or said == (Side.WINNER, Side.LOSER):
        raise header.flaw("sheet-whose-score", name=header.at(column))
    return False
