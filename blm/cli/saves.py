"""Reaching saved nights from a command."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.problems import BadInput, NotSaved
from blm.records import words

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


def open_night(nights: "Archive", night: str | None) -> "Opened":
    return nights.open(None if night is None else night_number(night))


def open_to_play(terminal: Terminal, night: str | None) -> "Opened":
    """At a terminal, a night that is damaged at its end is offered up to its last sound move."""
    nights = archive(terminal)
    try:
        return open_night(nights, night)
    except NotSaved as damage:
        from blm.store.stored import CutShort

        if not (isinstance(damage, CutShort) and terminal.is_interactive):
            raise
        from blm.cli.prompt.asking import Asker  # prompt_toolkit is slow to load.

        agreed = False
        with suppress(EOFError, KeyboardInterrupt):
            agreed = Asker(terminal).yes(
                terminal.voice(notices.CARRY_ON_FROM_DAMAGE, **damage.facts), default=True
            )
        if not agreed:
            raise
        number = damage.number
        terminal.aside().say(words.CUT_BACK, number=number, path=nights.restore(number).copy)
        return nights.open(number)


@cache
def _loaded_archive() -> type["Archive"]:
    """Imported late because sqlmodel takes half a second to load, which `--help` should not pay."""
    from blm.store.archive import Archive

    return Archive
