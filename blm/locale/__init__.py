"""The compiled catalogues. English is the language of the source, and needs none."""

import gettext
from functools import cache
from importlib.resources import files


@cache
def catalogue_of(lang: str) -> gettext.NullTranslations:
    if lang == "en":
        return gettext.NullTranslations()
    with (files(__package__) / lang / "LC_MESSAGES" / "blm.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)
