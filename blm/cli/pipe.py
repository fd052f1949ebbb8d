"""Moves from a pipe: one a line, as in a file, and nothing asked."""

import io
from collections.abc import Iterator

from blm.boards.explain import explain
from blm.cli.overview import show_standings
from blm.cli.shorthand.lines import Request, read_fix, starts_as_a_move, understand
from blm.cli.terminal import Terminal
from blm.core.limits import MAX_LINE
from blm.core.phrases import N_
from blm.core.problems import NotSaved, Refusal, Unreadable
from blm.core.voice import Voice
from blm.files.reading import lines_from
from blm.files.scenarios import MoveLine, move_lines
from blm.night.moves import Move
from blm.night.view import View
from blm.table.commands import Fix, Free
from blm.table.fixes import about_fixing
from blm.table.roles import SCRIPT
from blm.table.table import Table


def play_from(stream: io.BufferedReader, table: Table, terminal: Terminal) -> Iterator[int]:
    """Play each line, and give the numbers of those refused. A move that cannot be saved stops the run."""
    for number, line in _lines(stream):
        try:
            if line.must_fail:
                if _is_allowed(line.text, table):
                    terminal.warn(
                        N_("Line {number} is marked to fail, so it was not played, although it is allowed."),
                        number=number,
                    )
                    yield number
            elif not _obey(line.text, table, terminal):
                return
        except (Unreadable, Refusal) as problem:
            reason = explain(problem, terminal.voice.naming(table.view().names))
            terminal.warn(N_("Line {number} was not played. {reason}"), number=number, reason=reason)
            yield number
        except NotSaved as failure:
            why = N_("Line {number} and those after it were not played. {cause}")
            raise NotSaved("pipe-stopped", why, number=number, cause=failure) from None


def _is_allowed(text: str, table: Table) -> bool:
    """As a file would judge it, with no shorthand."""
    try:
        table.check(table.view().read(text), SCRIPT)
    except (Unreadable, Refusal):
        return False
    return True


def _obey(text: str, table: Table, terminal: Terminal) -> bool:
    """False to stop reading."""
    view = table.view()
    order = _read(text, view, terminal.voice)
    if isinstance(order, Request):
        return _answer(order, table, terminal)
    table.submit(order, SCRIPT)
    return True


def _read(text: str, view: View, voice: Voice) -> Move | Request:
    """Nobody is there to see a guess go wrong, so what starts as a file's move is read as one."""
    return view.read(text) if starts_as_a_move(text) else understand(text, view, voice)


def _answer(request: Request, table: Table, terminal: Terminal) -> bool:
    """Only what shows no secret and asks no question."""
    match request.name:
        case "quit":
            return False
        case "standings":
            show_standings(terminal, table.view(), in_full=True)
        case "fix":
            _fix(read_fix(request.words, table.view(), terminal.voice), table, terminal)
        case "free":
            table.submit(Free(request.seat(table.view())), SCRIPT)
        case _:
            raise Refusal("needs-a-terminal", N_("That is for the prompt. From a pipe, each line is a move."))
    return True


def _fix(fix: Fix, table: Table, terminal: Terminal) -> None:
    """It says what changes, and does not ask."""
    voice = terminal.voice.naming(table.view().names)
    for line in about_fixing(table.plan_fix(fix.number, fix.result)).details:
        terminal.write(voice(line))
    table.submit(fix, SCRIPT)


def _lines(stream: io.BufferedReader) -> Iterator[tuple[int, MoveLine]]:
    """Each move with its line number, as soon as it arrives."""
    for number, text in enumerate(lines_from(stream), start=1):
        if len(text) > MAX_LINE and not text.endswith("\n") and not text.lstrip().startswith("#"):
            # Left at full length, to be refused: trimmed, it could pass for the move that it starts with.
            yield number, MoveLine(text, must_fail=False)
        else:
            yield from ((number, line) for line in move_lines(text.strip("\ufeff\x1a")))
