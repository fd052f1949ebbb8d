"""Names as people type them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from blm.core.limits import MAX_NAME
from blm.core.problems import BadInput

# These reorder the text around them, so a name holding one could disguise a whole line.
_DIRECTION_MARKS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
# These draw nothing, though Unicode does not class them as formatting: fillers, selectors and blank braille.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0").union(
    map(chr, [*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)])
)
# Cyrillic and Greek letters that are drawn like Latin ones.
_AS_LATIN = str.maketrans("АВЕКМНОРСТХаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxijsABEZHIKMNOPTYXo")


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_MARKS


def visible(text: str) -> str:
    """Without the characters that draw nothing."""
    return "".join(it for it in text if it not in _BLANKS and unicodedata.category(it) != "Cf")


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


def valid_name(text: str) -> str:
    name = tidy(text)
    if len(name) > MAX_NAME:
        raise BadInput("name-too-long", name=name, limit=MAX_NAME)
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise BadInput("name-empty")
    if '"' in name or any(map(is_control, text.strip())):
        raise BadInput("name-has-symbols", name=name)
    return name


def check_new_names(names: Iterable[str], taken: Iterable[str] = ()) -> None:
    """Refuse a name that looks blank, or looks like another.

    This is for names as they are typed. Saves and exports may hold such names, and must still open.
    """
    seen = {_look(name): name for name in taken}
    for name in map(valid_name, names):
        if not (look := _look(name)):
            raise BadInput("name-empty")
        # Two that differ only in case are the night's to refuse, in its own words.
        if name_key(twin := seen.setdefault(look, name)) != name_key(name):
            raise BadInput("name-looks-alike", name=name, taken=twin)


def _look(name: str) -> str:
    return name_key(unicodedata.normalize("NFKC", visible(name)).translate(_AS_LATIN))
