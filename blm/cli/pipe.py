"""Moves from a pipe: one a line, as in a file, and nothing asked."""

import codecs
import io
from collections.abc import Iterator

from blm.cli.fixing import fix_result
from blm.cli.overview import show_standings
from blm.cli.terminal import Terminal
from blm.core.limits import MAX_LINE
from blm.core.problems import Refusal, Unreadable
from blm.files.reading import decode
from blm.files.scenarios import Line, move_lines
from blm.night.moves import Trade
from blm.table.actors import SCRIPT
from blm.table.table import Table
from blm.text import notices
from blm.text.problems import explain
from blm.text.shorthand import Request, understand

_MOST_BYTES = 4 * (MAX_LINE + 2)


def play_from(stream: io.BufferedReader, table: Table, terminal: Terminal) -> None:
    """A bad line is reported and passed over. A move that cannot be saved stops the run."""
    for number, text in enumerate(_texts(stream), start=1):
        for line in move_lines(text):
            try:
                if not _obey(line, number, table, terminal):
                    return
            except (Unreadable, Refusal) as problem:
                if not line.must_fail:
                    reason = explain(problem, terminal.voice.naming(table.view().names))
                    terminal.warn(notices.MOVE_REFUSED, number=number, reason=reason)


def _obey(line: Line, number: int, table: Table, terminal: Terminal) -> bool:
    """False to stop reading."""
    view = table.view()
    order = understand(line.text, view, terminal.voice)
    if isinstance(order, Request):
        return _answer(order, table, terminal)
    if line.must_fail:
        table.check(order)
        terminal.warn(notices.MOVE_SHOULD_FAIL, number=number)
    elif isinstance(order, Trade) and view.gms[order.second.seat].bot:
        table.offer(order, SCRIPT)
    elif isinstance(order, Trade) and view.gms[order.first.seat].bot:
        table.offer(Trade(order.second, order.first), SCRIPT)
    else:
        table.submit(order, SCRIPT)
    return True


def _answer(request: Request, table: Table, terminal: Terminal) -> bool:
    """Only what shows no secret and asks no question."""
    match request.name:
        case "quit":
            return False
        case "standings":
            show_standings(terminal, table.view(), in_full=True)
        case "fix":
            fix_result(request, table, terminal, SCRIPT, confirm=lambda: True)
        case "free":
            table.free(request.seat(table.view()))
        case _:
            raise Refusal("needs-a-terminal")
    return True


def _texts(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives. An endless one is cut short, to be refused as too long."""
    if stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        stream = io.BufferedReader(io.BytesIO(stream.read().decode("utf-16", "replace").encode()))
    while data := stream.readline(_MOST_BYTES):
        rest = data
        while rest and not rest.endswith(b"\n") and len(rest) == _MOST_BYTES:
            rest = stream.readline(_MOST_BYTES)
        yield decode(data.replace(b"\0", b"?")).replace("\r", "\n")
