"""Names as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Literal

from blm.core.limits import MAX_LINE, MAX_NAME
from blm.core.phrases import N_
from blm.core.problems import BadInput

_LOOKS_ALIKE = N_("“{name}” cannot be told from “{taken}” on a screen. Choose another name.")
_NAME_EMPTY = N_("A name cannot be empty.")

# These reorder the text around them, so a name holding one could disguise a whole line.
_DIRECTION_MARKS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
# These draw nothing, though Unicode does not class them as formatting: fillers, selectors and blank braille.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0").union(
    map(chr, [*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)])
)
# Cyrillic and Greek letters that are drawn like Latin ones.
_AS_LATIN = str.maketrans("АВЕКМНОРСТХаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxijsABEZHIKMNOPTYXo")

# Keyboards differ in the apostrophe and the hyphen that they give.
_PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘ʼ´`′", "'") | dict.fromkeys("‐‑–—", "-") | {"œ": "oe"})
_ACCENTS = re.compile("[\u0300-\u036f]")


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_MARKS


def visible(text: str) -> str:
    """Without the characters that draw nothing."""
    return "".join(it for it in text if it not in _BLANKS and unicodedata.category(it) != "Cf")


def tidy(text: str) -> str:
    """One spelling for texts that look the same: composed accents and single spaces."""
    return _normalized("NFC", " ".join(text.split()))


@lru_cache(maxsize=512)
def name_key(name: str) -> str:
    """Equal for two names that differ only in case."""
    return tidy(name).casefold()


def loose_key(text: str) -> str:
    """Equal for two texts that differ only in case and accents."""
    letters = _normalized("NFKD", name_key(text).replace("’", "'").replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=512)
def person_key(name: str) -> str:
    """Equal for two spellings of one name: case, accents and the kind of apostrophe do not count."""
    return _ACCENTS.sub("", _normalized("NFKD", name_key(visible(name)).translate(_PLAIN_MARKS)))


def valid_name(text: str) -> str:
    name = tidy(text)
    if len(name) > MAX_NAME:
        why = N_("“{name}”: a name is at most {limit} characters long.")
        raise BadInput("name-too-long", why, name=name, limit=MAX_NAME)
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise BadInput("name-empty", _NAME_EMPTY)
    if '"' in name or any(map(is_control, text.strip())):
        why = N_("“{name}”: a name cannot hold double quotes or control characters.")
        raise BadInput("name-has-symbols", why, name=name)
    return name


def check_new_names(names: Iterable[str], taken: Iterable[str] = ()) -> None:
    """Refuse a name that looks blank, or looks like another.

    This is for names as they are typed. Saves and exports may hold such names, and must still open.
    """
    seen = {_look(name): name for name in taken}
    for name in map(valid_name, names):
        if not (look := _look(name)):
            raise BadInput("name-empty", _NAME_EMPTY)
        # Two that differ only in case are the night's to refuse, in its own words.
        if name_key(twin := seen.setdefault(look, name)) != name_key(name):
            raise BadInput("name-looks-alike", _LOOKS_ALIKE, name=name, taken=twin)


def check_newcomer(name: str, taken: Collection[str]) -> None:
    """Also refuse another spelling of a name that is taken: on a phone, that is the same person again."""
    check_new_names([name], taken)
    for twin in taken:
        if person_key(twin) == person_key(name) and name_key(twin) != name_key(name):
            raise BadInput("name-looks-alike", _LOOKS_ALIKE, name=name, taken=twin)


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    # A long run of accents takes quadratic time, and a text of that length is about to be refused.
    return unicodedata.normalize(form, text[:MAX_LINE]) + text[MAX_LINE:]


def _look(name: str) -> str:
    return name_key(unicodedata.normalize("NFKC", visible(name)).translate(_AS_LATIN))
