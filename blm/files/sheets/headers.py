"""The layout that a header row gives."""

from collections.abc import Sequence

from blm.core.seats import Pair
from blm.files.sheets import cells
from blm.files.sheets.grid import Line
from blm.files.sheets.headings import Heading, Holds, Side, read_heading
from blm.files.sheets.layout import WINNERS, Layout

_Columns = dict[int, tuple[Side, ...]]
"""The columns that hold one kind of thing, each with the sides that its heading names."""

_OPPOSITES = ((Side.HOME, Side.AWAY), (Side.FIRST, Side.SECOND), (Side.WINNER, Side.LOSER))
_OURS = (Holds.NAME, Holds.GOALS, Holds.POINTS)


def is_header(line: Line) -> bool:
    """Two GMs called Home and Away are told from a header by their goals."""
    ours = sum(heading.holds in _OURS for heading in map(read_heading, line.cells) if heading)
    return ours > 2 or (ours == 2 and not any(map(cells.is_figure, line.cells)))


def layout_under(header: Line, body: Sequence[Line]) -> Layout:
    holding: dict[Holds, _Columns] = {holds: {} for holds in Holds}
    for column, cell in enumerate(header.cells):
        if heading := _as_filled(read_heading(cell), [line.at(column) for line in body]):
            holding[heading.holds][column] = heading.sides
    # Points are goals only where nothing else is: beside goals, they are the two points for a win.
    lettered: _Columns = {at: () for at, cell in enumerate(header.cells) if cell.upper() in ("G", "B")}
    scoring = holding[Holds.GOALS] or lettered or holding[Holds.POINTS]
    names, sides = _name_columns(header, holding[Holds.NAME])
    goals = _unmerged(header, body, _goal_columns(header, scoring, names, sides), names)
    others = {column: said for column, said in holding[Holds.NAME].items() if column not in names}
    # Beside each side's own goals, a W or an L may be that of whoever keeps the sheet, home or away.
    is_first_names = sides[0] is Side.FIRST or (sides[0] is Side.HOME and len(goals) == 1)
    return Layout(
        names,
        goals,
        verdicts=(*_of_side(others, Side.WINNER), *(holding[Holds.OUTCOME] if is_first_names else ())),
        headings=header.cells,
        first=sides[0],
        score_reversed=len(goals) == 1 and _is_reversed(header, goals[0], scoring[goals[0]], names, sides),
        stage=min(holding[Holds.STAGE], default=None),
        game_number=min(holding[Holds.GAME_NUMBER], default=None),
        idle_gms=min(holding[Holds.IDLE_GMS], default=None),
        loser=min(_of_side(others, Side.LOSER), default=None),
    )


def _as_filled(heading: Heading | None, below: list[str]) -> Heading | None:
    """A column of W and L says who won, under `Result` or under a heading that we lack."""
    if heading and heading.holds is not Holds.GOALS:
        return heading
    words = {*WINNERS} if heading else cells.WON | cells.LOST
    outcomes = [cells.gm_key(cell) in words for cell in below if cell]
    return Heading(Holds.OUTCOME) if 2 * sum(outcomes) > len(outcomes) else heading


def _unmerged(
    header: Line, body: Sequence[Line], goals: tuple[int, ...], names: Pair[int]
) -> tuple[int, ...]:
    """A heading merged over two columns is saved in the first, and leaves the second blank."""
    left, right = goals[0], goals[0] + 1
    is_merged = len(goals) == 1 and header.cells[right : right + 1] == ("",)
    if is_merged and any(cells.number_in(line.at(left)) is not None and line.at(right) for line in body):
        return (left, right) if names[0] < names[1] else (right, left)
    return goals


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
