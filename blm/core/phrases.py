"""Marks for the catalogue, so that a thing can be declared together with its words."""

from typing import NamedTuple


def N_(phrase: str) -> str:
    """Mark a phrase for the catalogue. It is translated when a voice says it."""
    return phrase


class Plural(NamedTuple):
    """A phrase whose form depends on the fact `n`."""

    one: str
    many: str


class Term(NamedTuple):
    """A short phrase whose translation depends on what it is used for."""

    context: str
    phrase: str


Phrase = str | Plural | Term
