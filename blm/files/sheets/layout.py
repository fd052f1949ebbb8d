"""Which column holds what, and one row read accordingly."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from blm.core.problems import BadInput
from blm.core.rules import Stage
from blm.core.seats import Pair
from blm.files.sheets import cells
from blm.files.sheets.grid import Line
from blm.files.sheets.headings import OUR_OWN, Side

T = TypeVar("T")
# Short words are an outcome only where a heading says so: elsewhere D is domicile, and P prolongation.
WINNERS = {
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
    loser: int | None = None

    @property
    def is_our_own(self) -> bool:
        return self.headings[: len(OUR_OWN)] == OUR_OWN

    def unused(self, line: Line) -> dict[int, str]:
        used = {
            *self.names,
            *self.goals,
            *self.verdicts,
            self.stage,
            self.game_number,
            self.idle_gms,
            self.loser,
        }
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
        winners = {at: named.get(word, WINNERS.get(word)) for at, word in said.items()}
        if self.loser is not None and (side := named.get(cells.gm_key(line.at(self.loser)))) is not None:
            winners[self.loser] = 1 - side
        outcome = cells.gm_key(_outcome_apart(line.at(self.goals[0]))[0])
        winners[self.goals[0]] = 0 if self.first is Side.WINNER else WINNERS.get(outcome)
        is_a_log = self.headings and self.first is Side.FIRST and len(self.goals) == 1
        for column, winner in winners.items():
            if winner is not None and score[winner] < score[1 - winner]:
                if is_a_log and winner == 1 and cells.gm_key(line.at(column)) not in named:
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
    return (word, score) if score and cells.gm_key(word) in WINNERS else ("", cell)
