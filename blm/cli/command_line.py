"""Typer as it comes, but for the words that it has only in English: its headings and its errors."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.core.voice import Voice

_TYPERS_OPTIONS = {
    "help": N_("Show this help."),
    "install_completion": N_("Make Tab complete commands and flags in this shell."),
    "show_completion": N_("Print the script that does so."),
}
_NO_PLACE = N_("“{word}” has no place here. See: {command} --help")
_TYPERS_ERRORS = {
    r"No such command '(.*?)'": N_("There is no command “{word}”; “blm --help” lists them."),
    r"No such option: (\S+) \(Possible": N_("There is no flag {word} here."),
    r"No such option: (\S+)": _NO_PLACE,
    r"Got unexpected extra argument.*? \((\S*?)(?: |\)$)": _NO_PLACE,
    r"Option '(.*?)' requires": N_("{word} needs a value after it. See: {command} --help"),
    r"Option '(.*?)' does not take": N_("{word} takes no value. See: {command} --help"),
    r"Missing argument '(.*?)'": N_("{word} is missing. See: {command} --help"),
    r"Invalid value for '(.*?)'.* valid int": N_("{word} takes a whole number, such as 3."),
}


class Subcommand(TyperCommand):
    def get_usage(self, ctx: Any) -> str:
        return _usage(ctx)

    def get_help(self, ctx: Any) -> str:
        _translate_help(ctx)
        return super().get_help(ctx)


class Program(TyperGroup):
    def get_usage(self, ctx: Any) -> str:
        return _usage(ctx)

    def get_help(self, ctx: Any) -> str:
        _translate_help(ctx)
        return super().get_help(ctx)


def _usage(ctx: Any) -> str:
    say: Voice = ctx.obj
    words = [ctx.command_path, *ctx.command.collect_usage_pieces(ctx)]
    return say(N_("Usage: {words}"), words=" ".join(words))


def _translate_help(ctx: Any) -> None:
    from typer import rich_utils  # Slow to load.

    say: Voice = ctx.obj
    rich_utils.DEFAULT_STRING = say(N_("{value} if left out."), value="{}")
    rich_utils.ENVVAR_STRING = say(N_("Or set {name}."), name="{}")
    rich_utils.REQUIRED_LONG_STRING = ""
    for parameter in ctx.command.get_params(ctx):
        if parameter.name in _TYPERS_OPTIONS:
            parameter.help = say(_TYPERS_OPTIONS[parameter.name])
        parameter.metavar = parameter.metavar or ""  # Or else it shows the name of a Python type.


@contextmanager
def mistakes_explained(command: str, commands: Sequence[str]) -> Iterator[None]:
    """Turn typer's error about a mistyped line into a problem of ours."""
    (usage_error,) = typer.BadParameter.__bases__  # Typer does not export it.
    try:
        yield
    except usage_error as error:  # type: ignore[misc]
        message = error.format_message()
        known = commands if message.startswith("No such command") else getattr(error, "possibilities", None)
        for pattern, sentence in _TYPERS_ERRORS.items():
            if found := re.match(pattern, message):
                raise BadInput(
                    "bad-command-line", sentence, word=found[1], command=command, known=known
                ) from None
        sentence = N_("{reason} See: {command} --help")
        raise BadInput("bad-command-line", sentence, reason=message, command=command) from None
