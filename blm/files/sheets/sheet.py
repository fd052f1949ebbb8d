"""A season read from a file. Every line is a game, is passed over and said to be, or is refused."""

from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.names import loose_key
from blm.core.problems import BadInput, Problem, located
from blm.files.reading import read_bytes, text_in
from blm.files.sheets import cells, jotted
from blm.files.sheets.gms import doubts_about, refuse_both_sides, spelt_alike
from blm.files.sheets.grid import Line, lines_in
from blm.files.sheets.headings import Side
from blm.files.sheets.layout import Layout, Row, is_header, layout_under

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Sheet(NamedTuple):
    path: Path
    names: tuple[str, ...]
    """In order of first appearance, each in the spelling it first had."""
    rows: tuple[Row, ...]
    """In the order played."""
    lines_passed_over: tuple[int, ...]
    columns_passed_over: tuple[str, ...]
    """Each by its heading or, for want of one, by the first thing in it."""
    doubts: tuple[Problem, ...]
    tab: str = ""
    """Its name, in a workbook that has several."""


class _NoGames(BadInput):
    """Not one row reads as a game, so this may be a workbook's sheet of standings or notes."""


class _Reading(NamedTuple):
    """A line, with the game that it gave or the reason why it gave none."""

    line: Line
    layout: Layout
    outcome: Row | BadInput


def read_sheet(path: Path, tab: str | None = None) -> Sheet:
    """In a workbook, the sheet of that name, or else the only one that holds games."""
    with located(path):
        data = read_bytes(path)
        if not data.startswith(_WORKBOOK_MARKS):
            return _sheet_of(path, lines_in(text_in(data)))
        from blm.files.sheets.workbook import sheets_in  # No other command should wait for calamine to load.

        tabs = sheets_in(data)
        found: dict[str, Sheet | BadInput] = {}
        for name in [it for it in tabs if tabs[it] and loose_key(it) == loose_key(tab or it)]:
            try:
                with located(name):
                    found[name] = _sheet_of(path, tabs[name])._replace(tab=name if len(tabs) > 1 else "")
            except BadInput as flaw:
                found[name] = flaw
        likely = [name for name in found if not isinstance(found[name], _NoGames)] or list(found)
        if len(likely) != 1:
            raise BadInput(
                "sheet-which-tab" if likely or tab else "sheet-no-games", choices=likely or list(tabs)
            )
        if isinstance(outcome := found[likely[0]], BadInput):
            raise outcome
        return outcome


def _sheet_of(path: Path, lines: Sequence[Line]) -> Sheet:
    headers = _headers(lines)
    body = [line for line in lines if line.number not in headers]
    spoken = [line for line in body if not line.filled[0].startswith("# ")]
    readings = list(_under_headers(spoken, headers) if headers else _under_none(spoken))
    games = _sifted(readings, min(headers, default=0))
    rows = [it.outcome for it in games if isinstance(it.outcome, Row)]
    layouts = [it.layout for it in games]
    if not rows:
        raise _NoGames("sheet-no-games")
    if layouts[0].first is Side.FIRST:
        refuse_both_sides(rows)
    idle = [cells.read_name(name) for line in body if (name := line.at(layouts[0].idle_gms))]
    exact = {cells.gm_key(it) for line in lines for it in line.cells if it.startswith(cells.AS_TEXT)}
    names, rows = spelt_alike(rows, idle, exact, layouts[0])
    columns: dict[object, str] = {}
    for game, layout in zip(games, layouts, strict=True):
        for column, cell in layout.unused(game.line).items():
            if not layout.is_our_own and (layout.heading(column) or jotted.is_note(cell)):
                columns.setdefault(column, layout.heading(column) or cell)
    passed = sorted({line.number for line in body} - {row.line for row in rows})
    doubts = () if layouts[0].is_our_own else tuple(doubts_about(rows))
    # The sheet may since have been sorted by something else than its game numbers.
    if len({row.number for row in rows} - {None}) == len(rows):
        rows.sort(key=lambda row: row.number or 0)
    return Sheet(path, names, tuple(rows), tuple(passed), tuple(columns.values()), doubts)


def _headers(lines: Sequence[Line]) -> dict[int, Layout]:
    """By line. A poor header above a good one is harmless: it may be the top half of a double one."""
    layouts: dict[int, Layout] = {}
    flaws: list[BadInput] = []
    for at, end in pairwise([*(at for at, line in enumerate(lines) if is_header(line)), len(lines)]):
        try:
            layouts[lines[at].number] = layout_under(lines[at], lines[at + 1 : end])
        except BadInput as flaw:
            if layouts:
                raise lines[at].flaw("sheet-other-table") from None
            flaws.append(flaw)
    if flaws and not layouts:
        raise _NoGames(flaws[0].code, **flaws[0].facts)
    return layouts


def _reading(line: Line, layout: Layout) -> _Reading:
    try:
        return _Reading(line, layout, layout.read(line))
    except BadInput as flaw:
        return _Reading(line, layout, flaw)


def _under_headers(lines: Sequence[Line], headers: dict[int, Layout]) -> Iterator[_Reading]:
    starts = list(headers)
    for line in lines:
        layout = headers[starts[max(0, bisect(starts, line.number) - 1)]]
        yield _reading(jotted.spaced_out(line) if line.spaced and len(line.cells) < 3 else line, layout)


def _under_none(lines: Sequence[Line]) -> Iterator[_Reading]:
    try:
        games = jotted.games_among(lines)
    except BadInput as flaw:
        raise _NoGames(flaw.code, **flaw.facts) from None
    usual = games[min(games)]
    for line in lines:
        if game := games.get(line.number):
            yield _reading(game.line, game.layout)
            continue
        # Where games stand in columns, those columns show what is wrong with a line that is not one.
        reading = _reading(line, usual.layout)
        is_shown = len(line.cells) == len(usual.line.cells) and isinstance(reading.outcome, BadInput)
        yield reading if is_shown else reading._replace(outcome=jotted.why_no_game(line))


def _sifted(readings: Sequence[_Reading], header: int) -> list[_Reading]:
    """The games, without the titles, totals, notes and games to come. What may be a game is refused."""
    sound = [it for it in readings if isinstance(it.outcome, Row) and it.line.number > header]
    plain = [it for it in sound if not any(map(cells.is_total, _cells(it)[0]))]
    rows = [it.outcome for it in plain if isinstance(it.outcome, Row)]
    gms = list(dict.fromkeys(cells.gm_key(name) for row in rows for name in row.names))[: 2 * MAX_GMS]
    start = header or (rows[0].line if len(rows) > 1 else 0)
    games = []
    for reading in readings:
        line, layout, outcome = reading
        names, goals = _cells(reading)
        known = sum(cells.gm_key(name) in gms for name in names)
        if line.number < header:
            if (known == 2 and any(map(cells.is_figure, goals))) or jotted.holds_a_game(
                line.cells, gms, whole=True
            ):
                raise line.flaw("sheet-game-above-header")
        elif not known and _is_total(reading, plain):
            continue
        elif isinstance(outcome, Row):
            unheaded = (cell for at, cell in layout.unused(line).items() if not layout.heading(at))
            if jotted.holds_a_game(unheaded, gms, whole=True):
                raise line.flaw("sheet-two-games")
            games.append(reading)
        elif isinstance(outcome, BadInput) and _is_meant_as_a_game(reading, gms, line.number < start):
            raise outcome
    return games


def _cells(reading: _Reading) -> tuple[list[str], list[str]]:
    """What stands where the names and the goals belong."""
    line, layout, _ = reading
    return list(map(line.at, layout.names)), list(map(line.at, layout.goals))


def _is_total(reading: _Reading, games: Sequence[_Reading]) -> bool:
    """It says so; or it has no names, follows the games, and holds their sums."""
    names, goals = _cells(reading)
    if any(map(cells.is_total, [reading.line.filled[0], *names])):
        return True
    if any(names) or not (any(goals) and games) or reading.line.number < games[-1].line.number:
        return False
    columns = zip(*(_cells(game)[1] for game in games), strict=False)
    return list(map(cells.number_in, goals)) == [sum(cells.number_in(it) or 0 for it in at) for at in columns]


def _is_meant_as_a_game(reading: _Reading, gms: Collection[str], among_titles: bool) -> bool:
    line, layout, _ = reading
    names, goals = _cells(reading)
    scored = [cell for cell in goals if not cells.is_unplayed(cell)]
    known = any(cells.gm_key(name) in gms for name in names)
    if scored and (known or all(names)):
        # Above the first game, words in place of goals are headings in a language that we lack.
        return (
            known
            or not among_titles
            or any(map(cells.is_figure, scored))
            or jotted.holds_a_game(line.cells, gms)
        )
    if known and all(map(jotted.is_note, names)):
        # A game to come may have a number or a week, but no score has slipped into another column.
        after = {at: it for at, it in layout.unused(line).items() if at > min(layout.names)}
        stray = [
            it for at, it in after.items() if not layout.heading(at) or ("-" in it and cells.score_in(it))
        ]
        return jotted.has_the_parts(line._replace(cells=(*names, *stray)))
    if not among_titles and (all(map(cells.is_figure, goals)) or jotted.has_the_parts(line)):
        return True
    return jotted.holds_a_game(line.cells, gms)
