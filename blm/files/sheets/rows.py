"""One line read as a game, given which column holds what."""

import re
from contextlib import suppress
from typing import NamedTuple

from blm.core.limits import MAX_SCORE
from blm.core.names import valid_name
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.core.seats import Pair
from blm.files.sheets.cells import (
    AS_TEXT,
    AT,
    ERROR,
    FORMULA_AHEAD,
    GAME_NUMBER,
    VERB,
    CellKind,
    SheetLine,
    core_of,
    flaw_at,
    gm_key,
    number_in,
)

# The headings of the CSV report, under which names stand as they are written.
OUR_OWN = ("game", "stage", "home", "home goals", "away", "away goals", "overtime")
OUTCOME = re.compile(r"(w|win|won|otw|victoire|gagne)|l|los[set]|otl|sol|defaite|perdu")
# These are outcomes only where a heading says so: elsewhere D is domicile, and P prolongation.
_HEADED_OUTCOME = re.compile(r"(v|g|vp|yes|y|oui|true|vrai)|d|p|dp|no|n|non|false|faux")
_IN_COLUMN = N_("line {number}, column {column}: {cause}")


class ResultRow(NamedTuple):
    """One game. Pairs are home first."""

    line: int
    names: Pair[str]
    score: Pair[int]
    stage: str
    number: int | None


class Layout(NamedTuple):
    """Columns, counted from 0."""

    names: Pair[int]
    goals: tuple[int, ...]  # One for each name, or a single one for the whole score.
    extras: dict[int, str]  # What others hold: "number", "stage", "winner" or "idle".
    header: SheetLine = SheetLine(0, ())
    first: str = "1"  # Who the first name is: "home", "winner", or just "1".
    score_reversed: bool = False
    is_borrowed: bool = False  # From another line, since this one has no shape of its own.

    @property
    def is_our_own(self) -> bool:
        return self.header.cells[: len(OUR_OWN)] == OUR_OWN

    def gms(self, line: SheetLine) -> list[str]:
        return [gm_key(core_of(line.at(column)).text) for column in self.names]

    def extra(self, line: SheetLine, holds: str) -> str:
        return next((line.at(column) for column, it in self.extras.items() if it == holds), "")

    def unused(self, line: SheetLine) -> dict[int, str]:
        used = {*self.names, *self.goals, *self.extras}
        return {column: cell for column, cell in enumerate(line.cells) if cell and column not in used}

    def unheaded(self, line: SheetLine) -> dict[int, str]:
        return {column: cell for column, cell in self.unused(line).items() if not self.header.at(column)}

    def read(self, line: SheetLine) -> ResultRow:
        names, goals = list[str](), list[int]()
        try:
            for column in sorted((*self.names, *self.goals)):
                _refuse_an_error(line.at(column))
            for column in self.names:
                names.append(read_name(line.at(column), as_written=self.is_our_own))
            for column in self.goals:
                if not line.at(column):
                    why = N_("The goals are missing. Fill them in, or remove the row.")
                    raise BadInput("sheet-no-goals", why)
                goals += [_read_goals(line.at(column))] if self.goals[1:] else _read_score(line.at(column))
            goals = goals[::-1] if self.score_reversed else goals
            for column in (self.goals[0], *(at for at, holds in self.extras.items() if holds == "winner")):
                goals = self._borne_out(line, column, names, goals)
        except BadInput as cause:
            name = self.header.at(column)
            why = N_("line {number}, column {column} (“{name}”): {cause}") if name else _IN_COLUMN
            raise BadInput(
                "sheet-cell", why, number=line.number, column=column + 1, name=name, cause=cause
            ) from None
        if (
            len(self.header.cells) - 1 in self.goals
            and number_in(line.at(len(self.header.cells))) is not None
        ):
            raise flaw_at(
                line.number,
                "sheet-extra-cells",
                N_("This row has more numbers than there are headings. Look for a stray comma."),
            )  # As when commas cut 7,0 and 5,0 in two.
        between = line.cells[self.names[0] + 1 : self.names[1] + 1]
        if self.first == "1" and any(re.match(rf"{AT}(?: |$)", it) for it in between):
            names, goals = names[::-1], goals[::-1]  # In `Bob @ Ann`, Ann is home.
        stage = self.extra(line, "stage")
        return ResultRow(line.number, (names[0], names[1]), (goals[0], goals[1]), stage, self._number(line))

    def _number(self, line: SheetLine) -> int | None:
        """The game's own, from its column or from a label such as `Game 3:`."""
        cell = self.extra(line, "number")
        label = GAME_NUMBER.fullmatch(cell or self.unused(line).get(0, ""))
        return number_in(re.sub(r"\D", "", label[0]) if label else cell)

    def _borne_out(self, line: SheetLine, column: int, names: list[str], goals: list[int]) -> list[int]:
        """The goals, if what a column says of who won agrees with them."""
        said, gms = gm_key(core_of(line.at(column)).text), self.gms(line)
        is_named = said in gms and column in self.extras
        winner = gms.index(said) if is_named else 0 if self.first == "winner" else outcome(said)
        if winner is None or goals[winner] >= goals[1 - winner]:
            return goals
        # A winner's score may be written either way round, and `L 6-4` is how a GM logs a loss.
        if (
            self.header.cells
            and len(self.goals) == 1
            and not is_named
            and self.first == ("winner", "1")[winner]
        ):
            return goals[::-1]
        why = N_("{name} is given as the winner, but has fewer goals. Correct one or the other.")
        raise BadInput("sheet-winner-lost", why, name=line.at(column) if is_named else names[winner])


def outcome(cell: str) -> int | None:
    """The side that won, if the cell starts by saying how the first name fared: `W`, or `L 6-4`."""
    word = gm_key(cell).partition(" ")[0]
    found = OUTCOME.fullmatch(word) or _HEADED_OUTCOME.fullmatch(word)
    return int(not found[1]) if found else None


def read_name(cell: str, *, as_written: bool = False) -> str:
    """A name that is marked as text keeps its mark."""
    if cell.startswith(AS_TEXT):
        return AS_TEXT + valid_name(re.sub(f";{AS_TEXT}{FORMULA_AHEAD}", ";", cell.removeprefix(AS_TEXT)))
    with suppress(UnicodeError):  # A file that went through two programs can hold both Benoît and BenoÃ®t.
        cell = cell.encode("cp1252").decode("utf-8")
    kind, name = (CellKind.NAME, cell) if as_written else core_of(cell)
    if not cell or kind is CellKind.MARK:
        raise BadInput("sheet-no-name", N_("A name is missing. Fill it in, or remove the row."))
    if kind is CellKind.PHRASE and (stray := VERB.search(name) or re.match(r"[^(\[]*\d[)\]]", name)):
        raise stray_word(stray[0])
    return valid_name(name)


def _refuse_an_error(cell: str) -> None:
    if ERROR.fullmatch(cell):
        sentence = N_("This cell holds the error {value}. Mend its formula, or type in what belongs there.")
        raise BadInput("sheet-error", sentence, value=cell)


def _read_goals(cell: str) -> int:
    goals = number_in(cell)
    if goals is None or goals > MAX_SCORE:
        why = N_("“{value}” is not a number of goals. Write a whole number from 0 to {limit}.")
        raise BadInput("sheet-not-goals", why, value=cell, limit=MAX_SCORE)
    return goals


def _read_score(cell: str) -> list[int]:
    kind, text = core_of(cell if outcome(cell) is None else cell.partition(" ")[2])
    if kind is CellKind.WHEN:
        why = N_(
            "“{value}” looks like a score that the spreadsheet turned into a date or a time. "
            "Format the column as text and type the scores again, or give each side's goals a column."
        )
        raise BadInput("sheet-score-is-a-date", why, value=cell)
    if kind is not CellKind.SCORE or max(score := [int(it) for it in re.findall(r"\d+", text)]) > MAX_SCORE:
        why = N_("“{value}” is not a score. Write it like 7-5, with goals from 0 to {limit}.")
        raise BadInput("sheet-not-a-score", why, value=cell, limit=MAX_SCORE)
    return score


def stray_word(word: str) -> BadInput:
    why = N_(
        "“{word}” is neither a name nor a score. Write one game a row, all in one form, "
        "such as “Ann 7 Bob 5”. If it is no game, start the line with # and a space."
    )
    return BadInput("sheet-stray-word", why, word=word)
