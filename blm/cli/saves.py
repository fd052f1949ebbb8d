"""Reaching saved nights from a command."""

from typing import TYPE_CHECKING

from blm.cli.terminal import Terminal
from blm.core.problems import BadInput

if TYPE_CHECKING:
    from blm.store.archive import Archive, Opened

_MOST_DIGITS = 9


def archive(terminal: Terminal) -> "Archive":
    # Imported here because sqlmodel takes half a second to load, which `--help` should not pay.
    from blm.store.archive import Archive

    return Archive(terminal.db and terminal.db.expanduser())


def is_night_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS


def open_night(terminal: Terminal, night: str | None) -> "Opened":
    if night is not None and not is_night_number(night):
        raise BadInput("no-such-night", word=night)
    return archive(terminal).open(None if night is None else int(night))
