"""A line with no separator: columns lined up with spaces, or a game jotted down as `1. Ann 7, Bob 5`."""

import re

from blm.files.sheets.cells import clean

# What may come before the first name: a bullet, a game's number, or the verb of our own notation.
_LABEL = re.compile(
    r"^(?:[-*•] |\d+[.)] |(?:game|match|partie) ?#?\d+ ?[-–:.)]? |r[eé]sult(?:at)? ) *(?=[^\d ])",
    re.IGNORECASE,
)
# A comma before more digits belongs to a date or a decimal.
_FIGURE = re.compile(r"(?<!\S)(-?\d+(?: ?[-–:] ?\d+)?)(?= |$|[,;] ?[^\d ])")
_BETWEEN_NAMES = re.compile(r"(?<!\S)(?:(@)|vs\.?|contre|[-–—])(?!\S)", re.IGNORECASE)


def typed_cells(line: str, most: int) -> tuple[str, ...]:
    # `Game 7 Bob 5` has no figure to spare: that GM is called Game.
    rest = _LABEL.sub("", line)
    line = rest if _has_a_score(rest) else line
    cells = re.split(r" {2,}", line, maxsplit=most)
    if len(cells) < 3:
        pieces = _FIGURE.split(" ".join(line.split()), maxsplit=most)
        cells = [word.strip(" ,;:") for piece in pieces for word in _apart(piece, most)]
    return tuple(filter(None, map(clean, cells)))


def _has_a_score(text: str) -> bool:
    return re.search(r"\d\D+\d", text) is not None


def _apart(piece: str, most: int) -> list[str]:
    return [piece] if _FIGURE.fullmatch(piece) else list(filter(None, _BETWEEN_NAMES.split(piece, most)))
