"""`blm serve`."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from blm.cli.options import HostAddress, Port, RuleFlags
from blm.cli.phones import Invitations, new_server
from blm.cli.platforms import has_a_display
from blm.cli.saves import archive, offer_to_restore
from blm.cli.terminal import Terminal
from blm.cli.words import usage


def serve(
    terminal: Terminal,
    host: HostAddress = None,
    port: Port = None,
    browser: Annotated[bool, typer.Option("--browser/--no-browser", help=usage.BROWSER)] = True,
    deck: Annotated[Path | None, typer.Option("--deck", metavar="FILE", help=usage.DECK)] = None,
    players: Annotated[Path | None, typer.Option("--players", metavar="FILE", help=usage.PLAYERS)] = None,
) -> None:
    flags = RuleFlags(deck=deck, players=players)
    own = flags.ruleset() if deck or players else None
    # Everything is saved as it happens, so Ctrl-C has nothing to lose.
    with closing(new_server(host, port)) as server, suppress(KeyboardInterrupt):
        nights = archive(terminal)
        offer_to_restore(terminal, nights)
        from blm.hosting.evening import Evening  # Slow to load, like the saves that it rests on.

        evening = Evening(nights)
        if own:
            evening.use(own, flags.files())
        evening.pick_up()
        server.start(evening, terminal.voice.lang)
        invitations = Invitations(server, terminal)
        if browser and has_a_display():
            invitations.show_code()
            invitations.open_browser()
        else:
            invitations.print_link()
        invitations.serve_until_stopped()
