"""A sheet's games entered into a night, where the engine has the last word on each."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product

from blm.core.names import loose_key, name_key
from blm.core.notation import unknown_gm
from blm.core.phrases import N_
from blm.core.problems import BadInput, Refusal, located
from blm.core.rules import Mode, Stage
from blm.core.seats import Seat
from blm.files.sheets.cells import flaw_at, gm_key, on_line
from blm.files.sheets.rows import ResultRow
from blm.files.sheets.sheet import Sheet
from blm.night.log import Amendment, Cause, NightRecord
from blm.night.moves import Join, Move, Result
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
            why = N_("A sheet of results starts a league, not a stand-alone final.")
            raise BadInput("sheet-needs-a-league", why)
        _enter_all(sheet.rows, night)
    moves = (Amendment(Cause.MOVE, keep, (entry,)) for keep, entry in enumerate(night.log))
    return NightRecord(setup, night.opening, tuple(moves))


def is_night_of(sheet: Sheet, night: Night) -> bool:
    """Whether a night has most of its games in common with the sheet, as a rematch on that day has not."""
    ours, theirs = _games_of(sheet, night)
    shared = (Counter(ours) & Counter(theirs)).total()
    return 2 * shared > min(len(ours), len(theirs))


def new_moves(sheet: Sheet, night: Night, names: Sequence[str], number: int) -> list[Move]:
    """What brings a saved night up to its sheet and seats these GMs. They are tried on `night`."""
    ours, theirs = _games_of(sheet, night)
    start = len(night.log)
    with located(sheet.path):
        for game, (row, written, saved) in enumerate(zip(sheet.rows, ours, theirs, strict=False), start=1):
            if written != saved:
                sentence = N_(
                    "Night {night} has this date and these games, but its game {game} is another. Correct "
                    "the row, fix that game, or delete the night and give the sheet again."
                )
                raise flaw_at(row.line, "sheet-differs", sentence, night=number, game=game)
        for name in names:
            if not _seats_called(name, night):
                night.apply(Join(name))
        _enter_all(sheet.rows[len(theirs) :], night)
    return [entry.move for entry in night.log[start:]]


def _games_of(sheet: Sheet, night: Night) -> tuple[list[object], list[object]]:
    """The sheet's games and the night's, in one form: each side's seat with its goals."""
    seats = {name: next(iter(_seats_called(name, night)), None) for name in sheet.names}
    written = [(map(seats.get, row.names), row.score) for row in sheet.rows]
    saved = [(game.seats, game.score) for game in night.view().games]
    return (
        [frozenset(zip(*game, strict=True)) for game in written],
        [frozenset(zip(*game, strict=True)) for game in saved],
    )


def _enter_all(rows: Sequence[ResultRow], night: Night) -> None:
    for row in rows:
        try:
            _enter(row, night)
        except BadInput as cause:
            raise on_line(row.line, cause) from None


def _enter(row: ResultRow, night: Night) -> None:
    home, away = (_seat_of(name, night) for name in row.names)
    if home == away:
        why = N_("{name} is on both sides of this game. Correct one of the names.")
        raise BadInput("sheet-same-gm", why, name=night.names[home])
    if row.score[0] == row.score[1]:
        why = N_(
            "A game never ends {goals}–{goals}. Write the score after overtime, or none if it is still to "
            "play."
        )
        raise BadInput("sheet-draw", why, goals=row.score[0])
    try:
        night.apply(Result((home, away), row.score))
    except Refusal:
        if night.view().phase is Phase.SEASON:  # Only a saved night can have a GM gone, or on the ice.
            sentence = N_("The saved night cannot take this game now. Resume it, and enter the game there.")
            raise BadInput("sheet-night-busy", sentence) from None
        raise _after_the_season(row, night) from None
    stage = night.view().games[-1].stage
    said = next((it for it, words in _STAGES.items() if re.fullmatch(words, loose_key(row.stage))), stage)
    if said is not stage:
        raise (
            _after_the_season(row, night)
            if said is Stage.SEASON
            else BadInput(
                "sheet-other-stage",
                N_(
                    "This game is marked as part of another stage than the one the night has reached. "
                    "Give the rules that you played by, such as --wins or --four-team."
                ),
            )
        )


def _after_the_season(row: ResultRow, night: Night) -> BadInput:
    """A season takes any game with a winner, so only what follows it can refuse one."""
    view = night.view()
    leader = view.names[view.standings.games[-1].winner]
    facts = {"name": leader, "wins": view.rules.wins, "home": row.names[0], "away": row.names[1]}
    if view.phase is Phase.OVER:
        why = N_(
            "The season ended when {name} reached {wins} wins, and the Cup was won before {home} met {away}. "
            "If your season was longer, say so with --wins; otherwise remove this row."
        )
        return BadInput("sheet-night-over", why, **facts)
    why = N_(
        "The season ended when {name} reached {wins} wins, and {home} against {away} is no tie-break or "
        "playoff game. Give the rules that you played by, such as --wins or --four-team, or remove this row."
    )
    return BadInput("sheet-season-over", why, **facts)


def _seat_of(name: str, night: Night) -> Seat:
    seats = _seats_called(name, night)
    if not seats:
        raise unknown_gm(name, night.names).as_a(BadInput)
    if len(seats) > 1:
        why = N_("“{name}” could be {choices}. Write it with the same accents.")
        raise BadInput("sheet-which-gm", why, name=name, choices=[night.names[seat] for seat in seats])
    return seats[0]


def _seats_called(name: str, night: Night) -> list[Seat]:
    """The closest matches, by the names in force or else by those that the night began with."""
    for names, key in product((night.names, [gm.name for gm in night.setup.gms]), (name_key, gm_key)):
        if seats := [seat for seat, other in enumerate(names) if key(other) == key(name)]:
            return seats
    return []
