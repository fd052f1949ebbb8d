"""Taps that offer no choice, on the pages and at the terminal: python -m benchmarks.taps [SEED].

Six people play a manager's night and a book's night on phones, tapping only the buttons on their pages. Then
one person plays each against five bots at the prompt. Every Ready and every Enter between games counts as no
choice, even where there was a draft to turn down. A pass with cards in hand is a choice, or keeps a hand
secret. Exits 1 if anyone has more than one such tap for each game that they play or sit out.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from blm.bots.bot import LADDER
from blm.core.seats import Level, Seat
from blm.season.schedule import RoundDrawn
from blm.season.ties import TieToPlay
from blm.table.roles import ROOM
from blm.table.table import Table
from blm.table.timers import BEAT_AFTER_CARDS
from tests.cli.keyboard import Sitting
from tests.tables import table_of, view_of
from tests.web.conftest import Served
from tests.web.thumbs import thumbs_at

_NAMES = ["Ann", "Bob", "Cy", "Dan", "Eve", "Fred"]
NIGHTS = {"manager's night": {"preset": "manager"}, "book's night, four-team": {"four_team": True}}


class Count(NamedTuple):
    name: str
    empty_taps: int
    games: int
    """Played or sat out: each round and each tie-break, and their own games in the playoffs."""


def on_the_pages(table: Table) -> list[Count]:
    empty = Counter[Seat]()
    with TemporaryDirectory() as folder, ExitStack() as cleanup:
        served = Served(table, "en", Path(folder, "saves.db"), cleanup)
        thumbs = thumbs_at(served)
        while (room := table.snapshot(ROOM)).view.champion is None:
            wanted = {*room.due, *(seat for it in room.awaited for seat in room.waited_for(it))}
            if not wanted:
                served.let_pass(BEAT_AFTER_CARDS)
                continue
            seat = min(wanted)
            page, view = thumbs[seat].look(), view_of(table, seat)
            if view.turn == seat:
                line = view.write(LADDER[Level.STEADY].move(view, 0))
                empty[seat] += not view.hand
            else:
                line = page.buttons("ready", "game", "roll")[0]
                empty[seat] += 1
            thumbs[seat].tap(line, page)
    return list(_counts(table, empty))


def at_the_terminal(table: Table) -> list[Count]:
    empty = Counter[Seat]()

    def lines() -> Iterator[str]:
        while (view := view_of(table, 0)).champion is None:
            empty[0] += not (view.turn == 0 and view.hand)
            before = table.snapshot(ROOM).revision
            yield ""
            if table.snapshot(ROOM).revision == before:
                yield "y"  # To a question about passing up a draft.

    Sitting(table, typist=lines())
    return list(_counts(table, empty))


def _counts(table: Table, empty: Counter[Seat]) -> Iterator[Count]:
    night = table.record().replay()
    view, breaks = night.view(), sum(isinstance(it, RoundDrawn | TieToPlay) for it in night.history())
    for seat in view.people:
        playoffs = sum(seat in game.seats and game.stage.is_playoff for game in view.games)
        yield Count(view.names[seat], empty[seat], breaks + playoffs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    seed, missed = parser.parse_args().seed, False
    for title, rules in NIGHTS.items():
        people = table_of(*_NAMES, seed=seed, side_by_side=True, **rules)
        alone = table_of(_NAMES[0], *(f"{name}*" for name in _NAMES[1:]), seed=seed, **rules)
        for where, counts in ("pages", on_the_pages(people)), ("terminal", at_the_terminal(alone)):
            worst = max(counts, key=lambda it: (it.empty_taps / it.games, it.games))
            print(f"{title}, {where}: {worst.name} made {worst.empty_taps} in {worst.games} games")
            missed |= worst.empty_taps > worst.games
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
