"""Names as people type them."""

import unicodedata
from functools import lru_cache

from blm.core.limits import MAX_NAME
from blm.core.problems import BadInput

# These reorder the text around them, so a name holding one could disguise a whole line.
_DIRECTION_MARKS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_MARKS


def tidy(text: str) -> str:
    """One spelling for texts that look the same: composed accents and single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


@lru_cache(maxsize=512)
def name_key(name: str) -> str:
    """Equal for two names that differ only in case."""
    return tidy(name).casefold()


def loose_key(text: str) -> str:
    """Equal for two texts that differ only in case and accents."""
    letters = unicodedata.normalize("NFKD", name_key(text).replace("’", "'").replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=512)
def valid_name(text: str) -> str:
    name = tidy(text)
    if len(name) > MAX_NAME:
        raise BadInput("name-too-long", name=name, limit=MAX_NAME)
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise BadInput("name-empty")
    if '"' in name or any(map(is_control, text.strip())):
        raise BadInput("name-has-symbols", name=name)
    return name
