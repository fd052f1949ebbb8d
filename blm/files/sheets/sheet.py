"""A season read from a file: which lines are games, who played, and an account of the rest.

A line is a game, or it is passed over, or it refuses the file because it may be a game.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import nullcontext
from difflib import SequenceMatcher
from itertools import permutations, starmap
from pathlib import Path
from typing import NamedTuple

from blm.core.limits import MAX_GMS, MAX_LINE
from blm.core.names import check_new_names, name_key, visible
from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem, located
from blm.files.reading import read_bytes, text_in
from blm.files.sheets.cells import (
    AS_TEXT,
    ASIDES,
    CLOCK,
    DATE,
    ERROR,
    TO_COME,
    TOTAL,
    VERB,
    CellKind,
    SheetLine,
    core_of,
    flaw_at,
    gm_key,
    is_figure,
    lines_in,
    on_line,
    words_in,
)
from blm.files.sheets.layouts import in_their_shape, is_header, needs_header, under_headers
from blm.files.sheets.order import Dating, in_order, whens_in
from blm.files.sheets.rows import Layout, ResultRow, read_name, stray_word

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_BRACKETS = re.compile(r" ?[(\[][^)\]]*.?")


class Sheet(NamedTuple):
    path: Path
    names: tuple[str, ...]  # In order of first appearance, each in the spelling it first had.
    rows: tuple[ResultRow, ...]  # In the order played.
    lines_passed_over: tuple[int, ...]
    columns_passed_over: tuple[str, ...]  # Each by its heading or, for want of one, by the first thing in it.
    doubts: tuple[Problem, ...]
    tab: str  # Its name, in a workbook that has several.
    dating: Dating


def read_sheet(path: Path, tab: str | None = None) -> Sheet:
    with located(path):
        data = read_bytes(path)
        if not data.startswith(_WORKBOOK_MARKS):
            return _sheet_of(path, lines_in(text_in(data)), "")
        from blm.files.sheets.workbook import tab_of_games  # Nothing else should wait for calamine to load.

        tab, lines = tab_of_games(data, tab)
        with located(tab) if tab else nullcontext():
            return _sheet_of(path, lines, tab)


def _sheet_of(path: Path, lines: Sequence[SheetLine], tab: str) -> Sheet:
    games, body = list(sift(lines)), [line for line in lines if not is_header(line)]
    if not games:
        why = N_("No finished game was found. Write one game a row, such as: Ann,7,Bob,5")
        raise BadInput("sheet-no-games", why)
    layout, rows = games[0][1], [row for *_, row in games]
    idle = {it.number: read_name(name, as_written=True) for it in body if (name := layout.extra(it, "idle"))}
    gms = spellings(rows, idle, layout)
    rows = [row._replace(names=(gms[row.names[0]], gms[row.names[1]])) for row in rows]
    if layout.first == "1":
        refuse_both_sides(rows)
    passed = sorted({line.number for line in body} - {row.line for row in rows} - {*idle})
    columns = () if layout.is_our_own else _columns_passed_over(games)
    doubts = () if layout.is_our_own else tuple(doubts_about(rows))
    rows, dating = in_order(rows, whens_in(lines, {line.number: (line, its) for line, its, _ in games}))
    return Sheet(
        path, tuple(dict.fromkeys(gms.values())), tuple(rows), tuple(passed), columns, doubts, tab, dating
    )


def _columns_passed_over(games: Sequence[tuple[SheetLine, Layout, ResultRow]]) -> tuple[str, ...]:
    """Dates and times are not among them, since they give the order."""
    columns: dict[int, str] = {}
    for line, layout, _ in games:
        for at, cell in layout.unused(line).items():
            kind, heading = core_of(cell).kind, layout.header.at(at)
            is_a_moment = kind is CellKind.WHEN and (DATE.search(cell) or CLOCK.search(cell))
            if not is_a_moment and (heading or kind not in ASIDES):
                columns.setdefault(at, heading or cell)
    return tuple(columns[at] for at in sorted(columns))


def place(lines: Sequence[SheetLine]) -> dict[SheetLine, Layout]:
    """Every line but the comments, with where a game should stand in it."""
    lines = [line for line in lines if not next(filter(None, line.cells)).startswith("# ")]
    return under_headers(lines) or in_their_shape(lines)


def sift(lines: Sequence[SheetLine]) -> Iterator[tuple[SheetLine, Layout, ResultRow]]:
    """The lines that are games."""
    read = [(line, layout, _outcome(line, layout)) for line, layout in place(lines).items()]
    rows = [
        row for line, layout, row in read if isinstance(row, ResultRow) and line.number > layout.header.number
    ]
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
        elif isinstance(outcome, ResultRow):
            _check_the_rest(line, layout, gms)
            yield line, layout, outcome
        elif line.number < start and _is_foreign_header(line, layout, gms):
            continue
        elif _may_be_a_game(line, layout, gms, is_a_title=layout.is_borrowed and line.number < start):
            raise (layout.is_borrowed and _as_a_cross_table(lines)) or outcome


def _outcome(line: SheetLine, layout: Layout) -> ResultRow | BadInput:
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


def _check_the_rest(line: SheetLine, layout: Layout, gms: Collection[str]) -> None:
    """What stands beside a game, under no heading, is a note only if it takes no part in the games."""
    if min(_signs(layout.unheaded(line).values(), gms)) > 1:
        raise flaw_at(
            line.number, "sheet-two-games", N_("This row seems to hold a second game. Write one game a row.")
        )
    for at, cell in () if layout.header.cells else layout.unused(line).items():
        if gm_key(core_of(cell).text) in gms or (at < layout.names[0] and _signs([cell], gms)[0]):
            raise needs_header(line)


def _is_foreign_header(line: SheetLine, layout: Layout, gms: Collection[str]) -> bool:
    """Headings that we do not know, such as `P1, S1, P2, S2`: words over every column, and no GM or score."""
    cells = [line.at(column) for column in (*layout.names, *layout.goals)]
    are_words = all(cell[:1].isalpha() and not re.search(r"\d\W+\d", cell) for cell in cells)
    return layout.is_borrowed and are_words and not _signs(line.cells, gms)[0]


def _may_be_a_game(line: SheetLine, layout: Layout, gms: Collection[str], *, is_a_title: bool) -> bool:
    """First by its columns, then by its words. More is let pass above the first game."""
    written = [cell for cell in map(line.at, layout.goals) if not TO_COME.fullmatch(gm_key(cell))]
    names, kinds = layout.gms(line), [core_of(cell).kind for cell in line.cells]
    if any(ERROR.fullmatch(line.at(column)) for column in layout.names):
        return True
    if {*names} & {*gms} and (written or all(core_of(it).kind is CellKind.NAME for it in names)):
        # A game to come may have a number or a week, but no score has slipped into another column.
        after = [cell for at, cell in layout.unheaded(line).items() if at > min(layout.names)]
        return bool(written or _signs(after, gms)[1] or CellKind.SCORE in kinds)
    if not is_a_title and ((written and all(names)) or sum(map(is_figure, written)) == len(layout.goals)):
        return True
    named, figures = _signs(line.cells, gms)
    if VERB.search(line.text) and (named > 1 or (figures > 1 and not is_a_title)):
        return True
    others = [text.strip() for cell in line.cells for kind, text in words_in(cell) if kind is CellKind.NAME]
    is_prose = is_a_title and not re.search(r"\d\W+\d", line.text)
    strangers = sum(map(str.istitle, others)) if is_prose else len(" ".join(others).split())
    return named + figures > 2 if named else figures > 1 and (strangers > 1 or not gms)


def _signs(cells: Iterable[str], gms: Collection[str]) -> tuple[int, int]:
    """How many GMs and how many figures some cells hold, in any order and with any punctuation."""
    text = " ".join(it.text for cell in cells for it in words_in(cell) if it.kind is not CellKind.WHEN)[
        :MAX_LINE
    ]
    named = sum(bool(re.search(rf"(?<![a-z]){re.escape(gm)}(?![a-z'])", gm_key(text))) for gm in gms)
    return named, len(re.findall(r"(?<!\d)\d\d?(?!\d)", text))


def _as_a_cross_table(lines: Sequence[SheetLine]) -> BadInput | None:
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


def spellings(rows: Sequence[ResultRow], idle: dict[int, str], layout: Layout) -> dict[str, str]:
    """The GM that each name stands for. Case and accents do not count, unless a name is marked as text."""
    written = [*((row.line, name) for row in rows for name in row.names), *idle.items()]
    exact = {gm_key(it) for _, it in written if it[0] == AS_TEXT or (layout.is_our_own and visible(it) != it)}
    firsts, gms, lines = dict[str, str](), dict[str, str](), dict[str, int]()
    for line, cell in written:
        name = cell.removeprefix(AS_TEXT)
        gm = gms[cell] = firsts.setdefault(name_key(name) if gm_key(cell) in exact else gm_key(name), name)
        if gm not in lines:
            try:
                if len(lines) == MAX_GMS:
                    why = N_("With “{name}” there are more than {limit} GMs. Look for a misspelt name.")
                    raise BadInput("sheet-too-many-gms", why, name=gm, limit=MAX_GMS)
                check_new_names([] if layout.is_our_own else [gm], lines)
            except BadInput as flaw:
                raise on_line(line, flaw) from None
            lines[gm] = line
    loose = [gm for gm in lines if gm_key(gm) not in exact and not layout.is_our_own]
    _refuse_look_alikes(loose, lines, [[gms[name] for name in row.names] for row in rows], layout)
    # In a list, a bracket stays in a name only to tell two GMs apart.
    stems = Counter(map(_stem, lines))
    short = {gm: _BRACKETS.sub("", gm) for gm in loose if stems[_stem(gm)] == 1 and not layout.header.cells}
    return {cell: short.get(gm) or gm for cell, gm in gms.items()}


def _refuse_look_alikes(
    loose: list[str], lines: dict[str, int], pairs: list[list[str]], layout: Layout
) -> None:
    """Refuse a name that may be another GM's with a remark or a slip. `lines` has their first."""
    met = set(map(frozenset, pairs))
    added = Counter(starmap(_added, permutations(loose, 2)))
    for gm, other in permutations(sorted(loose, key=len, reverse=True), 2):
        # A word after one name may be a surname. Added to several, or before one in a list, it is a remark.
        is_a_remark = _added(gm, other) and added[_added(gm, other)] > 1
        is_led = not layout.header.cells and name_key(gm).endswith(f" {name_key(other)}")
        if is_a_remark or ({gm, other} not in met and (is_led or _stem(gm) == _stem(other))):
            raise flaw_at(
                lines[gm],
                "sheet-same-or-not",
                N_(
                    "“{name}” may or may not be {value}. Write the name alone or, if this is another GM, put"
                    " an apostrophe before it."
                ),
                name=gm,
                value=other,
            )
    played = Counter(gm for pair in pairs for gm in pair)
    for gm, other in permutations(reversed(loose), 2):
        if played[gm] == 1 and {gm, other} not in met and _is_a_slip(gm_key(gm), gm_key(other)):
            sentence = N_(
                "“{name}” plays this game only, and may be a slip for “{value}”. Correct it or, if this is "
                "another GM, put an apostrophe before it (two, in a spreadsheet)."
            )
            raise flaw_at(lines[gm], "sheet-misspelt", sentence, name=gm, value=other)


def refuse_both_sides(rows: Sequence[ResultRow]) -> None:
    """A log kept by GM lists each game twice, once from each side."""
    games = Counter((*row.names, *row.score) for row in rows)
    mirrored = games & Counter({(b, a, y, x): n for (a, b, x, y), n in games.items()})
    if 2 * mirrored.total() > len(rows) and len({frozenset(game[2:]) for game in mirrored}) > 1:
        lines = [row.line for row in rows if (*row.names, *row.score) in mirrored]
        raise flaw_at(
            lines[1],
            "sheet-both-sides",
            N_("The games seem to be listed twice, once from each side. Keep one row for each game."),
        )


def doubts_about(rows: Sequence[ResultRow]) -> Iterator[Problem]:
    """What is read as it stands, but is more often a slip than not."""
    played = Counter(name for row in rows for name in row.names)
    for name, other in permutations(played, 2):
        is_near = SequenceMatcher(None, gm_key(name), gm_key(other)).ratio() > 0.8
        if _added(name, other) or (is_near and played[name] == 1 < played[other]):
            yield Problem(
                "sheet-alike",
                N_("“{name}” and “{value}” are counted as two GMs. If they are one, spell them alike."),
                name=name,
                value=other,
            )
    strangers = [row for row in rows if played[row.names[0]] == played[row.names[1]] == 1]
    if len(strangers) == 1 and len(rows) > 3:
        line, (name, other), *_ = strangers[0]
        yield flaw_at(
            line,
            "sheet-strangers",
            N_("This is counted as a game, though “{name}” and “{value}” play no other."),
            name=name,
            value=other,
        )
    results = [{*zip(row.names, row.score, strict=True)} for row in rows]
    if again := next((at for at in range(1, len(rows)) if results[at] == results[at - 1]), None):
        yield flaw_at(
            rows[again].line,
            "sheet-twice",
            N_("This game is the same as the one before it. Both are counted."),
        )


def _is_a_slip(name: str, other: str) -> bool:
    """Whether one letter was added, dropped or changed, or two were swapped."""
    ours, theirs = name, other
    while ours and theirs and ours[0] == theirs[0]:
        ours, theirs = ours[1:], theirs[1:]
    while ours and theirs and ours[-1] == theirs[-1]:
        ours, theirs = ours[:-1], theirs[:-1]
    is_one_key = max(len(ours), len(theirs)) == 1 or (len(ours) == 2 and ours == theirs[::-1])
    # `Team 1` and `Team 2`, or `A` and `B`, differ by one key on purpose.
    is_a_label = (ours + theirs).isdigit() or (ours in name.split() and theirs in other.split())
    return is_one_key and not is_a_label


def _added(name: str, other: str) -> frozenset[str]:
    """The words by which a name is longer than another, if it is that name and more."""
    ours, theirs = (frozenset(gm_key(it).split()) for it in (name, other))
    return ours - theirs if theirs < ours else frozenset()


def _stem(name: str) -> str:
    """What is left without brackets, symbols, a score, a W or an L, and the small words around a capital."""
    words = re.findall(r"[\w'’-]+", _BRACKETS.sub("", name))
    capitals = [word for word in words if not (word.islower() or re.fullmatch(r"W|L|\d+-\d+", word))]
    return gm_key(" ".join(sorted({*(capitals or words)})) or name)
