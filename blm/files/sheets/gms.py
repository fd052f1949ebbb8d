"""Who played: one spelling for each GM, and what only the games together can show to be wrong."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import permutations, starmap

from blm.core.limits import MAX_GMS
from blm.core.names import check_new_names, name_key, visible
from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem
from blm.files.sheets.grid import flaw_at, on_line
from blm.files.sheets.rows import Layout, Row
from blm.files.sheets.words import AS_TEXT, gm_key

_BRACKETS = re.compile(r" ?[(\[][^)\]]*.?")


def spellings(rows: Sequence[Row], idle: dict[int, str], layout: Layout) -> dict[str, str]:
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
    met = {frozenset(gms[name] for name in row.names) for row in rows}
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
    played = Counter(gms[name] for row in rows for name in row.names)
    for gm, other in permutations(reversed(loose), 2):
        if played[gm] == 1 and {gm, other} not in met and _is_a_slip(gm_key(gm), gm_key(other)):
            sentence = N_(
                "“{name}” plays this game only, and may be a slip for “{value}”. Correct it or, if this is "
                "another GM, put an apostrophe before it (two, in a spreadsheet)."
            )
            raise flaw_at(lines[gm], "sheet-misspelt", sentence, name=gm, value=other)
    # In a list, a bracket stays in a name only to tell two GMs apart.
    stems = Counter(map(_stem, lines))
    short = {gm: _BRACKETS.sub("", gm) for gm in loose if stems[_stem(gm)] == 1 and not layout.header.cells}
    return {cell: short.get(gm) or gm for cell, gm in gms.items()}


def refuse_both_sides(rows: Sequence[Row]) -> None:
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


def doubts_about(rows: Sequence[Row]) -> Iterator[Problem]:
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
