"""`blm serve`."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from blm.cli.options import HostAddress, Port, RuleFlags
from blm.cli.phones import new_server, serve_until_stopped, show_addresses
from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.cli.words import notices, usage


def serve(
    terminal: Terminal,
    host: HostAddress = None,
    port: Port = None,
    browser: Annotated[bool, typer.Option("--browser/--no-browser", help=usage.BROWSER)] = True,
    deck: Annotated[Path | None, typer.Option("--deck", metavar="FILE", help=usage.DECK)] = None,
    players: Annotated[Path | None, typer.Option("--players", metavar="FILE", help=usage.PLAYERS)] = None,
) -> None:
    own = RuleFlags(deck=deck, players=players).ruleset() if deck or players else None
    # Everything is saved as it happens, so Ctrl-C has nothing to lose.
    with closing(new_server(host, port)) as server, suppress(KeyboardInterrupt):
        nights = archive(terminal)
        from blm.hosting.evening import Evening  # Slow to load, like the saves that it rests on.

        evening = Evening(nights)
        if own:
            evening.use(own)
        evening.pick_up()
        key = evening.keys.issue()
        server.start(evening, terminal.voice.lang)
        terminal.write(terminal.voice(notices.HOSTS_LINK, url=server.hosts_link(key)), whole=True)
        show_addresses(server, terminal)
        if browser:
            # On a thread, since some ways of opening a browser return only when it is closed.
            link = server.hosts_link(key, here=True)
            threading.Thread(target=_open, args=(link,), daemon=True).start()
        serve_until_stopped(server, terminal)


def _open(link: str) -> None:
    with suppress(webbrowser.Error):  # The link has been printed.
        webbrowser.open(link)
