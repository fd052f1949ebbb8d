"""Reaching saved nights from a command."""

import gc
import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from blm.cli.terminal import Terminal
from blm.core.gc_pause import gc_paused
from blm.core.problems import BadInput

if TYPE_CHECKING:
    from blm.store.archive import Archive, Opened

_MOST_DIGITS = 9


def archive(terminal: Terminal) -> "Archive":
    # Unlike Path's, this leaves alone a ~ that names no user.
    path = terminal.db and Path(os.path.expanduser(terminal.db))  # noqa: PTH111
    return _loaded_archive()(path, warn=terminal.complain)


def is_night_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS


def night_number(word: str) -> int:
    if not is_night_number(word):
        raise BadInput("no-such-night", word=word)
    return int(word)


def open_night(terminal: Terminal, night: str | None) -> "Opened":
    number = None if night is None else night_number(night)
    return archive(terminal).open(number)


@cache
def _loaded_archive() -> type["Archive"]:
    """Imported late because sqlmodel takes half a second to load, which `--help` should not pay."""
    # Modules are never garbage, and sweeping them again and again would add a quarter to that wait.
    with gc_paused():
        from blm.store.archive import Archive

        gc.freeze()
    return Archive
