"""What a column's heading means, in English or in French."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from blm.core.names import loose_key


class Holds(Enum):
    NAME = auto()
    GOALS = auto()
    POINTS = auto()
    GAME_NUMBER = auto()
    STAGE = auto()
    OUTCOME = auto()
    IDLE_GMS = auto()


class Side(Enum):
    HOME = auto()
    AWAY = auto()
    FIRST = auto()
    SECOND = auto()
    WINNER = auto()
    LOSER = auto()


class Heading(NamedTuple):
    holds: Holds
    sides: tuple[Side, ...] = ()
    """Empty for a bare `Goals`; two for `Score (home-away)`."""


OUR_OWN = ("game", "stage", "home", "home goals", "away", "away goals", "overtime")
"""The headings of the CSV report."""


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SIDES = {
    Side.HOME: _vocabulary("home host h domicile dom local locale locaux receveur receveurs hote maison"),
    Side.AWAY: _vocabulary(
        "away visitor visitors visiting guest road visiteur visiteurs visiteuse vis exterieur ext invite"
    ),
    Side.FIRST: _vocabulary("1 one first for pour"),
    Side.SECOND: _vocabulary("2 b two second against contre opponent opp adversaire adverse"),
    Side.WINNER: _vocabulary("winner winning won victor gagnant gagnante vainqueur"),
    Side.LOSER: _vocabulary("loser losing lost perdant perdante vaincu"),
}
_GOALS = _vocabulary("goal goals score scores result points pts but buts pointage resultat marque total")
_NAMES = _vocabulary("team gm player name coach manager side equipe dg joueur joueuse nom entraineur")
_FILLERS = _vocabulary("a the of by s who final scored de du des d l la le par nb nombre marques")
_WHOLE = {
    **dict.fromkeys(["game", "match", "partie", "no", "n", "#"], Heading(Holds.GAME_NUMBER)),
    **dict.fromkeys(["stage", "phase", "etape", "round", "ronde", "tour"], Heading(Holds.STAGE)),
    **dict.fromkeys(["gf", "bp"], Heading(Holds.GOALS, (Side.FIRST,))),
    **dict.fromkeys(["ga", "bc"], Heading(Holds.GOALS, (Side.SECOND,))),
    "hg": Heading(Holds.GOALS, (Side.HOME,)),
    "ag": Heading(Holds.GOALS, (Side.AWAY,)),
    **dict.fromkeys(["final", "ft"], Heading(Holds.GOALS)),
    **dict.fromkeys(
        [
            "w l",
            "wl",
            "w l t",
            "win loss",
            "won lost",
            "win",
            "outcome",
            "res",
            "v d",
            "g p",
            "issue",
            "fiche",
            "verdict",
        ],
        Heading(Holds.OUTCOME),
    ),
    **dict.fromkeys(["victoire defaite", "gagne perdu", "victoire", "gagne"], Heading(Holds.OUTCOME)),
    "no games": Heading(Holds.IDLE_GMS),
}
_KNOWN = _GOALS.union(_NAMES, _FILLERS, *_SIDES.values())
_RUN_TOGETHER = re.compile(r"\b(home|away|buts)(?=goals|score|team|dom|vis|ext)")
_NUMBERING = re.compile(r" (?:no|n|number|numero|id)$|^(?:no|n|numero) (?:d[eu] )?")
_ASIDE = re.compile(r"[(\[](?!.*(?:p[eé]riod|half|\b[hm]t\b)).*", re.IGNORECASE)
_LONGEST = 60


@lru_cache(maxsize=1024)
def read_heading(cell: str) -> Heading | None:
    """None for a column that is not ours. One unknown word is enough: `Home shots` are not goals."""
    if len(cell) > _LONGEST or cell.startswith("'"):
        return None
    if cell in _WHOLE:
        return _WHOLE[cell]
    return _from_words(_words(cell)) or _from_words(_words(_ASIDE.sub("", cell)))


def _words(cell: str) -> list[str]:
    spaced = loose_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))
    return re.findall(r"[^\W\d_]+|\d+", _RUN_TOGETHER.sub(r"\1 ", spaced))


def _from_words(words: list[str]) -> Heading | None:
    if whole := _WHOLE.get(" ".join(words)) or _WHOLE.get(_NUMBERING.sub("", " ".join(words))):
        return whole
    if not _KNOWN.issuperset(words) or all(len(word) == 1 for word in words):
        return None
    sides = [side for word in words for side, known in _SIDES.items() if word in known]
    if words[-1] == "a" and not sides:
        sides = [Side.FIRST]
    # In `Goals for home`, "for" is only a small word.
    sides = [side for side in sides if side not in (Side.FIRST, Side.SECOND)] or sides
    if {"against", "contre"}.intersection(words) and sides != [Side.SECOND]:
        return None  # `Home goals against` are not the home side's goals.
    if "total" in words and not sides:
        return None
    if _GOALS.intersection(words):
        return Heading(Holds.POINTS if {"points", "pts"} & {*words} else Holds.GOALS, tuple(sides))
    return Heading(Holds.NAME, tuple(sides)) if sides or _NAMES.intersection(words) else None
