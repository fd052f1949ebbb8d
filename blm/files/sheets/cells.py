"""One cell, as people type it and as spreadsheets write it."""

import re
from contextlib import suppress

from blm.core.limits import MAX_SCORE
from blm.core.names import loose_key, tidy, valid_name
from blm.core.problems import BadInput
from blm.core.rules import Stage
from blm.core.seats import Pair
from blm.files.sheets.headings import read_heading

AS_TEXT = "'"
"""In front of a cell, the spreadsheets' mark for "take this exactly as it is written"."""

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_WRAPPED = re.compile(r"""=?"(.*)"|“(.*)”|« ?(.*?) ?»|'(\w.*)'""")
_OVERTIME = r"(?: ?[(\[]?(?:ot|so|o\.t|ap|a\.p|p|pr|prol|prolongation|overtime)\.?[)\]]?| ?\*)?"
_NUMBER = re.compile(rf"'?\+?([0-9]{{1,9}}(?:[.,][0-9]{{0,20}})?(?:e\+0[0-9])?){_OVERTIME}")
_SCORE = re.compile(rf"'?\(?([0-9]{{1,3}}) ?(?:[-‐-―−:/x]|a|to) ?([0-9]{{1,3}})\)?{_OVERTIME}")
_MONTH = r"(?:jan|f[e]?[bv]|mar|a[pv]r|ma[iy]|ju[inl]|aug|aou|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.:])\d{{1,2}}\1\d{{1,4}}\b.*|\d{{1,2}}[-/ ]{_MONTH}(?:[-/ ]\d+)?|{_MONTH}[-/ ]\d[\d, ]*"
)
_DAY_NUMBER = re.compile(r"[34]\d{4}")
_NO_SCORE = re.compile(r"[\W_]*|n/?a|tb[ad]|vs?\.?|a (?:venir|jouer)|not played|non joue|postponed|reporte")
_TOTAL = re.compile(r"(?:grand |sous-|sub-?)?(?:totals?|totaux|sum|somme|average|moyenne)\b.*")
_STAGES = {
    Stage.SEASON: re.compile(r"(?:regular )?season|saison(?: reguliere)?"),
    Stage.TIEBREAK: re.compile(r"tie[- ]?break|bris d'egalite|barrage"),
    Stage.SEMIFINAL: re.compile(r"[sd]emi[- ]?final[es]*"),
    Stage.FINAL: re.compile(r"(?:cup )?finale?"),
}


def clean(cell: str) -> str:
    """Without the spaces, quotes and invisible marks that pasting leaves behind."""
    text = tidy(cell.translate(_INVISIBLE))
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[wrapped.lastindex or 0].strip() if wrapped else text


def gm_key(name: str) -> str:
    """Equal for the ways that one name gets typed: `Marie-Ève`, `marie eve` and `Marie-Eve.`"""
    return loose_key(name.removeprefix(AS_TEXT).replace("-", " ")).rstrip(".,")


def number_in(cell: str) -> int | None:
    match = _NUMBER.fullmatch(loose_key(cell))
    number = float(match[1].replace(",", ".")) if match else None
    return int(number) if number is not None and number.is_integer() else None


def score_in(cell: str) -> Pair[int] | None:
    match = _SCORE.fullmatch(loose_key(cell))
    return (int(match[1]), int(match[2])) if match else None


def stage_in(cell: str) -> Stage | None:
    return next((stage for stage, words in _STAGES.items() if words.fullmatch(loose_key(cell))), None)


def is_figure(cell: str) -> bool:
    return number_in(cell) is not None or score_in(cell) is not None


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(loose_key(cell)))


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
    if score is None and (is_date(cell) or _DAY_NUMBER.fullmatch(cell)):
        raise BadInput("sheet-score-is-a-date", value=cell)
    if score is None or max(score) > MAX_SCORE:
        raise BadInput("sheet-not-a-score" if cell else "sheet-no-goals", value=cell, limit=MAX_SCORE)
    return score


def read_name(cell: str) -> str:
    if not cell:
        raise BadInput("sheet-no-name")
    if cell.startswith(AS_TEXT):
        return valid_name(cell.removeprefix(AS_TEXT))
    # A file that went through two programs can hold both Benoît and BenoÃ®t.
    with suppress(UnicodeError):
        cell = cell.encode("cp1252").decode("utf-8")
    return valid_name(cell)


def name_cell(name: str, *, exact: bool = False) -> str:
    """The inverse of `read_name`, and never taken for a formula, a number, a date or a heading."""
    misleading = is_total(name) or is_date(name) or read_heading(name)
    plain = name[0].isalpha() and not misleading and read_name(name) == name
    return name if plain and not exact else AS_TEXT + name
