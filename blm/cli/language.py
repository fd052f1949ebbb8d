"""Which language to speak. It is needed before the command line is parsed, to word the help."""

import os
from collections.abc import Sequence

from blm.cli.platforms import display_language
from blm.core.problems import BadInput, located
from blm.core.voice import LANGUAGES, best_language


def chosen_language(arguments: Sequence[str]) -> str:
    asked = None
    for word, following in zip(arguments, [*arguments[1:], None], strict=False):
        if word == "--":
            break
        if word == "--lang" or word.startswith("--lang="):
            asked = word.partition("=")[2] or following
    if asked is None:
        return system_language()
    lang = best_language([asked])
    if not asked.lower().startswith(lang):
        with located("--lang"):
            raise BadInput("not-a-choice", value=asked, choices=LANGUAGES)
    return lang


def system_language() -> str:
    """By gettext's order of variables; Windows sets none of them, and is asked directly."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value.split(":"))
    return best_language([display_language()])
