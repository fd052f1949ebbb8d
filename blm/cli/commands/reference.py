"""`blm rules` and `blm cards`."""

from pathlib import Path
from typing import Annotated

import typer

from blm.cli.component_files import write_components
from blm.cli.options import Json, RuleFlags
from blm.cli.reference import show_deck, show_rules
from blm.cli.rules_file import write_rules
from blm.cli.terminal import Terminal
from blm.cli.words import notices, usage
from blm.files.decks import deck_table
from blm.files.rulesets import ruleset_table


def rules(
    terminal: Terminal,
    flags: RuleFlags,
    write: Annotated[Path | None, typer.Option("--write", metavar="FILE", help=usage.WRITE_RULES)] = None,
    json: Json = False,
) -> None:
    ruleset = flags.ruleset()
    if write is not None:
        write_rules(write, ruleset, terminal.voice)
        terminal.say(notices.WROTE_RULES, path=write)
    elif json:
        terminal.json(ruleset_table(ruleset))
    else:
        show_rules(terminal, ruleset)


def cards(
    terminal: Terminal,
    flags: RuleFlags,
    write: Annotated[Path | None, typer.Option("--write", metavar="FOLDER", help=usage.WRITE)] = None,
    json: Json = False,
) -> None:
    ruleset = flags.ruleset()
    if write is not None:
        deck, players = write_components(write, ruleset, terminal.voice)
        terminal.say(notices.WROTE, deck=deck, players=players)
    elif json:
        terminal.json(deck_table(ruleset.deck))
    else:
        show_deck(terminal, ruleset.deck)
