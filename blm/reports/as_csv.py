"""One row a game, which `blm.files.sheets` reads back."""

import csv
import io
import re
from collections import Counter
from itertools import chain, repeat

from blm.core.seats import Seat
from blm.files.sheets.cells import AS_TEXT, FORMULA_AHEAD, TOTAL, CellKind, clean, core_of, gm_key
from blm.files.sheets.layouts import read_heading
from blm.files.sheets.rows import OUR_OWN, read_name
from blm.night.state import Phase
from blm.night.view import View

_IDLE = "no games"


def as_csv(view: View) -> str:
    # Unless they are marked, René and Rene would be read back as one GM.
    alike = Counter(map(gm_key, view.names))
    names = [_name_cell(name, exact=alike[gm_key(name)] > 1) for name in view.names]
    rows: list[list[object]] = [list(OUR_OWN)]
    for number, game in enumerate(view.games, start=1):
        (home, away), (scored, allowed) = game.seats, game.score
        overtime = "yes" if game.overtime else "no"
        rows.append([number, game.stage.value, names[home], scored, names[away], allowed, overtime])
    if idle := [names[seat] for seat in _idle(view)]:
        rows += [[""] * len(OUR_OWN) for _ in range(len(idle) - len(view.games))]
        for row, cell in zip(rows, chain([_IDLE], idle, repeat("")), strict=False):
            row.append(cell)
    text = io.StringIO()
    # Quoted throughout, so that a semicolon in a name is never taken for the separator.
    risky = any(";" in name for name in names)
    writer = csv.writer(
        text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL
    )
    writer.writerows(rows)
    return text.getvalue()


def _idle(view: View) -> list[Seat]:
    """Once the season is over, a GM who never played still counts: three tied on no wins must play it off."""
    played = {seat for game in view.games for seat in game.seats}
    over = view.phase is not Phase.SEASON and view.standings.games
    return [seat for seat in view.seated if seat not in played] if over else []


def _name_cell(name: str, *, exact: bool) -> str:
    """Never taken for a formula, a number, a date or a heading, and read back as it is."""
    marked = re.sub(f";{FORMULA_AHEAD}", f";{AS_TEXT}", name)
    misleading = (
        marked != name or TOTAL.match(name) or core_of(name).kind is CellKind.WHEN or read_heading(name)
    )
    plain = name[0].isalpha() and not misleading and clean(name) == name
    return name if plain and not exact and read_name(name, as_written=True) == name else AS_TEXT + marked
