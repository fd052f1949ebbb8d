"""What `--help` prints. Typer's own page shows Python's types, speaks only English and is slow to load.

A parameter is click's or typer's own, by typer's version, and so is typed loosely.
"""

import re
import shutil
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from blm.cli.words import usage
from blm.core.phrases import Phrase
from blm.core.voice import Voice

Row = tuple[str, str]
Sections = Mapping[str, Sequence[Row]]

_WIDEST_PAGE = 100
_WIDEST_TERM = 24
_NARROWEST_TEXT = 30
_PROGRAM_OPTIONS = {
    "--help": usage.HELP,
    "--version": usage.VERSION,
    "--lang": usage.LANG,
    "--install-completion": usage.INSTALL_COMPLETION,
    "--show-completion": usage.SHOW_COMPLETION,
}


def program_page(
    commands: Mapping[str, Mapping[str, Phrase]], parameters: Sequence[Any], voice: Voice
) -> str:
    """`commands` are each command's summary, under their headings."""
    sections = {
        voice(heading): [(name, voice(summary)) for name, summary in group.items()]
        for heading, group in commands.items()
    }
    sections[voice(usage.OPTIONS)] = [_row(parameter, voice) for parameter in parameters]
    return _page(
        ["blm", _worded("COMMAND", voice)], voice(usage.PROGRAM), sections, [voice(usage.MORE)], voice
    )


def command_page(name: str, summary: str, parameters: Sequence[Any], voice: Voice) -> str:
    shown = [it for it in parameters if not it.hidden]
    arguments = [it for it in shown if _is_argument(it)]
    sections: dict[str, list[Row]] = {voice(usage.ARGUMENTS): [], voice(usage.OPTIONS): []}
    for parameter in shown:
        usual = usage.ARGUMENTS if parameter in arguments else usage.OPTIONS
        heading = getattr(parameter, "rich_help_panel", None)  # Older typers give `--help` none.
        rows = sections.setdefault(heading or voice(usual), [])
        if (row := _row(parameter, voice)) not in rows:
            rows.append(row)
    words = [term(it, voice) if it.required else f"[{term(it, voice)}]" for it in arguments]
    switches = [it for it in shown if it.secondary_opts and it.default is not True]
    notes = [voice(usage.TURN_OFF, on=it.opts[0], off=it.secondary_opts[0]) for it in switches[:1]]
    return _page(["blm", name, *words], summary, sections, notes, voice)


def term(parameter: Any, voice: Voice) -> str:
    """A parameter as it is typed: `--seed N`, `-h, --help` or `FILE...`"""
    value = _worded(re.sub(r"^\[(.*)\]", r"\1", parameter.metavar or parameter.name.upper()), voice)
    if _is_argument(parameter):
        return value
    off = parameter.secondary_opts if parameter.default is True else []
    flags = ", ".join([*sorted(parameter.opts, key=len), *off])
    return flags if parameter.is_flag else f"{flags} {value}"


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _worded(metavar: str, voice: Voice) -> str:
    return re.sub(r"[A-Z]+", lambda it: voice(usage.PLACEHOLDERS.get(it[0], it[0])), metavar)


def _row(parameter: Any, voice: Voice) -> Row:
    own = _PROGRAM_OPTIONS.get(max(parameter.opts, key=len))
    sentences = [voice(own) if own else parameter.help or ""]
    if parameter.show_default and type(parameter.default) in (int, str):
        sentences.append(voice(usage.DEFAULT, value=parameter.default))
    if parameter.envvar:
        sentences.append(voice(usage.OR_VARIABLE, name=parameter.envvar))
    return term(parameter, voice), " ".join(sentences)


def _page(typed: Iterable[str], summary: str, sections: Sections, notes: Iterable[str], voice: Voice) -> str:
    opening = voice(usage.USAGE, words=" ".join(typed)), summary
    tables = (f"{_wrapped(heading)}\n{_table(rows)}" for heading, rows in sections.items() if rows)
    return "\n\n".join([*map(_wrapped, opening), *tables, *map(_wrapped, notes)])


def _table(rows: Sequence[Row]) -> str:
    margin = 4 + max((len(term) for term, _ in rows if len(term) <= _WIDEST_TERM), default=0)
    if _width() - margin < _NARROWEST_TEXT:
        margin = 6
    return "\n".join(_hanging(f"  {term}  ", text, margin) for term, text in rows)


def _hanging(lead: str, text: str, margin: int) -> str:
    """The text starts on the next line if the lead is too long for the margin."""
    body = _wrapped(text, margin)
    return lead + body[len(lead) :] if len(lead) <= margin else f"{lead.rstrip()}\n{body}"


def _wrapped(text: str, margin: int = 0) -> str:
    indent = " " * margin
    return textwrap.fill(
        text, _width(), initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns - 1, _NARROWEST_TEXT), _WIDEST_PAGE)
