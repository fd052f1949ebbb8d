"""A file saved in format 2 opens the same for good. If this fails, mend the program and not the fixture.

Night 1 is a whole night with the box, side by side, with the table's last word, a playoff fix and calls.
Night 2 is a whole manager's night. Night 3 is a final with composed cards, and night 4 has been deleted.
Night 5 is left with two games under way, a shown offer and Ann's seat on a phone. Bobby counts as Bob.
"""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from blm.evening.evening import Evening
from blm.files.rulesets import ruleset_table
from blm.night.moves import write_move
from blm.night.outline import outline_of
from blm.saves.archive import Archive
from blm.table.commands import Accept
from blm.table.roles import SCRIPT, in_seat
from blm.table.table import Table
from tests.saves.hosts import run
from tests.saves.states import whole_state

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "format-2.json").read_text(encoding="utf-8"))
NUMBERS = (1, 2, 3, 5)


@pytest.fixture(autouse=True)
def saved(db):
    shutil.copyfile(FIXTURES / "format-2.db", db)


def night_state(opened, flags):
    snapshot = Table(opened.record, opened.storage).snapshot(SCRIPT)
    view, rules = opened.view, ruleset_table(opened.view.ruleset)
    state = whole_state(opened.record, flags) | {
        "rules_in_force": {flag: rules[flag] for flag in flags if flag != "players"},
        "windows": [[[it.side, it.card.id] for it in game.window.played] for game in view.live],
        "offers": [[it.id, write_move(it.trade.public(), str), it.shown] for it in snapshot.offers],
        "calls": sorted([*game, caller, winner] for (game, caller), winner in snapshot.calls.made.items()),
        "notes": opened.notes,
    }
    return json.loads(json.dumps(state))


@pytest.mark.parametrize("number", NUMBERS)
def test_each_night_opens_to_its_whole_state(db, number):
    expected = EXPECTED["nights"][str(number)]
    assert night_state(Archive(db).open(number), expected["setup"]["rules"]) == expected
    assert run("report", number, "--format", "html").status == run("export", number).status == 0
    assert db.read_bytes() == (FIXTURES / "format-2.db").read_bytes()


def test_the_records_are_what_they_were_and_what_a_replay_gives(db):
    stats, expected = run("stats", "--json").json, dict(EXPECTED["stats"])
    # Night 5 stops before its playoffs, so it no longer gives a point to those who played.
    view = Archive(db).open(5).view
    points = Counter({it["name"]: it["points"] for it in expected.pop("table")})
    points -= Counter({view.names[seat] for game in view.games for seat in game.seats})
    assert {it["name"]: it["points"] for it in stats["table"]} == points
    assert {key: stats[key] for key in expected} == expected
    outlines = {listing.number: outline for listing, outline in Archive(db).outlines()}
    assert outlines == {number: outline_of(Archive(db).open(number).view) for number in NUMBERS}
    assert run("restore", 4).status == 0 and Archive(db).open(4).view.names == ("Trial", "Run")


def test_the_lobby_is_remembered_and_a_host_key_that_the_room_saw_is_void(db):
    evening = Evening(Archive(db))
    assert not evening.keys.opens(EXPECTED["hosts_key"]) and not evening.keys.opens(EXPECTED["anns_phone"])
    assert [gm.name for gm in evening.lobby.gms] == ["Ann", "Zoé"]


def test_the_unfinished_night_plays_on_and_undoes_to_its_start(db):
    opened = Archive(db).open()
    table = Table(opened.record, opened.storage)
    assert table.seat_of(EXPECTED["anns_phone"]) == 0
    (offer,) = table.snapshot(SCRIPT).offers
    seller, buyer = offer.trade.seats
    table.submit(Accept(offer.id), in_seat(buyer))
    cards = Archive(db).open().view.cards
    assert (cards[seller], cards[buyer]) == (opened.view.cards[seller] - 1, opened.view.cards[buyer] + 1)
    state = run("resume", "--json", moves=["undo"] * 30).json
    assert state["games"] == state["live"] == []


def test_we_still_write_the_tables_and_the_moves_that_were_written_then(db, tmp_path):
    def contents(path):
        queries = (
            "PRAGMA user_version",
            "PRAGMA application_id",
            "SELECT m.name, m.type, c.* FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 3",
            # Not the seals, which differ now that a set-up has every flag written out.
            "SELECT number, started, json_remove(setup, '$.rules'), opening FROM night ORDER BY 1",
            "SELECT night, revision, cause, keep, entries FROM amendment ORDER BY 1, 2",
        )
        with closing(sqlite3.connect(path)) as file:
            return [file.execute(query).fetchall() for query in queries]

    assert run("import", db, "--db", tmp_path / "again.db").status == 0
    assert contents(tmp_path / "again.db") == contents(db)
    assert all(
        Archive(tmp_path / "again.db").open(it).record == Archive(db).open(it).record for it in NUMBERS
    )
