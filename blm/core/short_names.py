"""Long names, shortened for a place that cannot wrap or scroll, so that no two come out alike."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from blm.core.names import loose_key

USUAL_ROOM = 14
"""In letters of ordinary width."""
_BROAD = "MWmw@%ÆŒæœ"


@lru_cache(maxsize=64)
def short_names(names: tuple[str, ...], room: int = USUAL_ROOM) -> tuple[str, ...]:
    """In the same order. A name that fits is left as it is."""
    shown = list(names)
    for at, name in enumerate(names):
        if _width(name) > room:
            others = [*names[:at], *names[at + 1 :]]
            taken = {_letters(it) for it in shown[:at] + others}
            shown[at] = next(it for it in _choices(name, others, room) if _letters(it) not in taken)
    return tuple(shown)


def _choices(name: str, others: Sequence[str], room: int) -> Iterator[str]:
    """The best first, without any that could as well stand for one of the others."""
    for form in (_with_an_initial, _first_word, _start_and_last_word, _start):
        short = form(name, room)
        if _width(short) <= room and all(_letters(form(it, room)) != _letters(short) for it in others):
            yield short
    for number in count(1):
        yield f"{_start(name, room - 3)} {number}"


def _with_an_initial(name: str, room: int) -> str:
    """Elizabeth T, with no dot, since it may end a sentence."""
    first, *rest = name.split()
    surname = next((word for word in rest if not word.islower()), "".join(rest))
    return f"{first} {surname[0]}" if rest else first


def _first_word(name: str, room: int) -> str:
    return name.split()[0]


def _start_and_last_word(name: str, room: int) -> str:
    """Marie…Gagnon"""
    *rest, last = re.split(r"[ -]", name)
    if not rest:
        return name
    last = _start(last, room - 3)
    return _start(" ".join(rest) + "…", room - _width(last)) + last


def _start(text: str, room: float) -> str:
    """Schwarzeneg…"""
    if _width(text) <= room:
        return text
    while text and _width(f"{text}…") > room:
        text = text[:-1]
    return f"{text.rstrip(' -')}…"


def _width(text: str) -> float:
    """A guess that suits most typefaces, and is never under the columns that a terminal needs."""
    return sum(
        2 if unicodedata.east_asian_width(it) in "WF" else 1.5 if it in _BROAD else 1.2 if it.isupper() else 1
        for it in text
    )


def _letters(text: str) -> str:
    """Equal for two names that only a dot or an accent would tell apart."""
    return re.sub(r"[ .…-]", "", loose_key(text))
