"""Finding English on a French screen: any word that the French catalogue does not use."""

import re

from blm.files.teams import all_teams
from tools.messages import forms, read_catalogue

# Commands, flags, file names and addresses are the same in any language.
_FIXED = re.compile(r"\bblm\s+[a-z]+(?=\s|$)(?<!blm à)|--format\s+html|--[\w-]+|\S*(\w\.[a-z]{3,4}\b|/\w)\S*")
_WORD = re.compile(r"[^\W\d_]{2,}")
# Messages about files and flags quote English keys and values, which a night's screens must not borrow.
_ABOUT_FILES = {f"text/{name}.py" for name in ("bad_input", "components", "usage")}


def words_in(text):
    return set(_WORD.findall(_FIXED.sub(" ", re.sub(r"\{.*?\}", " ", text)).lower()))


def french_words():
    messages = [it for it in read_catalogue("fr") if {file for file, _ in it.locations} - _ABOUT_FILES]
    sentences = (re.sub(r"«\s[a-z-]+\s»", " ", text) for it in messages for text in forms(it.string))
    return set().union(*map(words_in, sentences))


_KNOWN = french_words() | {code.lower() for code in all_teams()}


def not_french(screen, names=()):
    """A narrow screen may cut a name short, so its start will do."""
    parts = [part for name in names for part in words_in(name)]
    return {word for word in words_in(screen) - _KNOWN if not any(it.startswith(word) for it in parts)}
