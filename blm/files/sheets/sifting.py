"""The fate of each line: it is a game, it is passed over, or it refuses the file because it may be one."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from blm.core.limits import MAX_GMS, MAX_LINE
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.files.sheets.grid import Line, flaw_at, on_line
from blm.files.sheets.headings import under_headers
from blm.files.sheets.rows import Layout, Row, stray_word
from blm.files.sheets.shapes import in_their_shape, needs_header
from blm.files.sheets.words import ERROR, TO_COME, TOTAL, VERB, Kind, core_of, gm_key, is_figure, words_in


def place(lines: Sequence[Line]) -> dict[Line, Layout]:
    """Every line but the comments, with where a game should stand in it."""
    lines = [line for line in lines if not next(filter(None, line.cells)).startswith("# ")]
    return under_headers(lines) or in_their_shape(lines)


def sift(lines: Sequence[Line]) -> Iterator[tuple[Line, Layout, Row]]:
    """The lines that are games."""
    read = [(line, layout, _outcome(line, layout)) for line, layout in place(lines).items()]
    rows = [row for line, layout, row in read if isinstance(row, Row) and line.number > layout.header.number]
    rows = [row for row in rows if not any(map(TOTAL.match, row.names))]
    gms = [*dict.fromkeys(gm_key(name) for row in rows for name in row.names)][: 2 * MAX_GMS]
    sums = {str(sum(row.score[side] for row in rows)) for side in (0, 1)}
    start = rows[0].line if len(rows) > 1 else 0
    for line, layout, outcome in read:
        names = layout.gms(line)
        is_a_sum = not any(names) and {*map(line.at, layout.goals)} == sums
        is_no_game = is_a_sum or line.text == layout.extra(line, "idle")
        if line.number <= layout.header.number:
            if min(_signs(line.cells, gms)) > 1 and line != layout.header:
                raise flaw_at(
                    line.number,
                    "sheet-game-above-header",
                    N_("This game is above the headings. Move them to the top."),
                )
        elif not {*names} & {*gms} and (is_no_game or any(map(TOTAL.match, [line.text, *names]))):
            continue
        elif isinstance(outcome, Row):
            _check_the_rest(line, layout, gms)
            yield line, layout, outcome
        elif line.number < start and _is_foreign_header(line, layout, gms):
            continue
        elif _may_be_a_game(line, layout, gms, is_a_title=layout.is_borrowed and line.number < start):
            raise (layout.is_borrowed and _as_a_cross_table(lines)) or outcome


def _outcome(line: Line, layout: Layout) -> Row | BadInput:
    """A line of no shape is never a game, but the columns of the others may show what is wrong with it."""
    try:
        row = layout.read(line)
        if not layout.is_borrowed:
            return row
    except BadInput as flaw:
        if not layout.is_borrowed or len(line.cells) == 1 + max(*layout.names, *layout.goals):
            return flaw
    if verb := VERB.search(line.text):
        return on_line(line.number, stray_word(verb[0]))
    if sum(map(is_figure, line.cells)) > 2:
        return needs_header(line)
    return flaw_at(
        line.number,
        "sheet-not-a-game",
        N_(
            "“{value}” may be a game, but cannot be read for sure. Write one game a row, all in one form, "
            "such as “Ann 7 Bob 5”. If it is no game, start the line with # and a space."
        ),
        value=line.text,
    )


def _check_the_rest(line: Line, layout: Layout, gms: Collection[str]) -> None:
    """What stands beside a game, under no heading, is a note only if it takes no part in the games."""
    if min(_signs(layout.unheaded(line).values(), gms)) > 1:
        raise flaw_at(
            line.number, "sheet-two-games", N_("This row seems to hold a second game. Write one game a row.")
        )
    for at, cell in () if layout.header.cells else layout.unused(line).items():
        if gm_key(core_of(cell).text) in gms or (at < layout.names[0] and _signs([cell], gms)[0]):
            raise needs_header(line)


def _is_foreign_header(line: Line, layout: Layout, gms: Collection[str]) -> bool:
    """Headings that we do not know, such as `P1, S1, P2, S2`: words over every column, and no GM or score."""
    cells = [line.at(column) for column in (*layout.names, *layout.goals)]
    are_words = all(cell[:1].isalpha() and not re.search(r"\d\W+\d", cell) for cell in cells)
    return layout.is_borrowed and are_words and not _signs(line.cells, gms)[0]


def _may_be_a_game(line: Line, layout: Layout, gms: Collection[str], *, is_a_title: bool) -> bool:
    """First by its columns, then by its words. More is let pass above the first game."""
    written = [cell for cell in map(line.at, layout.goals) if not TO_COME.fullmatch(gm_key(cell))]
    names, kinds = layout.gms(line), [core_of(cell).kind for cell in line.cells]
    if any(ERROR.fullmatch(line.at(column)) for column in layout.names):
        return True
    if {*names} & {*gms} and (written or all(core_of(it).kind is Kind.NAME for it in names)):
        # A game to come may have a number or a week, but no score has slipped into another column.
        after = [cell for at, cell in layout.unheaded(line).items() if at > min(layout.names)]
        return bool(written or _signs(after, gms)[1] or Kind.SCORE in kinds)
    if not is_a_title and ((written and all(names)) or sum(map(is_figure, written)) == len(layout.goals)):
        return True
    named, figures = _signs(line.cells, gms)
    if VERB.search(line.text) and (named > 1 or (figures > 1 and not is_a_title)):
        return True
    others = [text.strip() for cell in line.cells for kind, text in words_in(cell) if kind is Kind.NAME]
    is_prose = is_a_title and not re.search(r"\d\W+\d", line.text)
    strangers = sum(map(str.istitle, others)) if is_prose else len(" ".join(others).split())
    return named + figures > 2 if named else figures > 1 and (strangers > 1 or not gms)


def _signs(cells: Iterable[str], gms: Collection[str]) -> tuple[int, int]:
    """How many GMs and how many figures some cells hold, in any order and with any punctuation."""
    text = " ".join(it.text for cell in cells for it in words_in(cell) if it.kind is not Kind.WHEN)[:MAX_LINE]
    named = sum(bool(re.search(rf"(?<![a-z]){re.escape(gm)}(?![a-z'])", gm_key(text))) for gm in gms)
    return named, len(re.findall(r"(?<!\d)\d\d?(?!\d)", text))


def _as_a_cross_table(lines: Sequence[Line]) -> BadInput | None:
    down = {gm_key(line.at(0)) for line in lines} - {""}
    across = (line for line in lines if line.cells[2:] and down.issuperset(map(gm_key, line.cells[1:])))
    return next(
        (
            flaw_at(
                line.number,
                "sheet-cross-table",
                N_(
                    "This is a cross-table, which hides the order of the games. Write one game a row, such "
                    "as: Ann,7,Bob,5"
                ),
            )
            for line in across
        ),
        None,
    )
