"""Reading `fix`, which changes or removes an earlier result."""

from collections.abc import Sequence

from blm.core.phrases import Term
from blm.core.problems import Unreadable
from blm.core.voice import Voice
from blm.language.parsing.scores import read_score
from blm.language.parsing.vocabulary import find_term
from blm.night.view import View
from blm.table.commands import Fix

REMOVE = Term("request", "remove")


def read_fix(typed: Sequence[str], view: View, voice: Voice) -> Fix:
    number, *words = typed or [""]
    if number.isascii() and number.isdigit():
        if len(words) == 1 and find_term(words[0], {True: REMOVE}, voice):
            return Fix(int(number), None)
        played = [game.seats for game in view.games[int(number) - 1 : int(number)]]
        if result := read_score(words[bool(words) and words[0].lower() == "result" :], view.names, played):
            return Fix(int(number), result)
    raise Unreadable("bad-form", verb="fix")
