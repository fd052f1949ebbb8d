"""Our commands as typer takes them, and our words for those that typer has only in English.

A command is a plain function. A parameter of type `Terminal` is supplied, one whose type is a dataclass
stands for all the options that are its fields, and a list of paths may hold wildcards. Such a group may say,
with `listed_for`, which of its options a command's help shows.
"""

import copy
import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from blm.cli.platforms import expand_wildcards
from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Term
from blm.core.problems import BadInput
from blm.core.voice import Voice

PLACEHOLDERS = {
    term.phrase: term
    for term in (
        Term("placeholder", "ADDRESS"),
        Term("placeholder", "BOT"),
        Term("placeholder", "COMMAND"),
        Term("placeholder", "FILE"),
        Term("placeholder", "FLAGS"),
        Term("placeholder", "FOLDER"),
        Term("placeholder", "GM"),
        Term("placeholder", "KIND"),
        Term("placeholder", "LEVEL"),
        Term("placeholder", "NAME"),
        Term("placeholder", "NEW"),
        Term("placeholder", "NIGHT"),
        Term("placeholder", "OLD"),
        Term("placeholder", "WHICH"),
    )
}
LANG_HELP = N_("The language: en or fr. The system's if left out.")

Lang = Annotated[str | None, typer.Option("--lang", metavar="en|fr", help=LANG_HELP)]
Db = Annotated[
    Path | None,
    typer.Option(
        "--db", envvar="BLM_DB", metavar="FILE", help=N_("The file that holds saved nights."), readable=False
    ),
]
_SHARED = {"db": Db, "lang": Lang}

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


def as_command(
    function: Callable[..., None], terminal: Terminal, shared: Iterable[str] = tuple(_SHARED)
) -> Callable[..., None]:
    parameters = inspect.signature(function).parameters.values()
    options: dict[str, tuple[Any, Any]] = {}
    hidden: set[str] = set()
    for parameter in parameters:
        if parameter.annotation is Terminal:
            continue
        if _is_group(parameter):
            group = {field.name: (field.type, field.default) for field in fields(parameter.annotation)}
            if listed_for := getattr(parameter.annotation, "listed_for", None):
                listed = {name: group[name] for name in listed_for(function.__name__)}
                hidden, group = group.keys() - listed.keys(), listed | group
            options |= group
        else:
            options[parameter.name] = parameter.annotation, parameter.default
    options |= {name: (_SHARED[name], None) for name in shared}

    def command(**values: Any) -> None:
        function(**{parameter.name: _argument(parameter, values, terminal) for parameter in parameters})

    hints = {name: _translated(hint, terminal.voice, name in hidden) for name, (hint, _) in options.items()}
    command.__annotations__ = hints
    command.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hints[name])
            for name, (_, default) in options.items()
        ]
    )
    return command


def _is_group(parameter: inspect.Parameter) -> bool:
    return isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation)


def _argument(parameter: inspect.Parameter, values: dict[str, Any], terminal: Terminal) -> object:
    if parameter.annotation is Terminal:
        return replace(terminal, db=values["db"])
    if _is_group(parameter):
        return parameter.annotation(
            **{field.name: values[field.name] for field in fields(parameter.annotation)}
        )
    if get_args(parameter.annotation)[0] == list[Path]:
        return expand_wildcards(values[parameter.name])
    return values[parameter.name]


def _translated(hint: Any, voice: Voice, hidden: bool) -> Any:
    kind, declared = get_args(hint)
    info = copy.copy(declared)
    info.hidden = hidden
    info.help = info.help and voice(info.help)
    info.rich_help_panel = info.rich_help_panel and voice(info.rich_help_panel)
    if info.metavar:
        info.metavar = re.sub(r"[A-Z]+", lambda it: voice(PLACEHOLDERS.get(it[0], it[0])), info.metavar)
    return Annotated[kind, info]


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
        # Or else it shows the name of a Python type.
        parameter.metavar = parameter.metavar or ""
        if isinstance(parameter, TyperArgument):
            vars(parameter)["display_type_rich"] = lambda ctx: None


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
