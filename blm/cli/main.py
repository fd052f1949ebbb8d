"""The `blm` command."""

import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from blm.cli.language import chosen_language, system_language
from blm.cli.terminal import Terminal, plain_console
from blm.cli.typer_adapter import as_command
from blm.cli.words import usage
from blm.core.problems import BadInput, Problem
from blm.language.voice import Voice

BAD_USAGE = 2
_OUTPUT_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

# Each command is the function of its name in that module of `blm.cli.commands`.
_COMMANDS = {
    "league": ("play", usage.LEAGUE),
    "finals": ("play", usage.FINALS),
    "resume": ("play", usage.RESUME),
    "learn": ("play", usage.LEARN),
    "demo": ("demo", usage.DEMO),
    "rules": ("reference", usage.RULES),
    "cards": ("reference", usage.CARDS),
    "nights": ("records", usage.NIGHTS),
    "standings": ("records", usage.STANDINGS),
    "report": ("records", usage.REPORT),
    "export": ("records", usage.EXPORT),
    "stats": ("records", usage.STATS),
    "simulate": ("simulate", usage.SIMULATE),
    "duel": ("duel", usage.DUEL),
    "run": ("run", usage.RUN),
}


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A legacy console shows ? rather than crashing.
    terminal = Terminal(Voice(system_language()), plain_console(), plain_console(stderr=True))
    try:
        terminal = Terminal(Voice(chosen_language(arguments)), terminal.console, terminal.errors)
        _app(terminal, arguments)(list(arguments) or ["--help"], prog_name="blm")
    except Problem as problem:
        terminal.complain(problem)
        sys.exit(BAD_USAGE)
    except OSError as error:
        if error.errno not in _OUTPUT_FULL:
            raise
        # What is still buffered would fail again as the program ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        terminal.complain(BadInput("output-failed"))
        sys.exit(BAD_USAGE)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # Slow to load.

        print("blm", version("blm"))
        raise typer.Exit


def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", help=usage.VERSION, callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """This also lets `--lang` come before the command."""


def _app(terminal: Terminal, arguments: Sequence[str]) -> typer.Typer:
    # Typer's own tracebacks can print local variables, and so hands.
    app = typer.Typer(
        pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )

    app.callback(help=terminal.voice(usage.PROGRAM))(
        as_command(_before_any_command, terminal, shared=["lang"])
    )

    # Loading only the command that was named keeps each one quick to start.
    named = [name for name in _COMMANDS if name in arguments[:1]]
    for name in named or _COMMANDS:
        module, summary = _COMMANDS[name]
        function: Callable[..., None] = getattr(import_module(f"blm.cli.commands.{module}"), name)
        app.command(name, help=terminal.voice(summary))(as_command(function, terminal))
    return app
