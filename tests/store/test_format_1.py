"""A file saved in format 1 opens the same for good. If this fails, mend the program and not the fixture.

Night 1 is a whole night with the box, night 2 a final between bots, and night 3 a dealt night with
its own deck, players and die, left inside a card window with Bobby's seat on a phone.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blm.files.setups import setup_table
from blm.night.log import Log
from blm.night.notation import write_move
from blm.night.summary import summary
from blm.store.archive import Archive
from blm.table.table import Table
from tests.store.hosts import run

FIXTURES = Path(__file__).parent / "fixtures"
BOBBYS_PHONE = "TBycQtBvwkysvRUJb63VwX4sQulXtQl9"


@pytest.fixture(autouse=True)
def saved(db):
    shutil.copyfile(FIXTURES / "format-1.db", db)


def whole_state(record):
    night = record.replay()
    view, state = night.view(), summary(night.view())
    for seat, (gm, figures) in enumerate(zip(view.gms, state["gms"].values(), strict=True)):
        figures |= {
            "hand": night.view(seat).hand,
            "roster": " ".join(map(str, gm.roster)),
            **{key: getattr(gm, key) for key in ("money", "team", "bot", "left")},
        }
    for game, listed in zip(view.games, state["games"], strict=True):
        listed["dice"] = [period.dice for period in game.periods]
    game, ledger = view.game, Log(record.amendments)
    state |= {
        "setup": setup_table(record.setup),
        "round": view.round,
        "fixtures": view.fixtures,
        "series": [[it.seats, it.wins] for it in view.bracket.series],
        "under_way": game and [game.seats, game.score, view.turn, game.window.passes],
        "window": game and [[it.side, it.card.id] for it in game.window.played],
        "revision": ledger.revision,
        "next_id": ledger.next_id,
        "corrections": ledger.corrections,
        "log": [write_move(entry.move, str) for entry in night.log],
    }
    return json.loads(json.dumps(state))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_night_opens_to_its_whole_state(db, number):
    expected = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))[number - 1]
    assert whole_state(Archive(db).open(number).record) == expected
    assert run("report", number, "--format", "html").status == run("export", number).status == 0
    assert db.read_bytes() == (FIXTURES / "format-1.db").read_bytes()


def test_the_unfinished_night_plays_on_and_undoes_to_its_start(db):
    _, record, view, journal, _ = Archive(db).open()
    assert Table(record, journal).seat_of(BOBBYS_PHONE) == 1
    assert run("resume", moves=["play Ann slapshot", "pass Bobby", "pass Ann", "roll 0 4"]).err == ""
    assert Archive(db).open().view.game.periods[len(view.game.periods)].goals == (6, 4)
    assert run("resume", "--json", moves=["undo"] * 60).json["games"] == []
    assert Archive(db).open().view.names == ("Ann", "Bob", "Cy", "Rob")


def test_we_still_write_what_was_written_then(db, tmp_path):
    def contents(path):
        queries = (
            "PRAGMA user_version",
            "PRAGMA application_id",
            "SELECT m.name, c.* FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 2",
            "SELECT number, setup, opening, gms, phase, champion FROM night ORDER BY 1",
            "SELECT * FROM amendment ORDER BY 1, 2",
        )
        with closing(sqlite3.connect(path)) as file:
            return [file.execute(query).fetchall() for query in queries]

    for number in (1, 2, 3):
        Archive(tmp_path / "again.db").add(Archive(db).open(number).record)
    assert contents(tmp_path / "again.db") == contents(db)
