"""The `blm` command: its list of commands, its language and how it ends."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, NamedTuple, NoReturn

import typer

from blm.cli.command_line import Program, Subcommand, as_command, mistakes_explained
from blm.cli.platforms import display_language
from blm.cli.terminal import plain_terminal
from blm.cli.words import usage
from blm.core.problems import BadInput, Problem, located
from blm.core.voice import LANGUAGES, Voice, best_language

BAD_USAGE = 2
_OUTPUT_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Command(NamedTuple):
    name: str
    module: str
    """The one in `blm.cli.commands` with a function of that name, or with `import_` for `import`."""
    summary: str


# Under the headings of `--help`, in its order.
COMMANDS = {
    usage.THE_EVENING: [
        Command("serve", "play", usage.SERVE),
        Command("league", "play", usage.LEAGUE),
        Command("finals", "play", usage.FINALS),
        Command("resume", "play", usage.RESUME),
        Command("learn", "play", usage.LEARN),
        Command("demo", "play", usage.DEMO),
        Command("rules", "reference", usage.RULES),
        Command("cards", "reference", usage.CARDS),
    ],
    usage.THE_RECORDS: [
        Command("nights", "records", usage.NIGHTS),
        Command("standings", "records", usage.STANDINGS),
        Command("report", "records", usage.REPORT),
        Command("stats", "records", usage.STATS),
        Command("export", "records", usage.EXPORT),
        Command("import", "tidying", usage.IMPORT),
        Command("delete", "tidying", usage.DELETE),
        Command("restore", "tidying", usage.RESTORE),
        Command("merge", "tidying", usage.MERGE),
    ],
    usage.THE_SIMULATOR: [
        Command("simulate", "simulator", usage.SIMULATE),
        Command("duel", "simulator", usage.DUEL),
        Command("run", "simulator", usage.RUN),
    ],
}


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    voice = Voice(system_language())
    try:
        voice = Voice(chosen_language(arguments))
        _run(arguments, voice)
    except Problem as problem:
        _give_up(problem, voice)
    except OSError as error:
        if error.errno not in _OUTPUT_FULL:
            raise
        # What is still buffered would fail again as the program ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _give_up(BadInput("output-failed"), voice)


def _run(arguments: Sequence[str], voice: Voice) -> None:
    names = [command.name for group in COMMANDS.values() for command in group]
    named = [word for word in arguments if word in names][:1]
    needed = named if named and arguments[0] in named else names
    # Typer's own tracebacks can print local variables, and so hands.
    app = typer.Typer(
        cls=Program,
        help=voice(usage.PROGRAM),
        epilog=voice(usage.MORE),
        subcommand_metavar=voice(usage.PLACEHOLDERS["COMMAND"]),
        pretty_exceptions_enable=False,
        invoke_without_command=True,
    )
    _add_own_options(app, voice)
    for heading, group in COMMANDS.items():
        for name, module, summary in group:
            if name in needed:
                commands = import_module(f"blm.cli.commands.{module}")
                function = getattr(commands, f"{name}_" if iskeyword(name) else name)
                add = app.command(name, cls=Subcommand, help=voice(summary), rich_help_panel=voice(heading))
                add(as_command(function, plain_terminal(voice)))
    with mistakes_explained(" ".join(["blm", *named]), names):
        status = app(arguments, "blm", standalone_mode=False, help_option_names=["-h", "--help"], obj=voice)
    if status:
        sys.exit(status)


def _add_own_options(app: typer.Typer, voice: Voice) -> None:
    @app.callback()
    def before_any_command(
        ctx: typer.Context,
        version: Annotated[bool, typer.Option("--version", help=voice(usage.VERSION))] = False,
        # It has been read already; this lets it come before the command.
        lang: Annotated[str | None, typer.Option("--lang", metavar="en|fr", help=voice(usage.LANG))] = None,
    ) -> None:
        if version:
            from importlib import metadata  # Slow to load.

            print("blm", metadata.version("blm"))
            raise typer.Exit
        if ctx.invoked_subcommand is None:
            print(ctx.get_help())


def _give_up(problem: Problem, voice: Voice) -> NoReturn:
    plain_terminal(voice).complain(problem)
    sys.exit(BAD_USAGE)


def chosen_language(arguments: Sequence[str]) -> str:
    asked = None
    for word, following in zip(arguments, [*arguments[1:], None], strict=False):
        if word == "--":
            break
        if word == "--lang" or word.startswith("--lang="):
            asked = word.partition("=")[2] or following
    if asked is None:
        return system_language()
    lang = best_language([asked])
    if not asked.lower().startswith(lang):
        with located("--lang"):
            raise BadInput("not-a-choice", value=asked, choices=LANGUAGES)
    return lang


def system_language() -> str:
    """By gettext's order of variables; Windows sets none of them, and is asked directly."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value.split(":"))
    return best_language([display_language()])
