"""Typer's parser, with our help, our words for a mistyped line, and commands that load when named.

Contexts, parameters and errors are click's or typer's own, by typer's version, and so are typed loosely.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup

from blm.cli import help_page
from blm.core.problems import BadInput
from blm.core.voice import Voice


class Command(NamedTuple):
    name: str
    module: str
    """The one in `blm.cli.commands` with a function of that name, or with `import_` for `import`."""
    summary: str


class _Menu(NamedTuple):
    groups: Mapping[str, Sequence[Command]]
    voice: Voice

    @property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for group in self.groups.values() for command in group}


def run_command_line(arguments: Sequence[str], groups: Mapping[str, Sequence[Command]], voice: Voice) -> None:
    # Typer's own tracebacks can print local variables, and so hands.
    app = typer.Typer(cls=_Program, pretty_exceptions_enable=False, invoke_without_command=True)
    app.callback()(_before_any_command)
    menu = _Menu(groups, voice)
    app(list(arguments) or ["--help"], prog_name="blm", help_option_names=["-h", "--help"], obj=menu)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # Slow to load.

        print("blm", version("blm"))
        raise typer.Exit


def _before_any_command(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True)] = False,
    lang: Annotated[str | None, typer.Option("--lang", metavar="en|fr")] = None,
) -> None:
    """`--lang` has been read already; this lets it come before the command."""
    if ctx.invoked_subcommand is None:
        print(ctx.get_help())


class _Program(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(ctx.obj.commands)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        command = ctx.obj.commands.get(cmd_name)
        return command and _loaded(command, ctx.obj.voice)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in ctx.obj.commands and not ctx.resilient_parsing:
            raise BadInput("unknown-command", word=args[0], known=list(ctx.obj.commands))
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _mistakes_explained(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _mistakes_explained(ctx):
            return super().invoke(ctx)

    def get_help(self, ctx: Any) -> str:
        groups = {heading: {it.name: it.summary for it in group} for heading, group in ctx.obj.groups.items()}
        return help_page.program_page(groups, self.get_params(ctx), ctx.obj.voice)


class _Subcommand(TyperCommand):
    allow_extra_args = True  # So that the refusal is ours to word.

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            raise BadInput("extra-word", word=extra[0], command=ctx.command_path)
        return extra

    def get_help(self, ctx: Any) -> str:
        return help_page.command_page(ctx.info_name, self.help or "", self.get_params(ctx), ctx.obj.voice)


def _loaded(command: Command, voice: Voice) -> Any:
    from blm.cli.terminal import plain_terminal
    from blm.cli.typer_adapter import as_command

    module = import_module(f"blm.cli.commands.{command.module}")
    function = getattr(module, f"{command.name}_" if iskeyword(command.name) else command.name)
    app = typer.Typer(add_completion=False)
    register = app.command(command.name, cls=_Subcommand, help=voice(command.summary))
    register(as_command(function, plain_terminal(voice)))
    return typer.main.get_command(app)


@contextmanager
def _mistakes_explained(program: Any) -> Iterator[None]:
    (usage_error,) = typer.BadParameter.__bases__
    try:
        yield
    except usage_error as error:  # type: ignore[misc]
        command = f"blm {program.invoked_subcommand or ''}".strip()
        raise _mistake(error, command, program.obj.voice) from None


def _mistake(error: Any, command: str, voice: Voice) -> BadInput:
    match type(error).__name__:
        case "NoSuchOption" if error.possibilities:
            return BadInput("unknown-flag", word=error.option_name, known=list(error.possibilities))
        case "NoSuchOption":
            return BadInput("extra-word", word=error.option_name, command=command)
        case "BadOptionUsage":
            code = "flag-needs-value" if "requires" in error.message else "flag-takes-no-value"
            return BadInput(code, word=error.option_name, command=command)
        case "MissingParameter":
            return BadInput("missing-argument", word=help_page.term(error.param, voice), command=command)
        case "BadParameter" if error.param and error.param.metavar == "N":
            return BadInput("flag-needs-number", word=error.param.opts[0])
    return BadInput("bad-command-line", reason=error.format_message(), command=command)
