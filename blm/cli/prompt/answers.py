"""Requests that only show something public."""

from collections.abc import Iterable

from rich.table import Table as Grid
from rich.text import Text

from blm.cli.boards import Boards
from blm.cli.commands.reference import show_deck, show_rules
from blm.cli.overview import show_standings
from blm.cli.prompt.guide import Guide
from blm.cli.prompt.tips import Tip
from blm.cli.terminal import Terminal
from blm.cli.words import prompt
from blm.core.limits import MAX_ROSTER
from blm.core.phrases import Phrase
from blm.core.rules import Mode
from blm.language.parsing.shorthand import Request
from blm.night.view import View


def answer(request: Request, view: View, terminal: Terminal) -> None:
    boards = Boards(view, terminal.voice, terminal.console)
    match request.name:
        case "standings":
            show_standings(terminal, view, in_full=True)
        case "games":
            terminal.show("", boards.games() if view.games else terminal.voice(prompt.NO_GAMES))
        case "office":
            seats = [request.seat(view)] if request.words else view.seated
            terminal.show("", boards.rosters(seats), *boards.all_prospects(seats))
            if view.mode is Mode.LEAGUE and not view.box:
                terminal.say(
                    prompt.PROSPECT_PRICES if view.rules.prospects else prompt.OFFICE_PRICES,
                    draft=view.rules.draft_price,
                    buyout=view.rules.buyout_price,
                    roster=MAX_ROSTER,
                )
        case "rules":
            show_rules(terminal, view.ruleset)
        case "cards":
            show_deck(terminal, view.deck)


def show_help(guide: Guide, terminal: Terminal) -> None:
    _show_tips(prompt.HELP_NOW, guide.moves(), terminal)
    _show_tips(prompt.HELP_ALWAYS, guide.requests(), terminal)
    terminal.write(terminal.voice(prompt.HELP_TIPS), "dim")


def _show_tips(heading: Phrase, tips: Iterable[Tip], terminal: Terminal) -> None:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for typed, does in tips:
        grid.add_row(Text(typed, "green"), Text(does))
    terminal.show("", Text(terminal.voice(heading), "bold"), grid)
