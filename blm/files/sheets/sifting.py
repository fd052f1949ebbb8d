"""Telling games from titles, totals, notes and fixtures. A line that may be a game is never passed over."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.problems import BadInput
from blm.files.sheets import cells
from blm.files.sheets.grid import Line
from blm.files.sheets.headers import is_header, layout_under
from blm.files.sheets.layout import Layout, Row
from blm.files.sheets.shapes import layout_of

_COMMENT = "# "
_PIECES = re.compile(r"[,;|]|\b(\d{1,2})\b")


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

    def gms_named(self, gms: Collection[str]) -> int:
        return sum(cells.gm_key(name) in gms for name in self.names)


def games_among(lines: Sequence[Line]) -> list[Row]:
    headers = _headers(lines)
    readings = list(_readings(lines, headers))
    top = min(headers, default=0)
    sound = [
        it
        for it in readings
        if isinstance(it.outcome, Row) and it.line.number > top and not any(map(cells.is_total, it.names))
    ]
    gms = {cells.gm_key(name) for reading in sound for name in reading.names}
    start = top or min((it.line.number for it in sound), default=0)
    games = []
    for reading in readings:
        line, _, outcome = reading
        if line.number < top:
            if reading.gms_named(gms) == 2 and any(map(cells.is_figure, reading.goals)):
                raise line.flaw(BadInput("sheet-game-above-header"))
        elif _is_total(reading, sound, gms):
            continue
        elif isinstance(outcome, Row):
            games.append(outcome)
        elif _meant_as_a_game(reading, gms, among_titles=line.number < start):
            raise outcome
    return games


def _headers(lines: Sequence[Line]) -> dict[int, Layout]:
    """By line. A poor header above a good one is harmless: it may be the top half of a double one."""
    layouts: dict[int, Layout] = {}
    flaws: list[BadInput] = []
    for line in filter(is_header, lines):
        try:
            layouts[line.number] = layout_under(line)
        except BadInput as flaw:
            if layouts:
                raise line.flaw(BadInput("sheet-other-table")) from None
            flaws.append(flaw)
    if flaws and not layouts:
        raise flaws[0]
    return layouts


def _readings(lines: Sequence[Line], headers: dict[int, Layout]) -> Iterator[_Reading]:
    layout = headers[min(headers)] if headers else layout_of(lines)
    for line in lines:
        if line.number in headers:
            layout = headers[line.number]
        elif not line.filled[0].startswith(_COMMENT):
            try:
                yield _Reading(line, layout, layout.read(line))
            except BadInput as flaw:
                yield _Reading(line, layout, flaw)


def _is_total(reading: _Reading, games: Sequence[_Reading], gms: Collection[str]) -> bool:
    """It says so; or it has no names, follows the games, and holds their sums."""
    if reading.gms_named(gms):
        return False
    if any(map(cells.is_total, [reading.line.filled[0], *reading.names])):
        return True
    totals = [cells.number_in(cell) for cell in reading.goals]
    if any(reading.names) or None in totals or not games or reading.line.number < games[-1].line.number:
        return False
    return totals == [
        sum(cells.number_in(it.line.at(at)) or 0 for it in games) for at in reading.layout.goals
    ]


def _meant_as_a_game(reading: _Reading, gms: Collection[str], among_titles: bool) -> bool:
    """Otherwise it is a title, a note or a game still to be played."""
    goals = [cell for cell in reading.goals if not cells.is_unplayed(cell)]
    figures = sum(map(cells.is_figure, goals))
    if goals and reading.gms_named(gms):
        return True
    if all(reading.names):
        # Above the first game, words in place of goals are headings in a language that we lack.
        return bool(figures or (goals and not among_titles))
    return (figures == len(reading.goals) and not among_titles) or _is_game_out_of_place(reading.line, gms)


def _is_game_out_of_place(line: Line, gms: Collection[str]) -> bool:
    """Two numbers, in the wrong columns or all in one cell, with GMs' names or with separators."""
    text = ";".join(cell for cell in line.filled if not cells.is_date(cell))
    pieces = [piece.strip() for piece in _PIECES.split(text) if piece]
    words = f" {' '.join(map(cells.gm_key, pieces))} "
    named = (
        any(cells.gm_key(piece) in gms for piece in pieces)
        or sum(f" {gm} " in words for gm in islice(gms, MAX_GMS)) > 1
    )
    return sum(map(str.isdigit, pieces)) > 1 and (named or len(re.findall("[,;|]", line.filled[0])) > 2)
