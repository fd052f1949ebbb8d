"""Telling games from titles, totals, notes and games to come. What may be a game is never passed over."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.problems import BadInput
from blm.files.sheets import cells, jotted
from blm.files.sheets.grid import Line, NoGames
from blm.files.sheets.headers import is_header, layout_under
from blm.files.sheets.layout import Layout, Row
from blm.files.sheets.pieces import is_note, parts_of, spaced_out


class Reading(NamedTuple):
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

    @property
    def unheaded(self) -> dict[int, str]:
        return {at: cell for at, cell in self.layout.unused(self.line).items() if not self.layout.heading(at)}


def sift(lines: Sequence[Line]) -> list[Reading]:
    """The lines that are games."""
    lines = [line for line in lines if not line.filled[0].startswith("# ")]
    top, readings = _under_headers(lines) or (0, list(_under_none(lines)))
    sound = [it for it in readings if isinstance(it.outcome, Row) and not any(map(cells.is_total, it.names))]
    sound = [it for it in sound if it.line.number > top]
    gms = [*dict.fromkeys(cells.gm_key(name) for it in sound for name in it.names)][: 2 * MAX_GMS]
    sums = [
        sum(cells.number_in(goals) or 0 for goals in at)
        for at in zip(*(it.goals for it in sound), strict=False)
    ]
    start = top or (sound[0].line.number if len(sound) > 1 else 0)
    games = []
    for reading in readings:
        line, _, outcome = reading
        known = any(cells.gm_key(name) in gms for name in reading.names)
        is_a_sum = not any(reading.names) and list(map(cells.number_in, reading.goals)) == sums
        if line.number < top:
            if parts_of(line.cells, gms).make_a_game:
                raise line.flaw("sheet-game-above-header")
        elif not known and (is_a_sum or any(map(cells.is_total, [line.filled[0], *reading.names]))):
            continue
        elif isinstance(outcome, Row):
            if reading.unheaded and parts_of(reading.unheaded.values(), gms).make_a_game:
                raise line.flaw("sheet-two-games")
            games.append(reading)
        elif _may_be_a_game(reading, gms, known, is_a_title=line.number < start):
            raise outcome
    return games


def _may_be_a_game(reading: Reading, gms: Collection[str], known: bool, is_a_title: bool) -> bool:
    """More is let pass above the first game: titles, and headings in a language that we lack."""
    scored = [cell for cell in reading.goals if not cells.is_unplayed(cell)]
    figures = sum(map(cells.is_figure, scored))
    if scored and (known or (all(reading.names) and (figures or not is_a_title))):
        return True
    texts = list(reading.line.cells)
    if known and all(map(is_note, reading.names)):
        # A game to come may have a number or a week, but no score has slipped into another column.
        after = [cell for at, cell in reading.unheaded.items() if at > min(reading.layout.names)]
        texts = [*reading.names, *after, *(it for it in texts if "-" in it and cells.score_in(it))]
    parts = parts_of(texts, gms)
    return parts.hint_at_a_game or (
        not is_a_title and (parts.have_the_shape or figures == len(reading.goals))
    )


def _under_headers(lines: Sequence[Line]) -> tuple[int, list[Reading]] | None:
    """With the line of the first header. A poor one above it may be the top half of a double header."""
    top, readings, flaws = 0, list[Reading](), list[BadInput]()
    for at, end in pairwise([*(at for at, line in enumerate(lines) if is_header(line)), len(lines)]):
        header, body = lines[at], lines[at + 1 : end]
        try:
            layout = layout_under(header, body)
        except BadInput as flaw:
            if top:
                raise header.flaw("sheet-other-table") from None
            flaws.append(flaw)
            continue
        readings += (_read(spaced_out(it), layout) for it in (body if top else [*lines[:at], *body]))
        top = top or header.number
    if flaws and not top:
        raise NoGames.because(flaws[0])
    return (top, readings) if top else None


def _under_none(lines: Sequence[Line]) -> Iterator[Reading]:
    games = jotted.games_among(lines)
    usual = games[min(games)]
    for line in lines:
        if game := games.get(line.number):
            yield _read(game.line, game.layout)
            continue
        # Where games stand in columns, those columns show what is wrong with a line that is not one.
        reading = _read(line, usual.layout)
        is_shown = len(line.cells) == len(usual.line.cells) and isinstance(reading.outcome, BadInput)
        yield reading if is_shown else reading._replace(outcome=jotted.why_no_game(line))


def _read(line: Line, layout: Layout) -> Reading:
    try:
        return Reading(line, layout, layout.read(line))
    except BadInput as flaw:
        return Reading(line, layout, flaw)
