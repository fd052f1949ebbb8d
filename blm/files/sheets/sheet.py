"""A season read from a file: who played, and their games in order."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.names import name_key
from blm.core.problems import BadInput, located
from blm.files.sheets import cells
from blm.files.sheets.grid import read_grid
from blm.files.sheets.layout import Row
from blm.files.sheets.sifting import games_among


class Sheet(NamedTuple):
    path: Path
    names: tuple[str, ...]
    """Those who played, in order of first appearance, each in the spelling it first had."""
    rows: tuple[Row, ...]
    """In the order played."""


def read_sheet(path: Path) -> Sheet:
    with located(path):
        lines = read_grid(path)
        games = games_among(lines)
        if not games:
            raise BadInput("sheet-no-games")
        marked = (cell for line in lines for cell in line.cells if cell.startswith(cells.AS_TEXT))
        names, rows = _spelt_alike(games, exact=set(map(cells.gm_key, marked)))
        return Sheet(path, names, _in_order(rows))


def _spelt_alike(games: Sequence[Row], exact: Collection[str]) -> tuple[tuple[str, ...], list[Row]]:
    """Case and accents do not count, unless the sheet marks a name as exact."""
    spellings: dict[str, str] = {}
    rows = []
    for row in games:
        home, away = (
            spellings.setdefault(name_key(name) if cells.gm_key(name) in exact else cells.gm_key(name), name)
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
