"""The `blm` command: its list of commands, its language and how it ends."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, NamedTuple, NoReturn

import typer

from blm.cli.command_line import LANG_HELP, PLACEHOLDERS, Program, Subcommand, as_command, mistakes_explained
from blm.cli.output import disk_full
from blm.cli.platforms import display_language
from blm.cli.terminal import plain_terminal
from blm.core.phrases import N_
from blm.core.problems import Problem, located, not_a_choice
from blm.core.voice import LANGUAGES, Voice, best_language
from blm.files.writing import DISK_FULL

BAD_USAGE = 2


class Command(NamedTuple):
    name: str
    module: str
    """The one in `blm.cli.commands` with a function of that name, or with `import_` for `import`."""
    summary: str


# Under the headings of `--help`, in its order.
COMMANDS = {
    N_("Playing a night"): [
        Command("serve", "play", N_("Host the night from the browser: a lobby, phones and a shared screen.")),
        Command("league", "play", N_("Play a whole night: season, tie-breaks, playoffs and the Cup.")),
        Command("finals", "play", N_("Play the Cup final alone, against a friend or a bot.")),
        Command("resume", "play", N_("Carry on with a saved night, from the very move.")),
        Command("learn", "play", N_("Learn cards and saves in one guided period.")),
        Command("demo", "play", N_("Watch bots play a whole night. Nothing is saved.")),
        Command("rules", "reference", N_("Show the rules in force, each marked book, ruling or house.")),
        Command("cards", "reference", N_("Show the deck in force, or write it out for editing.")),
    ],
    N_("Saved nights"): [
        Command("nights", "records", N_("List the saved nights.")),
        Command("standings", "records", N_("Show the table, the ties and who goes through.")),
        Command("report", "records", N_("Write the record of a night.")),
        Command("stats", "records", N_("Show the winter's table, Cups, records and head-to-head.")),
        Command("export", "records", N_("Write a night as a scenario file.")),
        Command("import", "tidying", N_("Add the nights of another saves file, or an exported night.")),
        Command("delete", "tidying", N_("Take a night out of the list and the records.")),
        Command("restore", "tidying", N_("Restore a deleted night, or with no number a damaged saves file.")),
        Command("merge", "tidying", N_("Count two names as one person in the records.")),
    ],
    N_("The simulator, for trying rules and bots"): [
        Command("simulate", "simulator", N_("See what a set of rules does to the evening.")),
        Command("duel", "simulator", N_("Pit two bots against each other over many games.")),
        Command("run", "simulator", N_("Play scenario files and check what they expect.")),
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
        if error.errno not in DISK_FULL:
            raise
        # What is still buffered would fail again as the program ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _give_up(disk_full(), voice)


def _run(arguments: Sequence[str], voice: Voice) -> NoReturn:
    names = [command.name for group in COMMANDS.values() for command in group]
    named = [word for word in arguments if word in names][:1]
    needed = named if named and arguments[0] in named else names
    # Typer's own tracebacks can print local variables, and so hands.
    app = typer.Typer(
        cls=Program,
        help=voice(N_("Runs a Big League Manager night. New here? Type: blm serve")),
        epilog=voice(N_("Each command has its own help, such as: blm league --help")),
        subcommand_metavar=voice(PLACEHOLDERS["COMMAND"]),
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
    sys.exit(status or 0)


def _add_own_options(app: typer.Typer, voice: Voice) -> None:
    @app.callback()
    def before_any_command(
        ctx: typer.Context,
        version: Annotated[bool, typer.Option("--version", help=voice(N_("Show the version.")))] = False,
        # It has been read already; this lets it come before the command.
        lang: Annotated[str | None, typer.Option("--lang", metavar="en|fr", help=voice(LANG_HELP))] = None,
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
            raise not_a_choice(asked, LANGUAGES)
    return lang


def system_language() -> str:
    """By gettext's order of variables; Windows sets none of them, and is asked directly."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value.split(":"))
    return best_language([display_language()])
