"""However the program dies, every move that it acknowledged is there."""

import random
import signal
import time
from functools import partial

import pytest

from blm.files.rulesets import ruleset_from
from blm.night.log import Cause
from blm.night.moves import Roll, StartGame, write_move
from blm.night.summary import featured
from blm.saves.archive import Archive
from blm.table.commands import WakeBots
from blm.table.roles import SCRIPT
from blm.table.table import Table
from tests.saves.hosts import Host, full_disk, run
from tests.tables import view_of

SHORT = "--wins 2 --season-cards --seed 11"
NIGHTS = {
    "people": f"league Ann Bob Cy --series-wins 1 {SHORT}",
    "bots": f"league Ann Bob --bot Rob --bot Dot=random --four-team --semi-wins 1 --series-wins 1 {SHORT}",
    "final": f"finals Ann --bot Rob --series-wins 2 {SHORT}",
}


def moves_to_the_cup(record, luck) -> list[str]:
    """What the people at that table might type, second thoughts included."""
    table, lines = Table(record), []
    table.submit(WakeBots(), SCRIPT)
    while (view := view_of(table, featured(table.view())[1])).champion is None:
        if view.turn is not None:
            move = luck.choice(view.options)
        elif view.live or not view.fixtures:
            move = Roll()
        else:
            move = StartGame(view.fixtures[0])
        table.submit(move, SCRIPT)
        line = write_move(move, view.names.__getitem__)
        lines += [line, "undo", line] if luck.random() < 0.05 else [line]
    return lines


@pytest.mark.parametrize("command", [it.split() for it in NIGHTS.values()], ids=NIGHTS)
def test_killed_again_and_again_a_night_ends_as_the_unbroken_one(db, tmp_path, command):
    luck, other = random.Random(3), tmp_path / "unbroken.db"
    run(*command, "--db", other)
    opening = Archive(other).open().record
    lines = moves_to_the_cup(opening, luck)
    assert run("resume", "--db", other, moves=lines).err == ""
    unbroken = Archive(other).open()
    assert unbroken.view.champion is not None

    made, host = 0, Host(*command)
    for kill, at in enumerate(sorted(luck.sample(range(len(lines)), 14))):
        assert "not played" not in host.play(*lines[made:at])
        host.send(lines[at])
        if kill % 2:
            host.wait_for_a_word()
        else:
            time.sleep(luck.uniform(0, 0.008))  # Before, during or after the commit.
        acknowledged = bool(host.kill())
        saved = Archive(db).open().record.amendments
        made = sum(it.cause is not Cause.BOTS for it in saved)
        assert made == at + 1 if acknowledged else made in (at, at + 1)
        assert saved == unbroken.record.amendments[: len(saved)]
        host = Host("resume")
    assert host.finish(*lines[made:])[0] == 0
    assert Archive(db).open().record == unbroken.record


def test_dying_with_the_file_half_written_loses_only_the_move_under_way(db):
    run("league", "Ann", "Bob", "--box")
    host = Host("resume", limit=partial(full_disk, db.stat().st_size, fatal=True))
    status, said = host.finish(*(f"rename {old} {new}" for old, new in [("Ann", "Al"), ("Al", "Ann")] * 200))
    assert status == -signal.SIGXFSZ
    assert db.with_name(f"{db.name}-journal").exists()
    assert len(Archive(db).open().record.amendments) == said.count("is now called") > 0
    assert run("resume", moves=["join Cy"]).status == 0
    assert Archive(db).open().view.names[-1] == "Cy"


def test_dying_as_the_file_is_first_made_does_not_spoil_it(db):
    status, _ = Host("league", "Ann", "Bob", limit=partial(full_disk, 9000, fatal=True)).finish()
    assert status == -signal.SIGXFSZ
    assert run("nights", "--json").json == []
    assert run("league", "Ann", "Bob").status == 0
    assert Archive(db).open().view.ruleset == ruleset_from({})
