"""The layout of a sheet with no header, from what its columns hold."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from blm.core.problems import BadInput
from blm.files.sheets import cells
from blm.files.sheets.grid import Line
from blm.files.sheets.layout import Layout

_NAME, _GOALS, _SCORE, _DATE, _NOTHING = "NGSD."
# The ways that people write a game down. A game number may come first, but no other figure may follow.
_SHAPES = re.compile(r"(?=(NGNG|NGGN|NNGG|NSN|NNS)[^GS]*$)")
_SHAPES_WITH_DATES = re.compile(r"(?=(NDN|NND)[^GS]*$)")
_SAMPLE = 200


def layout_of(lines: Sequence[Line]) -> Layout:
    games = [line for line in lines[:_SAMPLE] if _could_be_a_game(line)]
    if not games:
        raise BadInput("sheet-no-games")
    kinds = {column: _kind_of(column, games) for column in range(max(len(game.cells) for game in games))}
    # Failing all else, the dates were scores: reading the first of them will say so.
    layouts = list(_fitting(_SHAPES, kinds)) or list(_fitting(_SHAPES_WITH_DATES, kinds))
    merits = [_merit(layout, games) for layout in layouts]
    if not layouts or merits.count(max(merits)) > 1:
        raise games[0].flaw(BadInput("sheet-needs-header"))
    return layouts[merits.index(max(merits))]


def _could_be_a_game(line: Line) -> bool:
    return len(line.filled) > 2 and any(_kind(cell) in (_GOALS, _SCORE, _DATE) for cell in line.filled)


def _kind(cell: str) -> str:
    if cells.number_in(cell) is not None:
        return _GOALS
    if cells.score_in(cell):
        return _SCORE
    if cells.is_date(cell):
        return _DATE
    return _NOTHING if cells.is_unplayed(cell) else _NAME


def _kind_of(column: int, games: Sequence[Line]) -> str:
    """By majority, so that one bad cell is reported as that, and a note here and there is no column."""
    kinds = Counter(_kind(game.at(column)) for game in games)
    if kinds[_GOALS] or kinds[_SCORE]:
        del kinds[_NOTHING]  # Games still to be played.
    return max(kinds, key=lambda kind: (kinds[kind], kind in (_GOALS, _SCORE), kind != _NOTHING))


def _fitting(shapes: re.Pattern[str], kinds: dict[int, str]) -> Iterator[Layout]:
    columns = [column for column, kind in kinds.items() if kind != _NOTHING]
    for match in shapes.finditer("".join(kinds[column] for column in columns)):
        used = columns[match.start(1) : match.end(1)]
        home, away = (column for column in used if kinds[column] == _NAME)
        yield Layout((home, away), tuple(column for column in used if kinds[column] != _NAME))


def _merit(layout: Layout, games: Sequence[Line]) -> tuple[int, int]:
    """GMs turn up on both sides and in every row, which notes and weekdays do not."""
    home, away = ([cells.gm_key(game.at(column)) for game in games] for column in layout.names)
    return len(set(home) & set(away)), sum(map(bool, home + away))
