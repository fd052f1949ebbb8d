"""Who played: one spelling for each GM, and what only the games together can show to be wrong."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import permutations, starmap

from blm.core.limits import MAX_GMS
from blm.core.names import check_new_names, name_key, visible
from blm.core.problems import BadInput, Problem
from blm.files.sheets.cells import gm_key
from blm.files.sheets.grid import flaw_at
from blm.files.sheets.layout import Layout, Row

_BRACKETS = re.compile(r" ?[(\[][^)\]]*.?")


def spelt_alike(
    rows: Sequence[Row], idle: Sequence[str], exact: Collection[str], layout: Layout
) -> tuple[tuple[str, ...], list[Row]]:
    """Case and accents do not count, unless the sheet marks a name as exact."""
    spellings: dict[str, str] = {}
    lines: dict[str, int] = {}

    def spelt(name: str, line: int) -> str:
        is_exact = gm_key(name) in exact or (layout.is_our_own and visible(name) != name)
        name = spellings.setdefault(name_key(name) if is_exact else gm_key(name), name)
        if name not in lines:
            _check_newcomer(name, line, lines, is_new=not layout.is_our_own)
            lines[name] = line
        return name

    rows = [it._replace(names=(spelt(it.names[0], it.line), spelt(it.names[1], it.line))) for it in rows]
    short = {name: name for name in (*lines, *(spelt(it, rows[-1].line) for it in idle))}
    met = {frozenset(row.names) for row in rows}
    # A word added to one name may be a surname; added to several, it is a remark.
    added = Counter(filter(None, starmap(_added, permutations(short, 2))))
    remarks = {words for words, names in added.items() if names > 1}
    for name in sorted(short, key=len, reverse=True) if not layout.is_our_own else ():
        kin = [it for it in short if it != name and (_stem(it) == _stem(name) or _added(name, it) in remarks)]
        for other in kin:
            # Two who have played each other are two.
            if ({name, other} not in met or _added(name, other) in remarks) and not {
                gm_key(name),
                gm_key(other),
            } & {*exact}:
                raise flaw_at(lines[name], "sheet-same-or-not", name=name, value=other)
        if not (kin or layout.headings or gm_key(name) in exact):
            short[name] = _BRACKETS.sub("", name) or name
    return tuple(short.values()), [it._replace(names=(short[it.names[0]], short[it.names[1]])) for it in rows]


def refuse_both_sides(rows: Sequence[Row]) -> None:
    """A log kept by GM lists each game twice, once from each side."""
    games = Counter((*map(gm_key, row.names), *row.score) for row in rows)
    mirrored = games & Counter({(b, a, y, x): n for (a, b, x, y), n in games.items()})
    if 2 * mirrored.total() > len(rows) and len({frozenset(game[2:]) for game in mirrored}) > 1:
        lines = [row.line for row in rows if (*map(gm_key, row.names), *row.score) in mirrored]
        raise flaw_at(lines[1], "sheet-both-sides")


def doubts_about(rows: Sequence[Row]) -> Iterator[Problem]:
    """What is read as it stands, but is more often a slip than not."""
    played = Counter(name for row in rows for name in row.names)
    for name, other in permutations(played, 2):
        ours, theirs = gm_key(name), gm_key(other)
        misspelt = played[name] == 1 < played[other] and SequenceMatcher(None, ours, theirs).ratio() > 0.8
        if misspelt or _added(name, other):
            yield Problem("sheet-alike", name=name, value=other)
    strangers = [row for row in rows if played[row.names[0]] == played[row.names[1]] == 1]
    if len(strangers) == 1 and len(rows) > 3:
        line, (name, other), *_ = strangers[0]
        yield flaw_at(line, "sheet-strangers", name=name, value=other)
    results = [{*zip(row.names, row.score, strict=True)} for row in rows]
    if again := next((at for at in range(1, len(rows)) if results[at] == results[at - 1]), None):
        yield flaw_at(rows[again].line, "sheet-twice")


def _check_newcomer(name: str, line: int, taken: Collection[str], *, is_new: bool) -> None:
    if len(taken) == MAX_GMS:
        raise flaw_at(line, "sheet-too-many-gms", name=name, limit=MAX_GMS)
    try:
        check_new_names([name] if is_new else [], taken)
    except BadInput as flaw:
        raise flaw_at(line, flaw.code, **flaw.facts) from None


def _added(name: str, other: str) -> frozenset[str]:
    """The words by which a name is longer than another, if it is that name and more."""
    ours, theirs = (frozenset(gm_key(it).split()) for it in (name, other))
    return ours - theirs if theirs < ours else frozenset()


def _stem(name: str) -> str:
    """What is left without brackets, symbols, a W or an L, and the small words around a capital."""
    words = re.findall(r"[\w'’-]+", _BRACKETS.sub("", name))
    capitals = [word for word in words if not word.islower() and word not in ("W", "L")]
    return gm_key(" ".join(sorted({*(capitals or words)})) or name)
