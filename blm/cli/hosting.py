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
    # Everything is saved as it happens, so Ctrl-C has nothing to lose.
    with suppress(KeyboardInterrupt), phones.serving(table):
        if terminal.is_interactive:
            _at_the_prompt(table, number, talk, phones)
        else:
            _from_a_pipe(table, talk, phones)
    view = table.view()
    show_standings(talk, view)
    talk.say(notices.SAVED if view.champion is None else notices.SAVED_AND_OVER, number=number)
    if json:
        terminal.json(summary(view))


def _recap(table: Table, terminal: Terminal) -> None:
    terminal.tell(commentary(table.recent_events(_RECAP_MOVES), table.view(), terminal.voice))


def _at_the_prompt(table: Table, number: int, terminal: Terminal, phones: PhoneService) -> None:
    # These are slow to load, and no use to a pipe.
    from blm.cli.keepsake import write_page
    from blm.cli.prompt.session import Session

    def invite() -> None:
        terminal.show("")
        phones.invite()

    services = {"phones": invite, "report": lambda: write_page(table.record(), number, terminal)}
    session = Session(table, terminal, services)
    session.announce(lambda: _recap(table, terminal))
    table.wake_bots()
    if phones.wanted:
        session.announce(invite)
    session.run()


def _from_a_pipe(table: Table, terminal: Terminal, phones: PhoneService) -> None:
    _recap(table, terminal)
    table.subscribe(lambda update: terminal.tell(commentary(update.events, update.view, terminal.voice)))
    table.wake_bots(HOST if phones.wanted else SCRIPT)
    if phones.wanted:
        phones.invite()
    if sys.stdin is not None and isinstance(sys.stdin.buffer, io.BufferedReader):
        play_from(sys.stdin.buffer, table, terminal)
    if phones.wanted:
        phones.serve_until_stopped()
