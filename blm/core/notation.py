"""The words that moves are written in: at the prompt, in scenario files, in saves and in exports."""

import re
from collections.abc import Callable, Iterable, Sequence

from blm.core.limits import MAX_LINE
from blm.core.names import name_key
from blm.core.phrases import N_
from blm.core.problems import BadInput, Unreadable
from blm.core.seats import Level, Seat

SeatOf = Callable[[str], Seat]
NameOf = Callable[[Seat], str]

MONEY_PATTERN = re.compile(r"([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)k", re.IGNORECASE)
# Editors and phones curl the quotes that are typed around a name with spaces.
_WORD = re.compile(r'"([^"]*)"|“([^"“” ]* [^"“”]*)”|([^\s"]+)')


def split_words(line: str) -> list[str]:
    if len(line) > MAX_LINE:
        raise Unreadable("line-too-long", N_("A move is at most {limit} characters long."), limit=MAX_LINE)
    if line.count('"') % 2:
        raise Unreadable("open-quote", N_("A double quote is opened and never closed."))
    return [quoted or curled or bare for quoted, curled, bare in _WORD.findall(line)]


def join_words(words: Iterable[object]) -> str:
    return " ".join(f'"{word}"' if " " in word or "“" in word else word for word in map(str, words))


def seat_among(names: Sequence[str]) -> SeatOf:
    """Finds a seat by its whole name, in any case."""

    def seat_of(word: str) -> Seat:
        key = name_key(word)
        for seat, name in enumerate(names):
            if name_key(name) == key:
                return seat
        raise unknown_gm(word, names)

    return seat_of


def seat_unless_a_number(word: str, seat_of: SeatOf) -> Seat | None:
    """Where a name may be left out, a stray number is a slip in the move's form and no unknown GM."""
    try:
        return seat_of(word)
    except Unreadable:
        if word.isdigit():
            return None
        raise


def read_level(word: str) -> Level:
    if word.lower() not in tuple(Level):
        why = N_("There is no bot called “{word}”. Choose {choices}.")
        raise BadInput("unknown-bot", why, word=word, choices=tuple(Level))
    return Level(word.lower())


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise Unreadable("not-a-number", N_("“{word}” should be a whole number, such as 3."), word=word)
    return int(word)


def unknown_gm(word: str, names: Sequence[str]) -> Unreadable:
    return Unreadable("unknown-gm", N_("Nobody at this table is called “{word}”."), word=word, known=names)
