"""Which column holds what, and one row read accordingly."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from blm.core.problems import BadInput
from blm.core.rules import Stage
from blm.core.seats import Pair
from blm.files.sheets import cells
from blm.files.sheets.grid import Line

T = TypeVar("T")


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
    headings: tuple[str, ...] = ()
    score_reversed: bool = False
    winner_first: bool = False
    winner: int | None = None
    """A winner named besides home and away, which the score must bear out."""
    stage: int | None = None
    game_number: int | None = None

    def read(self, line: Line) -> Row:
        home, away = (self._read(line, column, cells.read_name) for column in self.names)
        score = self._score(line)
        beyond = line.cells[len(self.headings) :] if self.headings else ()
        if beyond and cells.number_in(beyond[0]) is not None and len(self.headings) - 1 in self.goals:
            # As when 7,0 and 5,0 are cut in two by the commas between the cells.
            raise line.flaw(BadInput("sheet-extra-cells"))
        winner = line.at(self.winner)
        if (
            winner
            and score[0] != score[1]
            and cells.gm_key(winner) == cells.gm_key((home, away)[score[0] > score[1]])
        ):
            raise self._flaw(line, self.winner or 0, BadInput("sheet-winner-lost", name=winner))
        if not self.headings and "@" in line.cells[self.names[0] : self.names[1]]:
            # In `Bob @ Ann`, Ann is home.
            home, away, score = away, home, score[::-1]
        stage, number = cells.stage_in(line.at(self.stage)), cells.number_in(line.at(self.game_number))
        return Row(line.number, (home, away), score, stage, number)

    def _score(self, line: Line) -> Pair[int]:
        if len(self.goals) == 1:
            score = self._merged_score(line) or self._read(line, self.goals[0], cells.read_score)
            if self.winner_first:
                return max(score), min(score)
            return score[::-1] if self.score_reversed else score
        first, second = (self._read(line, column, cells.read_goals) for column in self.goals)
        if self.winner_first and first < second:
            raise self._flaw(line, self.goals[0], BadInput("sheet-winner-lost", name=line.at(self.names[0])))
        return first, second

    def _merged_score(self, line: Line) -> Pair[int] | None:
        """A heading merged over two columns is saved in the first, and leaves the second blank."""
        column = self.goals[0]
        first, second = cells.number_in(line.at(column)), cells.number_in(line.at(column + 1))
        merged = self.headings[column + 1 : column + 2] == ("",)
        return (first, second) if merged and first is not None and second is not None else None

    def _read(self, line: Line, column: int, read: Callable[[str], T]) -> T:
        try:
            return read(line.at(column))
        except BadInput as cause:
            raise self._flaw(line, column, cause) from None

    def _flaw(self, line: Line, column: int, cause: BadInput) -> BadInput:
        if not self.headings:
            return BadInput("sheet-cell", number=line.number, column=column + 1, cause=cause)
        heading = self.headings[column]
        return BadInput("sheet-headed-cell", number=line.number, column=column + 1, name=heading, cause=cause)
