"""A sentence on a page."""

import re

from markupsafe import Markup

_SCORE = re.compile(r"(\(?\d{1,3}–\d{1,3}[).,!]{0,2})")


def prose(text: str) -> Markup:
    """Escaped text in which no score can break after its dash, as a browser would otherwise let it."""
    pieces = _SCORE.split(text)
    pieces[1::2] = (Markup('<span class="unbroken">{}</span>').format(score) for score in pieces[1::2])
    return Markup().join(pieces)
