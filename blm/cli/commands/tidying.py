"""`blm delete`, `restore`, `merge` and `import`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from blm.cli.saves import archive, night_number
from blm.cli.terminal import Terminal
from blm.cli.words import notices, usage
from blm.core.problems import BadInput
from blm.night.notation import join_words
from blm.records import merging, words

Night = Annotated[str, typer.Argument(metavar="NIGHT", help=usage.WHICH_NIGHT)]


def delete(terminal: Terminal, night: Night) -> None:
    number = night_number(night)
    archive(terminal).delete(number)
    terminal.say(words.DELETED, number=number)
    terminal.say(notices.TO_RESTORE, number=number)


def restore(terminal: Terminal, night: Night) -> None:
    number = night_number(night)
    copy = archive(terminal).restore(number)
    terminal.say(words.CUT_BACK if copy else words.RESTORED, number=number, path=copy)


def merge(
    terminal: Terminal,
    old: Annotated[str | None, typer.Argument(metavar="OLD", help=usage.OLD_NAME)] = None,
    new: Annotated[str | None, typer.Argument(metavar="NEW", help=usage.NEW_NAME)] = None,
    undo: Annotated[bool, typer.Option("--undo", help=usage.UNDO_MERGE)] = False,
) -> None:
    nights = archive(terminal)
    if old is None:
        made = merging.merges_in(nights).made
        for it in made:
            terminal.say(words.MERGED, **it._asdict())
        terminal.say(
            notices.TO_UNMERGE if made else notices.NO_MERGES, name=join_words(it.old for it in made[-1:])
        )
    elif undo:
        terminal.say(words.UNMERGED, **merging.unmerge(nights, old)._asdict())
    elif new is None:
        raise BadInput("merge-needs-two")
    else:
        merged = merging.merge(nights, old, new)
        terminal.say(words.MERGED, **merged._asdict())
        terminal.say(notices.TO_UNMERGE, name=join_words([merged.old]))


def import_(
    terminal: Terminal,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=usage.SOURCE, readable=False)],
) -> None:
    nights = archive(terminal)
    from blm.records.importing import import_file  # After the archive, which loads sqlmodel more quickly.

    imported = import_file(nights, Path(os.path.expanduser(file)))  # noqa: PTH111
    for line in words.import_lines(imported, terminal.voice):
        terminal.write(line)
