"""`fix`: change or remove an earlier result, after showing what that would do."""

from collections.abc import Callable

from blm.boards import fixes
from blm.cli.terminal import Terminal
from blm.core.problems import Unreadable
from blm.core.voice import Voice
from blm.language.parsing.scores import read_score
from blm.language.parsing.shorthand import Request
from blm.language.parsing.vocabulary import find_term
from blm.night.moves import Result
from blm.night.view import View
from blm.table.commands import Fix
from blm.table.roles import Actor
from blm.table.table import Table


def fix_result(
    request: Request, table: Table, terminal: Terminal, actor: Actor, confirm: Callable[[], bool]
) -> None:
    revision, correction = table.plan_fix(*_read(request, table.view(), terminal.voice))
    for line in fixes.preview(correction, terminal.voice):
        terminal.write(line)
    if confirm():
        table.submit(Fix(correction), actor, revision)
    else:
        terminal.say(fixes.LEFT_ALONE)


def _read(request: Request, view: View, voice: Voice) -> tuple[int, Result | None]:
    number, *words = request.words or [""]
    if number.isascii() and number.isdigit():
        if len(words) == 1 and find_term(words[0], {True: fixes.REMOVE}, voice):
            return int(number), None
        played = [game.seats for game in view.games[int(number) - 1 : int(number)]]
        if result := read_score(words[bool(words) and words[0].lower() == "result" :], view.names, played):
            return int(number), result
    raise Unreadable("bad-form", verb="fix")
