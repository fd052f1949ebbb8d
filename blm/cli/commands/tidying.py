"""`blm delete`, `restore`, `merge` and `import`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from blm.cli.saves import archive, night_number
from blm.cli.terminal import Terminal
from blm.core.notation import join_words
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.saves import people

_TO_UNMERGE = N_("To take that back: blm merge --undo {name}")

_TO_RESTORE = N_("The night's number. Without one, a damaged saves file is restored from its backup.")
_REPLACE = N_("Where that copy of a night differs from ours, take it, and keep ours as a deleted night.")

Night = Annotated[str, typer.Argument(metavar="NIGHT", help=N_("The night's number."))]


def delete(terminal: Terminal, night: Night) -> None:
    number = night_number(night)
    archive(terminal).delete(number)
    terminal.say(N_("Night {number} is out of the list and the records."), number=number)
    terminal.say(N_("To put it back: blm restore {number}"), number=number)


def restore(
    terminal: Terminal,
    night: Annotated[str | None, typer.Argument(metavar="NIGHT", help=_TO_RESTORE)] = None,
) -> None:
    restored = archive(terminal).restore(None if night is None else night_number(night))
    for line in restored.lines(terminal.voice):
        terminal.write(line)


def merge(
    terminal: Terminal,
    old: Annotated[
        str | None,
        typer.Argument(
            metavar="OLD", help=N_("The name to stop showing. With no names, the merges are listed.")
        ),
    ] = None,
    new: Annotated[
        str | None, typer.Argument(metavar="NEW", help=N_("The name to show in its place."))
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help=N_("Take back the merge of that name."))] = False,
) -> None:
    nights = archive(terminal)
    if old is None:
        made = people.merges_in(nights).made
        for it in made:
            terminal.say(people.MERGED, **it._asdict())
        terminal.say(
            _TO_UNMERGE if made else N_("No names are merged. To count Bob as Robert: blm merge Bob Robert"),
            name=join_words(it.old for it in made[-1:]),
        )
    elif undo:
        terminal.say(people.SEPARATED, **people.unmerge(nights, old)._asdict())
    elif new is None:
        why = N_("Give the name to stop showing, then the one to keep: blm merge Bob Robert")
        raise BadInput("merge-needs-two", why)
    else:
        merged = people.merge(nights, old, new)
        terminal.say(people.MERGED, **merged._asdict())
        terminal.say(_TO_UNMERGE, name=join_words([merged.old]))


def import_(
    terminal: Terminal,
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help=N_("A saves file, or a file from “blm export”. It is left as it is."),
            readable=False,
        ),
    ],
    replace: Annotated[bool, typer.Option("--replace", help=_REPLACE)] = False,
) -> None:
    nights = archive(terminal)
    from blm.saves.importing import import_file  # After the archive, which loads sqlmodel more quickly.

    imported = import_file(nights, Path(os.path.expanduser(file)), replace=replace)  # noqa: PTH111
    for line in imported.lines(people.merges_in(nights), terminal.voice):
        terminal.write(line)
    if imported.differs:
        terminal.say(
            N_("To take their copy, and keep ours as a deleted night, import it again with --replace.")
        )
