"""Turns a plain function into a typer command.

A parameter of type `Terminal` is supplied, one whose type is a dataclass stands for all the
options that are its fields, a list of paths may hold wildcards, and help is translated.
"""

import copy
import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from blm.cli.platforms import expand_wildcards
from blm.cli.terminal import Terminal
from blm.cli.words import usage
from blm.core.voice import Voice

Lang = Annotated[str | None, typer.Option("--lang", metavar="en|fr", help=usage.LANG)]
Db = Annotated[
    Path | None, typer.Option("--db", envvar="BLM_DB", metavar="FILE", help=usage.DB, readable=False)
]
_SHARED = {"db": Db, "lang": Lang}


def as_command(
    function: Callable[..., None], terminal: Terminal, shared: Iterable[str] = tuple(_SHARED)
) -> Callable[..., None]:
    parameters = inspect.signature(function).parameters.values()
    options: dict[str, tuple[Any, Any]] = {}
    for parameter in parameters:
        if parameter.annotation is Terminal:
            continue
        if _is_group(parameter):
            options |= {field.name: (field.type, field.default) for field in fields(parameter.annotation)}
        else:
            options[parameter.name] = parameter.annotation, parameter.default
    options |= {name: (_SHARED[name], None) for name in shared}

    def command(**values: Any) -> None:
        function(**{parameter.name: _argument(parameter, values, terminal) for parameter in parameters})

    hints = {name: _translated(hint, terminal.voice) for name, (hint, _) in options.items()}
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


def _translated(hint: Any, voice: Voice) -> Any:
    kind, declared = get_args(hint)
    info = copy.copy(declared)
    info.help = info.help and voice(info.help)
    info.rich_help_panel = info.rich_help_panel and voice(info.rich_help_panel)
    if info.metavar:
        info.metavar = re.sub(r"[A-Z]+", lambda it: voice(usage.PLACEHOLDERS.get(it[0], it[0])), info.metavar)
    return Annotated[kind, info]
