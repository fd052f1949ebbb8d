"""The layout that a header row gives."""

from blm.core.problems import BadInput
from blm.core.seats import Pair
from blm.files.sheets.cells import is_figure
from blm.files.sheets.grid import Line
from blm.files.sheets.headings import Heading, Holds, Side, read_heading
from blm.files.sheets.layout import Layout

_Columns = dict[int, tuple[Side, ...]]
"""The columns that hold one kind of thing, each with the sides that its heading names."""

_OPPOSITES = ((Side.HOME, Side.AWAY), (Side.FIRST, Side.SECOND), (Side.WINNER, Side.LOSER))


def is_header(line: Line) -> bool:
    """Two GMs called Home and Away are told from a header by their goals."""
    headings = [heading for cell in line.cells if (heading := read_heading(cell))]
    ours = sum(heading.holds in (Holds.NAME, Holds.GOALS) for heading in headings)
    return ours > 2 or (ours == 2 and not any(map(is_figure, line.cells)))


def layout_under(header: Line) -> Layout:
    headings = [read_heading(cell) for cell in header.cells]
    names, goals = _holding(headings, Holds.NAME), _holding(headings, Holds.GOALS)
    try:
        columns, sides = _name_columns(names)
        goal_columns = _goal_columns(goals, columns, sides)
        winner_first = sides[0] is Side.WINNER
        one_score = len(goal_columns) == 1 and not winner_first
        score_reversed = one_score and _is_reversed(header, goal_columns[0], goals, columns, sides)
    except BadInput as cause:
        raise header.flaw(cause) from None
    return Layout(
        columns,
        goal_columns,
        header.cells,
        score_reversed,
        winner_first,
        winner=None if winner_first else next(iter(_of_side(names, Side.WINNER)), None),
        stage=next(iter(_holding(headings, Holds.STAGE)), None),
        game_number=next(iter(_holding(headings, Holds.GAME_NUMBER)), None),
    )


def _holding(headings: list[Heading | None], holds: Holds) -> _Columns:
    return {column: it.sides for column, it in enumerate(headings) if it and it.holds is holds}


def _of_side(columns: _Columns, *sides: Side) -> list[int]:
    return [column for column in columns if columns[column] == sides]


def _pair(columns: _Columns, sides: Pair[Side]) -> Pair[int] | None:
    """A column for each side. A bare heading, as in `GM, Opponent`, stands for the side that has none."""
    first, second = (_of_side(columns, side) for side in sides)
    if not (first or second):
        return None
    first, second = first or _of_side(columns), second or _of_side(columns)
    if len(first) > 1 or len(second) > 1:
        raise BadInput("sheet-repeated-heading", choices=[it + 1 for it in max(first, second, key=len)])
    return (first[0], second[0]) if first and second else None


def _name_columns(names: _Columns) -> tuple[Pair[int], Pair[Side]]:
    for sides in _OPPOSITES:
        if pair := _pair(names, sides):
            return pair, sides
    match _of_side(names), _of_side(names, Side.HOME), _of_side(names, Side.SECOND):
        case [first, second], _, _:
            return (first, second), (Side.FIRST, Side.SECOND)
        case _, [home], [opponent]:
            return (home, opponent), (Side.HOME, Side.SECOND)
    raise BadInput("sheet-no-name-columns")


def _goal_columns(goals: _Columns, names: Pair[int], sides: Pair[Side]) -> tuple[int, ...]:
    if pair := _pair(goals, sides):
        return pair
    numbered = _pair(goals, (Side.FIRST, Side.SECOND))
    bare = [column for column in goals if len(goals[column]) != 1]
    if len(bare) == 1 and not numbered:
        return (bare[0],)
    # Goals that name no side come in the same order as the names.
    in_order = sorted(numbered or bare)
    if len(in_order) != 2:
        raise BadInput("sheet-unclear-goals" if in_order else "sheet-no-goal-columns")
    return tuple(in_order if names[0] < names[1] else reversed(in_order))


def _is_reversed(header: Line, column: int, goals: _Columns, names: Pair[int], sides: Pair[Side]) -> bool:
    """Under `Away, Home, Score`, some write 7-5 from left to right, and others home first."""
    if goals[column] in (sides, sides[::-1]):
        return goals[column] != sides
    if names[0] > names[1] or goals[column] == (Side.WINNER, Side.LOSER):
        raise BadInput("sheet-whose-score", name=header.at(column))
    return False
