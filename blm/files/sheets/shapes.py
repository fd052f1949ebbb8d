"""Lines under no heading. The kinds of their cells must spell a game, in one shape for the whole file."""

import re

from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.files.sheets.grid import Line, flaw_at
from blm.files.sheets.rows import OUTCOME, Layout
from blm.files.sheets.words import SHAPES, VERSUS, Kind, core_of, gm_key


def in_their_shape(lines: list[Line]) -> dict[Line, Layout]:
    """The right shape puts GMs on both sides, where notes never are."""
    lines = [_apart(line) if len(line.cells) > 1 else line for line in lines]
    fits = ({line: layout for line in lines if (layout := _fitted(line, shape))} for shape in SHAPES)
    games, rival, *_ = sorted(fits, key=_merit, reverse=True)
    home, away = ({layout.gms(line)[side] for line, layout in games.items()} for side in (0, 1))
    # With nobody on both sides, a note may have been taken for a name, or have run into one.
    leads = {core_of(cell).kind for line, layout in games.items() for cell in line.cells[: layout.names[0]]}
    has_run = len(games) > len(home) and len({*" ".join(home).split()} & {*" ".join(away).split()}) > 1
    if games and (_merit(rival) == _merit(games) or (not home & away and (Kind.NAME in leads or has_run))):
        raise needs_header(min(games))
    usual = next(iter(games.values()), Layout((0, 1), (2,), {}))._replace(is_borrowed=True)
    return {line: games.get(line, usual) for line in lines}


def _apart(line: Line) -> Line:
    """With no headings to keep in line with, `Ann vs Bob` beside a score is two cells."""
    return Line(line.number, tuple(re.split(f"\t| (?={VERSUS} )", "\t".join(line.cells))))


def _fitted(line: Line, shape: re.Pattern[str]) -> Layout | None:
    kinds = "".join(core_of(cell).kind for cell in line.cells)
    if not (found := shape.search(kinds)):
        return None
    used = [found.start(group + 1) for group in range(shape.groups)]
    home, away = (at for at in used if kinds[at] == Kind.NAME)
    layout = Layout((home, away), tuple(at for at in used if at not in (home, away)), {})
    # Whatever else in the line may say who won has to be right.
    said = {at: gm_key(core_of(cell).text) for at, cell in layout.unused(line).items()}
    verdicts = [at for at, it in said.items() if it in (*layout.gms(line), "d") or OUTCOME.fullmatch(it)]
    is_one_game = not re.match("(?=.*[GS]).*N.*N", kinds[:home])
    return layout._replace(extras=dict.fromkeys(verdicts if is_one_game else (), "winner"))


def _merit(games: dict[Line, Layout]) -> tuple[int, int]:
    """In a draw, a winner who is named again is more likely to follow the game than to lead it."""
    pairs = [pair for line, layout in games.items() if len({*(pair := layout.gms(line))}) == 2]
    both = {home for home, _ in pairs} & {away for _, away in pairs}
    leading = sum(at < layout.names[0] for layout in games.values() for at in layout.extras)
    return len(games) + sum(gm in both for pair in pairs for gm in pair), -leading


def needs_header(line: Line) -> BadInput:
    why = N_(
        "It is not clear which columns hold the names and the goals. Keep one game a row. "
        "Add a first row of headings, such as: home, home goals, away, away goals"
    )
    return flaw_at(line.number, "sheet-needs-header", why)
