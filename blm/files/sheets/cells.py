"""What a cell or a word can be, as people type it and as spreadsheets write it, in English and in French."""

import re
from contextlib import suppress
from functools import lru_cache

from blm.core.limits import MAX_SCORE
from blm.core.names import loose_key, tidy, valid_name, visible
from blm.core.problems import BadInput
from blm.core.rules import Stage
from blm.core.seats import Pair

AS_TEXT = "'"
"""In front of a cell, the spreadsheets' mark for "take this exactly as it is written"."""

OVERTIME = (
    r"(?:(?:in|after|en|apr[eè]s) |f/)?"
    r"(?:\d?ot|o\.t|a\.p|prol|prolongation|overtime|shootout|fusillade|(?-i:SO|so|AP|ap))\.?"
)
ASIDE = rf"[(\[](?:{OVERTIME}|pr?\.?|(?:ht|mt)? ?\d\d? ?[-–:] ?\d\d?|[ ,;/])++[)\]]"
"""A bracket that changes nothing: overtime, or the scores of periods."""
AT = r"@|(?-i:at|chez)"
VERSUS = r"vs\.?|versus|contre|against|(?-i:[vc]\.?)"
MONTH = (
    r"(?:jan(?:uary|v|vier)?|feb(?:ruary)?|f[eé]v(?:r|rier)?|mar(?:ch|s)?|apr(?:il)?|avr(?:il)?|ma[iy]|june?"
    r"|juin|july?|juil(?:l|let)?|aug(?:ust)?|ao[uû]t?|(?:sept?|oct|nov|d[eé]c)(?:[eo]mb(?:er|re))?)\b\.?"
)
_NTH = r"\d\d?(?:st|nd|rd|th|er)?"
DAY = rf"{_NTH}[-/ ]{MONTH}(?:[-/ ]\d{{2,4}})?|{MONTH}[-/ ]{_NTH}(?:,? \d{{4}})?"
DATE = r"\d{1,4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d{1,4}(?:t[\d:.+z-]+)?"
CLOCK = r"[0-2]?\d(?:(?::[0-5]\d){1,2}(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?|(?-i: ?h)(?: ?[0-5]\d)?)"
SCORE = r"([0-9]{1,3}) ?(?:[-‐-―−:/à]|(?-i:a|x|to)) ?([0-9]{1,3})"

_PASTED = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_AFTER = rf"(?: ?(?:{ASIDE}|{OVERTIME}|pr?\.?|\*))*+"
_NUMBER = re.compile(rf"'?\+?([0-9]{{1,9}}(?:[.,][0-9]{{0,20}})?(?:e\+0[0-9])?){_AFTER}", re.I)
_SCORE = re.compile(rf"'?\(?{SCORE}\)?{_AFTER}", re.I)
_WHEN = re.compile(rf"(?:{DATE})\b.*|{DAY}|{MONTH}[-/ ]\d{{4}}|{CLOCK}", re.I)
_DOUBTFUL_CLOCK = re.compile(r"(?:\d|1[0-4]):1[0-4]|\d:[12]\d")
_AROUND_A_NAME = re.compile(rf"^(?:{AT}|{VERSUS}) (?=\w)|(?<=.)(?: ?{ASIDE}| {OVERTIME}| {CLOCK})$", re.I)
_WRAPPED = re.compile(r"""=?"(.*)"|“(.*)”|« ?(.*?) ?»|'(\w.*)'""")
_NO_SCORE = re.compile(r"[\W_]*|n/?a|tb[ad]|vs?\.?|a (?:venir|jouer)|not played|non joue|postponed|reporte")
_TOTAL = re.compile(r"(?:grand |sous-|sub-?)?(?:totals?|totaux|sum|somme|average|moyenne)\b.*")
_STAGES = {
    Stage.SEASON: re.compile(r"(?:regular )?season|saison(?: reguliere)?"),
    Stage.TIEBREAK: re.compile(r"tie[- ]?break|bris d'egalite|barrage"),
    Stage.SEMIFINAL: re.compile(r"[sd]emi[- ]?final[es]*"),
    Stage.FINAL: re.compile(r"(?:cup )?finale?"),
}
WON = frozenset(["w", "win", "won", "otw", "victoire", "gagne"])
LOST = frozenset(["l", "loss", "lost", "lose", "otl", "sol", "defaite", "perdu"])


def clean(cell: str) -> str:
    """Without the spaces, quotes and invisible marks that pasting leaves behind."""
    text = tidy(cell if cell.startswith(AS_TEXT) else cell.translate(_PASTED))
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[wrapped.lastindex or 0].strip() if wrapped else text


@lru_cache(maxsize=1024)
def gm_key(name: str) -> str:
    """Equal for the ways that one name gets typed: `Marie-Ève`, `marie eve` and `Marie-Eve.`"""
    return loose_key(visible(name).removeprefix(AS_TEXT).replace("-", " ")).rstrip(".,")


@lru_cache(maxsize=1024)
def number_in(cell: str) -> int | None:
    match = _NUMBER.fullmatch(loose_key(cell))
    number = float(match[1].replace(",", ".")) if match else None
    return int(number) if number is not None and number.is_integer() else None


def score_in(cell: str) -> Pair[int] | None:
    """`4:12` may be a score, but `18:25` and `7:05` are times."""
    match = _SCORE.fullmatch(loose_key(cell))
    if not match or (is_when(cell) and not _DOUBTFUL_CLOCK.fullmatch(cell)):
        return None
    return int(match[1]), int(match[2])


def stage_in(cell: str) -> Stage | None:
    return next((stage for stage, words in _STAGES.items() if words.fullmatch(loose_key(cell))), None)


def is_figure(cell: str) -> bool:
    return number_in(cell) is not None or score_in(cell) is not None


def is_when(cell: str) -> bool:
    return bool(_WHEN.fullmatch(cell))


def is_unplayed(cell: str) -> bool:
    """Empty, or holding the place of a score to come. A spreadsheet's own `####` and `#REF!` hide one."""
    return not cell.startswith("#") and bool(_NO_SCORE.fullmatch(loose_key(cell)))


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(loose_key(cell)))


def read_goals(cell: str) -> int:
    goals = number_in(cell)
    if goals is None or goals > MAX_SCORE:
        raise BadInput("sheet-not-goals" if cell else "sheet-no-goals", value=cell, limit=MAX_SCORE)
    return goals


def read_score(cell: str) -> Pair[int]:
    score = score_in(cell)
    if score is None and (is_when(cell) or re.fullmatch(r"[34]\d{4}", cell)):
        raise BadInput("sheet-score-is-a-date", value=cell)
    if score is None or max(score) > MAX_SCORE:
        raise BadInput("sheet-not-a-score" if cell else "sheet-no-goals", value=cell, limit=MAX_SCORE)
    return score


def read_name(cell: str, *, as_written: bool = False) -> str:
    """The name alone, without `vs` before it or `(OT)` after it."""
    if not cell or (not as_written and re.fullmatch(r"vs\.?|versus|contre|@", cell)):
        raise BadInput("sheet-no-name")
    if cell.startswith(AS_TEXT):
        return valid_name(cell.removeprefix(AS_TEXT))
    # A file that went through two programs can hold both Benoît and BenoÃ®t.
    with suppress(UnicodeError):
        cell = cell.encode("cp1252").decode("utf-8")
    return valid_name(cell if as_written else _AROUND_A_NAME.sub("", cell))
