"""Scores as people type them: `ann 7 bob 5`, `Ann 7-5 Bob`, `Ann beat Bob 7-5`, `a7b5`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from blm.core.problems import Unreadable
from blm.core.seats import Pair, Seat
from blm.language.parsing.vocabulary import seat_named, spelling
from blm.night.moves import Result

_DIGITS = re.compile(r"([0-9]+)")
_NEGATIVE = re.compile(r"[-–−][0-9]+")
_UNACCENTED_TO = re.compile(r"(?<=[0-9]) a (?=[0-9])")
_VERSUS = frozenset(("", "–", "—", ":", "vs", "vs.", "to", "à", "contre"))
_BEAT = frozenset(("beat", "beats", "bat", "def"))
_OVERTIME = frozenset(("ot", "(ot)", "prol", "prol."))
_MOST_WORDS = 16


def read_score(
    words: Sequence[str], names: Sequence[str], upcoming: Sequence[Pair[Seat]] = ()
) -> Result | None:
    """None if this does not look like a score. With games `upcoming`, `Ann 7-5` is enough."""
    if len(words) > _MOST_WORDS:
        return None
    for before, word in pairwise(words):
        if _NEGATIVE.fullmatch(word) and not before[-1:].isdigit() and word not in names:
            return None
    taken = {spelling(part) for name in names for part in name.split()}
    words = [word for word in words if word.lower() not in _OVERTIME - taken]
    parts = [part for word in words for part in _parts(word, taken)]
    beat = [part for part in parts if part.lower() in _BEAT - taken]
    failure: Unreadable | None = None
    parts = [part for part in parts if part not in beat]
    # Last of all, an a between two numbers may be an à typed without its accent.
    without_to = _UNACCENTED_TO.sub(" ", " ".join(parts)).split()
    for home, away, score in chain(_readings(parts), _readings(without_to)):
        try:
            seat = seat_named(" ".join(home), names)
            rivals = [other for game in upcoming if seat in game for other in game if other != seat]
            if away or len(rivals) == 1:
                other = seat_named(" ".join(away), names) if away else rivals[0]
                return Result((seat, other), (max(score), min(score)) if beat else score)
        except Unreadable as problem:
            failure = failure or problem
    if failure:
        raise failure
    return None


def _parts(word: str, taken: set[str]) -> Sequence[str]:
    if spelling(word) in taken and spelling(word):
        return [word]
    word = word.strip(",;")
    if len(pieces := [it for it in _DIGITS.split(word) if it]) > 1 and not _is_name(word, taken):
        return [part for piece in pieces for part in _parts(piece, taken)]
    return [] if word.lower().strip("-") in _VERSUS else [word]


def _is_name(word: str, taken: set[str]) -> bool:
    """So that R2D2 is not read as a score of two all."""
    return word[:1].isalpha() and any(name.startswith(spelling(word)) for name in taken)


def _readings(parts: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str], Pair[int]]]:
    """Every way to take two of the words as goals and the rest as names."""
    numbers = [at for at, part in enumerate(parts) if at and part.isascii() and part.isdigit()]
    last = len(parts) - 1
    for first in numbers:
        for second in (at for at in numbers if at > first):
            score = int(parts[first]), int(parts[second])
            if second == first + 1 and second == last:
                yield from ((parts[:split], parts[split:first], score) for split in range(1, first + 1))
            elif second == first + 1:
                yield parts[:first], parts[second + 1 :], score
            elif second == last:
                yield parts[:first], parts[first + 1 : second], score
