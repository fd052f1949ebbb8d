"""Reaching saved nights from a command."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Plural
from blm.core.problems import NotSaved

if TYPE_CHECKING:
    from blm.saves.archive import Archive, Opened

_CARRY_ON_FROM_DAMAGE = Plural(
    "Night {number} is damaged. Carry on from its last sound move, with {n} game played?",
    "Night {number} is damaged. Carry on from its last sound move, with {n} games played?",
)

_MOST_DIGITS = 9


def archive(terminal: Terminal) -> "Archive":
    # Unlike Path's, this leaves alone a ~ that names no user.
    path = terminal.db and Path(os.path.expanduser(terminal.db))  # noqa: PTH111
    return _loaded_archive()(path, warn=terminal.complain)


def is_night_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS


def night_number(word: str) -> int:
    if not is_night_number(word):
        from blm.saves.archive import no_such_night

        raise no_such_night(word)
    return int(word)


def open_night(nights: "Archive", night: str | None) -> "Opened":
    return nights.open(None if night is None else night_number(night))


def open_to_play(terminal: Terminal, night: str | None) -> "Opened":
    """At a terminal, a night that is damaged at its end is offered up to its last sound move."""
    nights = archive(terminal)
    try:
        return open_night(nights, night)
    except NotSaved as damage:
        from blm.saves.faults import CutShort

        if not (isinstance(damage, CutShort) and terminal.is_interactive):
            raise
        if not _restores(terminal, nights, terminal.voice(_CARRY_ON_FROM_DAMAGE, **damage.facts)):
            raise
        return nights.open(damage.number)


def offer_to_restore(terminal: Terminal, nights: "Archive") -> None:
    """For a host who is about to leave the terminal for the browser."""
    has_backups = nights.database.exists() and nights.backups.numbered()
    if terminal.is_interactive and has_backups and nights.backups.is_needed():
        question = N_("The file of saved nights is damaged. Restore it from its backup?")
        _restores(terminal, nights, terminal.voice(question))


def _restores(terminal: Terminal, nights: "Archive", question: str) -> bool:
    from blm.cli.prompt.asking import Asker  # prompt_toolkit is slow to load.

    with suppress(EOFError, KeyboardInterrupt):
        if Asker(terminal).yes(question, default=True):
            for line in nights.restore().lines(terminal.voice):
                terminal.aside().write(line)
            return True
    return False


@cache
def _loaded_archive() -> type["Archive"]:
    """Imported late because sqlmodel takes half a second to load, which `--help` should not pay."""
    from blm.saves.archive import Archive

    return Archive
