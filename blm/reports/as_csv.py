"""One row a game, which `blm.files.sheets` reads back."""

import csv
import io
from collections import Counter

from blm.files.sheets.cells import gm_key, name_cell
from blm.night.view import View

_HEADER = ("game", "stage", "home", "home goals", "away", "away goals", "overtime")


def as_csv(view: View) -> str:
    # Unless they are marked, René and Rene would be read back as one GM.
    alike = Counter(map(gm_key, view.names))
    names = [name_cell(name, exact=alike[gm_key(name)] > 1) for name in view.names]
    text = io.StringIO()
    # Quoted throughout, as a French spreadsheet would cut `a;=1+1` at the semicolon and find a formula.
    risky = any(";" in name for name in names)
    writer = csv.writer(
        text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL
    )
    writer.writerow(_HEADER)
    for number, game in enumerate(view.games, start=1):
        (home, away), (scored, allowed) = game.seats, game.score
        overtime = "yes" if game.overtime else "no"
        writer.writerow([number, game.stage.value, names[home], scored, names[away], allowed, overtime])
    return text.getvalue()
