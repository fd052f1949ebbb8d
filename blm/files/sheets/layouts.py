"""Where a game stands in a line: by the headings above it or else by its shape.

With no headings, the kinds of a line's cells must spell a game, in one shape for the whole file.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from blm.core.names import loose_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.files.sheets.cells import (
    AS_TEXT,
    SHAPES,
    VERSUS,
    CellKind,
    SheetLine,
    core_of,
    flaw_at,
    gm_key,
    is_figure,
    number_in,
)
from blm.files.sheets.rows import OUTCOME, Layout, outcome

_WHOLE = {
    "number": r"(?:(?:no?|numero) (?:d[eu] )?)?(?:game|match|partie)(?: no?| num\w+| id)?|no?|#",
    "stage": r"stage|phase|etape|round|ronde|tour",
    "outcome": r"w ?l(?: t)?|v d|g p|win|(?:win|won) los[st]|victoire.*|gagne(?: perdu)?|outcome|issue|res",
    "idle": r"no games",
    "goals": r"final|ft",
    "goals 1": r"gf|bp",
    "goals 2": r"ga|bc",
    "goals home": r"hg",
    "goals away": r"ag",
}
_WORDS = {
    "points": r"points|pts",
    "goals": r"goals?|scores?|result(?:at)?|buts?|pointage|marque|total",
    "name": r"team|gm|player|name|coach|manager|side|equipe|dg|joueur|joueuse|nom|entraineur",
    "home": r"home|host|h|dom(?:icile)?|locale?|locaux|receveurs?|hote|maison",
    "away": r"away|visit(?:ors?|ing|eurs?|euse)|vis|guest|road|ext(?:erieur)?|invite",
    "winner": r"winner|winning|won|victor|gagnante?|vainqueur",
    "loser": r"loser|losing|lost|perdante?|vaincu",
    "1": r"1|one|first|for|pour|a",
    "2": r"2|two|second|against|contre|b|opp(?:onent)?|advers(?:air)?e",
    "": r"the|of|by|s|who|final|scored|d[eu]?|des|l[ae]?|par|nb|nombre|marques",
}
_LONGEST = 60
_THINGS = ("points", "goals", "name")
_OPPOSITES = (("home", "away"), ("1", "2"), ("winner", "loser"), ("home", "2"))
_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?=[A-Z])|(?i:(?<=home|away|buts)(?=goals|score|team|dom|vis|ext))")
_REMARK = re.compile(r"[(\[](?!.*(?:p[eé]riod|half|\b[hm]t\b)).*", re.IGNORECASE)


@lru_cache(maxsize=2**16)
def read_heading(cell: str) -> str:
    """What a column holds, then whose: `Buts visiteur` is "goals away". Empty for one that is not ours."""
    is_text = cell.startswith(AS_TEXT) or len(cell) > _LONGEST
    return "" if is_text else _meaning(cell) or _meaning(_REMARK.sub("", cell))


def _meaning(text: str) -> str:
    """One unknown word is enough to rule a column out: `Home shots` are not goals."""
    words = re.findall(r"[^\W\d_]+|\d+|^#$", loose_key(_RUN_TOGETHER.sub(" ", text)))
    whole = next((it for it, known in _WHOLE.items() if re.fullmatch(known, " ".join(words))), "")
    meant = [it for word in words for it, known in _WORDS.items() if re.fullmatch(known, word)]
    if whole or len(meant) < len(words) or not any(meant) or all(len(word) == 1 for word in words):
        return whole
    sides = [it for it in meant if it and it not in _THINGS]
    sides = [it for it in sides if not it.isdigit()] or sides  # In `Goals for home`, "for" names no side.
    if ({"against", "contre"} & {*words} and sides != ["2"]) or ("total" in words and not sides):
        return ""  # Neither `Home goals against` nor `Total goals` are one side's own.
    return " ".join([next((it for it in _THINGS if it in meant), "name"), *sides])


def is_header(line: SheetLine) -> bool:
    """Two GMs called Home and Away are told from a header by their goals."""
    ours = sum(read_heading(cell).startswith(_THINGS) for cell in line.cells)
    return ours > 2 or (ours == 2 and not any(map(is_figure, line.cells)))


def under_headers(lines: Sequence[SheetLine]) -> dict[SheetLine, Layout]:
    """Empty if there are none. A poor header above a good one may be the top half of a double one."""
    layouts, flaws = dict[SheetLine, Layout](), list[BadInput]()
    for at, end in pairwise([*(at for at, line in enumerate(lines) if is_header(line)), len(lines)]):
        try:
            layout = _layout(lines[at], lines[at + 1 : end])
            layouts |= dict.fromkeys(lines[at + 1 : end] if layouts else lines[:end], layout)
        except BadInput as flaw:
            if layouts:
                raise flaw_at(
                    lines[at].number,
                    "sheet-other-table",
                    N_("Another table starts here. Keep only the games in this file."),
                ) from None
            flaws.append(flaw)
    if flaws and not layouts:
        raise flaws[0]
    return layouts


def _layout(header: SheetLine, body: Sequence[SheetLine]) -> Layout:
    held = [_holds(cell, [it.at(at) for it in body if it.at(at)]) for at, cell in enumerate(header.cells)]
    # A lone G, or else points, are goals only where nothing else is: beside goals, points are for a win.
    if not any(it.startswith("goals") for it in held):
        lettered = ["goals" if header.at(at).upper() in ("G", "B") else it for at, it in enumerate(held)]
        held = lettered if lettered != held else [it.replace("points", "goals") for it in held]

    held = _filled_in(held, header, body)

    def columns(*words: str) -> list[int]:
        return [at for at, it in enumerate(held) if it == " ".join(words)]

    def pair(thing: str, sides: tuple[str, str]) -> list[int]:
        """A column for each side. A bare heading, as in `GM, Opponent`, stands for the side that has none."""
        first, second = (columns(thing, side) or columns(thing) for side in sides)
        if first != second and len(repeated := max(first, second, key=len)) > 1:
            raise flaw_at(
                header.number,
                "sheet-repeated-heading",
                N_("The same thing could be in column {choices}. Keep one, and rename the rest."),
                choices=[it + 1 for it in repeated],
            )
        return first + second if first and second and first != second else []

    sides = next((it for it in _OPPOSITES if pair("name", it)), ("1", "2"))
    if len(names := pair("name", sides) or columns("name")) != 2:
        raise flaw_at(
            header.number,
            "sheet-no-name-columns",
            N_("Two columns of names are needed. Head them “home” and “away”."),
        )
    if not (goals := pair("goals", sides)):
        # Goals that name no side, or both, come in the same order as the names.
        sideless = [at for at, it in enumerate(held) if re.fullmatch(r"goals( \w+ \w+)?", it)]
        goals = pair("goals", ("1", "2")) or sideless + _merged_with(sideless, header, body)
        goals.sort(reverse=names[0] > names[1])
    if not goals:
        raise flaw_at(
            header.number,
            "sheet-no-goal-columns",
            N_(
                "The goals of both sides are needed. Head their columns “home goals” and “away goals”, "
                "or a single one “score”."
            ),
        )
    if len(goals) > 2:
        raise flaw_at(
            header.number,
            "sheet-unclear-goals",
            N_("Several columns could hold the goals. Head the right ones “home goals” and “away goals”."),
        )
    order = tuple(held[goals[0]].split()[1:]) if len(goals) == 1 and sides[0] != "winner" else sides
    if {*order} != {*sides} and (names[0] > names[1] or "winner" in order):
        # Under `Away, Home, Score`, some write 7-5 from left to right, and others home first.
        raise flaw_at(
            header.number,
            "sheet-whose-score",
            N_(
                "It is not clear whose goals come first under “{name}”. "
                "Head that column “score (home-away)” or “score (away-home)”."
            ),
            name=header.at(goals[0]),
        )
    extras = {at: it for it in ("number", "stage", "idle") for at in columns(it)}
    extras |= {at: "winner" for at in columns("name", "winner") if at not in names}
    # Beside each side's own goals, a W or an L may be that of whoever keeps the sheet, home or away.
    if sides[0] == "1" or (sides[0] == "home" and len(goals) == 1):
        extras |= dict.fromkeys(columns("outcome"), "winner")
    return Layout((names[0], names[1]), tuple(goals), extras, header, sides[0], order == sides[::-1])


def _filled_in(held: list[str], header: SheetLine, body: Sequence[SheetLine]) -> list[str]:
    """Where the headings leave the names or the goals wanting, the shape of the rows supplies them."""
    sides = sum(2 if it == "goals" else 1 for it in held if it.startswith("goals"))
    if sides > 1 and sum(it.startswith("name") for it in held) > 1:
        return held
    try:
        shaped = {(it.names, it.goals) for it in in_their_shape(list(body)).values() if not it.is_borrowed}
    except BadInput:
        return held
    if len(shaped) != 1:
        return held
    ((names, goals),) = shaped
    found = dict.fromkeys(names, "name") | dict.fromkeys(goals, "goals")
    return [
        _guessed(found[at], header.at(at)) if at in found and it in ("", "number") else it
        for at, it in enumerate(held)
    ]


def _guessed(thing: str, heading: str) -> str:
    """An unknown heading may still say whose the column is, as `Away pucks` does."""
    words = loose_key(heading).split()
    sides = [
        side for word in words for pair in _OPPOSITES[:3] for side in pair if re.fullmatch(_WORDS[side], word)
    ]
    return " ".join([thing, *sides[:1]])


def _holds(heading: str, below: list[str]) -> str:
    """A column of W and L says who won, under `Result` or under a heading that we lack."""
    holds = read_heading(heading)
    said = [it for it in map(gm_key, below) if it.isalpha() and outcome(it) is not None]
    is_open = holds.startswith("goals") or (not holds and all(map(OUTCOME.fullmatch, said)))
    return "outcome" if is_open and 2 * len(said) > len(below) else holds


def _merged_with(goals: list[int], header: SheetLine, body: Sequence[SheetLine]) -> list[int]:
    """A heading merged over two columns is saved in the first, and leaves the second blank."""
    blank = [at + 1 for at in goals if len(goals) == 1 and header.cells[at + 1 : at + 2] == ("",)]
    return [at for at in blank if any(number_in(it.at(at - 1)) is not None and it.at(at) for it in body)]


def in_their_shape(lines: list[SheetLine]) -> dict[SheetLine, Layout]:
    """The right shape puts GMs on both sides, where notes never are."""
    lines = [_apart(line) if len(line.cells) > 1 else line for line in lines]
    fits = ({line: layout for line in lines if (layout := _fitted(line, shape))} for shape in SHAPES)
    games, rival, *_ = sorted(fits, key=_merit, reverse=True)
    home, away = ({layout.gms(line)[side] for line, layout in games.items()} for side in (0, 1))
    # With nobody on both sides, a note may have been taken for a name, or have run into one.
    leads = {core_of(cell).kind for line, layout in games.items() for cell in line.cells[: layout.names[0]]}
    has_run = len(games) > len(home) and len({*" ".join(home).split()} & {*" ".join(away).split()}) > 1
    if games and (
        _merit(rival) == _merit(games) or (not home & away and (CellKind.NAME in leads or has_run))
    ):
        raise needs_header(min(games))
    usual = next(iter(games.values()), Layout((0, 1), (2,), {}))._replace(is_borrowed=True)
    return {line: games.get(line, usual) for line in lines}


def _apart(line: SheetLine) -> SheetLine:
    """With no headings to keep in line with, `Ann vs Bob` beside a score is two cells."""
    return SheetLine(line.number, tuple(re.split(f"\t| (?={VERSUS} )", "\t".join(line.cells))))


def _fitted(line: SheetLine, shape: re.Pattern[str]) -> Layout | None:
    kinds = "".join(core_of(cell).kind for cell in line.cells)
    if not (found := shape.search(kinds)):
        return None
    used = [found.start(group + 1) for group in range(shape.groups)]
    home, away = (at for at in used if kinds[at] == CellKind.NAME)
    layout = Layout((home, away), tuple(at for at in used if at not in (home, away)), {})
    # Whatever else in the line may say who won has to be right.
    said = {at: gm_key(core_of(cell).text) for at, cell in layout.unused(line).items()}
    verdicts = [at for at, it in said.items() if it in (*layout.gms(line), "d") or OUTCOME.fullmatch(it)]
    is_one_game = not re.match("(?=.*[GS]).*N.*N", kinds[:home])
    return layout._replace(extras=dict.fromkeys(verdicts if is_one_game else (), "winner"))


def _merit(games: dict[SheetLine, Layout]) -> tuple[int, int]:
    """In a draw, a winner who is named again is more likely to follow the game than to lead it."""
    pairs = [pair for line, layout in games.items() if len({*(pair := layout.gms(line))}) == 2]
    both = {home for home, _ in pairs} & {away for _, away in pairs}
    leading = sum(at < layout.names[0] for layout in games.values() for at in layout.extras)
    return len(games) + sum(gm in both for pair in pairs for gm in pair), -leading


def needs_header(line: SheetLine) -> BadInput:
    why = N_(
        "It is not clear which columns hold the names and the goals. Keep one game a row. "
        "Add a first row of headings, such as: home, home goals, away, away goals"
    )
    return flaw_at(line.number, "sheet-needs-header", why)
