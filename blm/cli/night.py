"""Hosting a night: at the prompt or from a pipe, with or without phones."""

import io
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from blm.boards import tonight
from blm.boards.play_by_play import commentary
from blm.cli.overview import show_standings
from blm.cli.phones import PhoneService
from blm.cli.pipe import play_from
from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Plural
from blm.night.summary import summary
from blm.table.commands import WakeBots
from blm.table.roles import HOST, SCRIPT
from blm.table.table import Table, Update

if TYPE_CHECKING:
    from blm.saves.archive import SavedNight

_SAVED_AND_OVER = N_(
    "Night {number} is saved. For a page to send round: {blm} report --output night-{number}.html"
)

_RECAP_MOVES = 12


def host_night(
    table: Table, storage: "SavedNight", terminal: Terminal, phones: PhoneService, *, json: bool
) -> None:
    number = storage.number
    talk = terminal.aside() if json and not terminal.is_interactive else terminal
    refused: list[int] = []
    # Everything is saved as it happens, so Ctrl-C has nothing to lose.
    with suppress(KeyboardInterrupt), phones.serving(table, storage):
        if terminal.is_interactive:
            _at_the_prompt(table, storage, talk, phones)
        else:
            _from_a_pipe(table, talk, phones, refused)
    view = table.view()
    show_standings(talk, view)
    talk.say(
        N_("Night {number} is saved. To carry on: {blm} resume")
        if view.champion is None
        else _SAVED_AND_OVER,
        number=number,
        blm=_command(),
    )
    if json:
        terminal.json(summary(view))
    if refused:
        terminal.warn(Plural("{n} line was refused.", "{n} lines were refused."), n=len(refused))
        raise typer.Exit(1)


def _command() -> str:
    """As the host can type it: after `make play`, `blm` is not on their path."""
    return sys.argv[0] if Path(sys.argv[0]).stem == "blm" and not shutil.which("blm") else "blm"


def _recap(table: Table, terminal: Terminal) -> None:
    if rules := tonight.before_play(table.view(), terminal.voice):
        terminal.write(rules, "bold")
    terminal.tell(commentary(table.recent_events(_RECAP_MOVES), table.view(), terminal.voice))


def _at_the_prompt(table: Table, storage: "SavedNight", terminal: Terminal, phones: PhoneService) -> None:
    # These are slow to load, and no use to a pipe.
    from blm.cli.commands.records import write_page
    from blm.cli.prompt.session import Session
    from blm.cli.prompt.set_up import offer_to_keep

    def invite() -> None:
        terminal.show("")
        phones.invite()
        session.expect_phones()

    services = {
        "phones": invite,
        "host": phones.show_hosts_link,
        "report": lambda: write_page(storage.number, terminal),
    }
    session = Session(table, terminal, services)
    session.announce(lambda: _recap(table, terminal))
    table.submit(WakeBots(), HOST)
    phones.when_moved_on = session.end
    if phones.wanted:
        session.announce(invite)
    session.run()
    if phones.moved_on:
        terminal.say(N_("The host's page has moved on from this night, so the evening carries on there."))
        phones.serve_until_stopped()
    else:
        offer_to_keep(table.view(), storage.number, storage.archive, terminal)


def _from_a_pipe(table: Table, terminal: Terminal, phones: PhoneService, refused: list[int]) -> None:
    def tell(update: Update) -> None:
        terminal.tell(commentary(update.events, update.view, terminal.voice))

    stream = sys.stdin.buffer if sys.stdin else None
    lines = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(io.BytesIO())
    _recap(table, terminal)
    if not phones.wanted:
        table.subscribe(tell)
        # A mere look at a night must not play past people who were still dealing.
        if not table.view().people or lines.peek(1):
            table.submit(WakeBots(), SCRIPT)
        refused.extend(play_from(lines, table, terminal))
        return
    # On a thread of its own, so that output which is closed or unread cannot stop the phones.
    with ThreadPoolExecutor(max_workers=1) as printer, table.listening(lambda it: printer.submit(tell, it)):
        table.submit(WakeBots(), HOST)
        phones.invite()
        refused.extend(play_from(lines, table, terminal))
        phones.serve_until_stopped()
