"""Printing where a night stands, for every command that does."""

from rich.text import Text

from blm.boards import situation
from blm.cli.boards import Boards
from blm.cli.terminal import Terminal
from blm.core.rules import Mode
from blm.night.view import View


def show_standings(terminal: Terminal, view: View, *, in_full: bool = False) -> None:
    """The table, the series and the game under way; in full, all that settles an argument too."""
    boards, voice = Boards(view, terminal.voice, terminal.console), terminal.voice.naming(view.names)
    gap = Text()
    terminal.show(gap)
    terminal.write(situation.headline(view, voice), "bold cyan")
    if view.mode is Mode.LEAGUE:
        terminal.show(boards.standings())
    if in_full and view.standings.games:
        terminal.show(gap, boards.head_to_head(), gap)
    for line in (situation.who_goes_through(view, voice) if in_full else []) + situation.stakes(view, voice):
        terminal.write(line)
    for series in boards.bracket():
        terminal.show(gap, series)
    if view.live:
        terminal.show(gap, *boards.overview(view.live[0]))
