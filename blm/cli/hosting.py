"""Hosting a night: at the prompt or from a pipe, with or without phones."""

import io
import sys
from contextlib import suppress

from blm.cli.overview import show_standings
from blm.cli.phones import PhoneService
from blm.cli.pipe import play_from
from blm.cli.terminal import Terminal
from blm.night.summary import summary
from blm.table.actors import HOST, SCRIPT
from blm.table.table import Table
from blm.text import notices
from blm.text.commentary import commentary

_RECAP_MOVES = 12


def host_night(table: Table, number: int, terminal: Terminal, phones: PhoneService, *, json: bool) -> None:
    talk = terminal.aside() if json and not terminal.is_interactive else terminal
    talk.tell(commentary(table.recent_events(_RECAP_MOVES), table.view(), talk.voice))
    # Everything is saved as it happens, so Ctrl-C has nothing to lose.
    with suppress(KeyboardInterrupt), phones.serving(table):
        if terminal.is_interactive:
            _at_the_prompt(table, talk, phones)
        else:
            _from_a_pipe(table, talk, phones)
    view = table.view()
    show_standings(talk, view)
    talk.say(notices.SAVED if view.champion is None else notices.SAVED_AND_OVER, number=number)
    if json:
        terminal.json(summary(view))


def _at_the_prompt(table: Table, terminal: Terminal, phones: PhoneService) -> None:
    from blm.cli.prompt.session import Session  # prompt_toolkit is slow to load, and no use to a pipe.

    session = Session(table, terminal, phones.invite)
    table.wake_bots()
    if phones.wanted:
        phones.invite()
    session.run()


def _from_a_pipe(table: Table, terminal: Terminal, phones: PhoneService) -> None:
    table.subscribe(lambda update: terminal.tell(commentary(update.events, update.view, terminal.voice)))
    table.wake_bots(HOST if phones.wanted else SCRIPT)
    if phones.wanted:
        phones.invite()
    if sys.stdin is not None and isinstance(sys.stdin.buffer, io.BufferedReader):
        play_from(sys.stdin.buffer, table, terminal)
    if phones.wanted:
        phones.serve_until_stopped()
