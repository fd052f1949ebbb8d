"""A sheet's games entered into a night, where the engine has the last word on each."""

import re
from collections.abc import Sequence

from blm.core.names import loose_key, name_key
from blm.core.problems import BadInput, Refusal, located
from blm.core.rules import Mode, Stage
from blm.core.seats import Seat
from blm.files.sheets.rows import Row
from blm.files.sheets.sheet import Sheet
from blm.files.sheets.words import gm_key
from blm.night.log import Amendment, Cause, NightRecord
from blm.night.moves import Result
from blm.night.night import Night
from blm.night.setup import Setup
from blm.night.state import Phase

_STAGES = {
    Stage.SEASON: r"(?:regular )?season|saison(?: reguliere)?",
    Stage.TIEBREAK: r"tie[- ]?break|bris d'egalite|barrage",
    Stage.SEMIFINAL: r"[sd]emi[- ]?final[es]*",
    Stage.FINAL: r"(?:cup )?finale?",
}


def sheet_record(sheet: Sheet, setup: Setup) -> NightRecord:
    """One move a row, so that each can be undone or fixed. One bad row gives no record at all."""
    night = Night(setup)
    with located(sheet.path):
        if setup.mode is not Mode.LEAGUE:
            raise BadInput("sheet-needs-a-league")
        for row in sheet.rows:
            try:
                _enter(row, night)
            except BadInput as cause:
                raise BadInput("sheet-line", number=row.line, cause=cause) from None
    moves = (Amendment(Cause.MOVE, keep, (entry,)) for keep, entry in enumerate(night.log))
    return NightRecord(setup, night.opening, tuple(moves))


def _enter(row: Row, night: Night) -> None:
    home, away = (_seat_of(name, night.names) for name in row.names)
    if home == away:
        raise BadInput("sheet-same-gm", name=night.names[home])
    if row.score[0] == row.score[1]:
        raise BadInput("sheet-draw", goals=row.score[0])
    try:
        night.apply(Result((home, away), row.score))
    except Refusal:
        raise _after_the_season(row, night) from None
    stage = night.view().games[-1].stage
    said = next((it for it, words in _STAGES.items() if re.fullmatch(words, loose_key(row.stage))), stage)
    if said is not stage:
        raise _after_the_season(row, night) if said is Stage.SEASON else BadInput("sheet-other-stage")


def _after_the_season(row: Row, night: Night) -> BadInput:
    """A season takes any game with a winner, so only what follows it can refuse one."""
    view = night.view()
    code = "sheet-night-over" if view.phase is Phase.OVER else "sheet-season-over"
    leader = view.names[view.standings.games[-1].winner]
    return BadInput(code, name=leader, wins=view.rules.wins, home=row.names[0], away=row.names[1])


def _seat_of(name: str, names: Sequence[str]) -> Seat:
    for key in (name_key, gm_key):
        seats = [seat for seat, other in enumerate(names) if key(other) == key(name)]
        if len(seats) == 1:
            return seats[0]
    if seats:
        raise BadInput("sheet-which-gm", name=name, choices=[names[seat] for seat in seats])
    raise BadInput("unknown-gm", word=name, known=names)
