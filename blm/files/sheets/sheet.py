"""The games in a sheet, told from its titles, totals and notes. When in doubt, a row is refused."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.names import loose_key, name_key
from blm.core.problems import BadInput, located
from blm.files.sheets import cells
from blm.files.sheets.grid import Line, read_grid
from blm.files.sheets.headers import is_header, layout_under
from blm.files.sheets.layout import Layout, Row
from blm.files.sheets.shapes import layout_of


class Sheet(NamedTuple):
    path: Path
    names: tuple[str, ...]
    """Those who played, in order of first appearance, each in the spelling it first had."""
    rows: tuple[Row, ...]
    """In the order played."""


class _Reading(NamedTuple):
    """A line, with the game that it gave or the reason why it gave none."""

    line: Line
    layout: Layout
    outcome: Row | BadInput

    @property
    def names(self) -> list[str]:
        return [self.line.at(column) for column in self.layout.names]

    @property
    def goals(self) -> list[str]:
        return [self.line.at(column) for column in self.layout.goals]


def read_sheet(path: Path) -> Sheet:
    with located(path):
        readings = list(_readings(read_grid(path)))
        games = list(_games(readings))
        if not games:
            raise BadInput("sheet-no-games")
        marked = (name for it in readings for name in it.names if name.startswith(cells.AS_TEXT))
        names, rows = _spelt_alike(games, exact={loose_key(name[1:]) for name in marked})
        return Sheet(path, names, _in_order(rows))


def _readings(lines: Sequence[Line]) -> Iterator[_Reading]:
    """Each header rules the lines below it, and the first also those above."""
    headers = _headers(lines)
    layout = next(iter(headers.values())) if headers else layout_of(lines)
    for line in lines:
        if line.number in headers:
            layout = headers[line.number]
        elif not line.filled[0].startswith("# "):
            try:
                yield _Reading(line, layout, layout.read(line))
            except BadInput as flaw:
                yield _Reading(line, layout, flaw)


def _headers(lines: Sequence[Line]) -> dict[int, Layout]:
    """By line. A poor header matters only if no other is good: it may be the top half of a double one."""
    layouts: dict[int, Layout] = {}
    flaws: list[BadInput] = []
    for line in filter(is_header, lines):
        try:
            layouts[line.number] = layout_under(line)
        except BadInput as flaw:
            flaws.append(flaw)
    if flaws and not layouts:
        raise flaws[0]
    return layouts


def _games(readings: Sequence[_Reading]) -> Iterator[Row]:
    sound = [it for it in readings if isinstance(it.outcome, Row) and not any(map(cells.is_total, it.names))]
    gms = {loose_key(name) for reading in sound for name in reading.names}
    start = sound[0].line.number if sound else 0
    for reading in readings:
        if _is_total(reading, sound, gms):
            continue
        if isinstance(reading.outcome, Row):
            yield reading.outcome
        elif _meant_as_a_game(reading, gms, above_the_games=reading.line.number < start):
            raise reading.outcome


def _is_total(reading: _Reading, games: Sequence[_Reading], gms: Collection[str]) -> bool:
    if any(loose_key(name) in gms for name in reading.names):
        return False
    if any(map(cells.is_total, [reading.line.filled[0], *reading.names])):
        return True
    if any(reading.names) or not games or reading.line.number < games[-1].line.number:
        return False
    sums = [sum(cells.number_in(it.line.at(column)) or 0 for it in games) for column in reading.layout.goals]
    return sums == [cells.number_in(cell) for cell in reading.goals]


def _meant_as_a_game(reading: _Reading, gms: Collection[str], above_the_games: bool) -> bool:
    """Otherwise it is a title, a note or a game still to be played."""
    goals = [cell for cell in reading.goals if not cells.is_unplayed(cell)]
    if not goals:
        return _is_game_out_of_place(reading, gms)
    figures = [cell for cell in goals if cells.is_figure(cell)]
    if len(figures) == len(reading.goals) and not above_the_games:
        return True
    if any(loose_key(name) in gms for name in reading.names):
        return True
    if all(reading.names):
        return bool(figures) or not (above_the_games or is_header(reading.line))
    return _is_game_out_of_place(reading, gms) or (any(reading.names) and len(figures) == 2)


def _is_game_out_of_place(reading: _Reading, gms: Collection[str]) -> bool:
    """A GM and a score, in the wrong columns or all in one cell."""
    if all(reading.names) and all(loose_key(name) in gms for name in reading.names):
        return False
    line = ";".join(cell for cell in reading.line.filled if not cells.is_date(cell))
    pieces = [piece.strip() for piece in re.split(r"[,;|]|\b(\d{1,2})\b", line) if piece]
    return sum(map(str.isdigit, pieces)) > 1 and any(loose_key(piece) in gms for piece in pieces)


def _spelt_alike(games: Sequence[Row], exact: Collection[str]) -> tuple[tuple[str, ...], list[Row]]:
    """Case and accents do not count, unless the sheet marks a name as exact."""
    spellings: dict[str, str] = {}
    rows = []
    for row in games:
        home, away = (
            spellings.setdefault(name_key(name) if loose_key(name) in exact else loose_key(name), name)
            for name in row.names
        )
        if len(spellings) > MAX_GMS:
            newest = list(spellings.values())[MAX_GMS]
            cause = BadInput("sheet-too-many-gms", name=newest, limit=MAX_GMS)
            raise BadInput("sheet-line", number=row.line, cause=cause)
        rows.append(row._replace(names=(home, away)))
    return tuple(spellings.values()), rows


def _in_order(rows: list[Row]) -> tuple[Row, ...]:
    """By game number if each has its own, as the sheet may since have been sorted by something else."""
    numbers = {row.number for row in rows} - {None}
    return tuple(sorted(rows, key=lambda row: row.number or 0) if len(numbers) == len(rows) else rows)
