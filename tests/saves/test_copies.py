"""Where two files hold one night, an import only adds, and the night counts once."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blm.saves.archive import Archive
from tests.saves.hosts import run

SHORT = ("--wins", 2, "--series-wins", 1)
ANNS_CUP = ["result Ann 3 Bob 1", "result Ann 4 Bob 1", "result Ann 5 Bob 1"]
TO_BOB = "fix 3 Ann 1 Bob 5"


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other.db"


def champions(*flags):
    return {night["number"]: night["champion"] for night in run("nights", "--json", *flags).json}


def export(path, number=1):
    to = path.with_suffix(".toml")
    to.write_text(run("export", number, "--db", path).out, encoding="utf-8")
    return to


@pytest.mark.parametrize("exported", [False, True])
def test_a_copy_with_games_undone_takes_none_from_ours(db, other, exported):
    run("league", "Ann", "Bob", *SHORT, moves=ANNS_CUP)
    run("import", db, "--db", other)
    run("resume", "--db", other, moves=["undo", "undo"])
    before = db.read_bytes()
    said = run("import", export(other) if exported else other).out
    assert "Our copy: 3 games, and Ann won the Cup." in said
    assert "Their copy: 1 game, and no champion." in said and "--replace" in said
    assert db.read_bytes() == before


@pytest.mark.parametrize("seed", [(), ("--seed", 1)])
@pytest.mark.parametrize("exported", [False, True])
@pytest.mark.parametrize("deleted", [False, True])
def test_a_corrected_copy_replaces_ours_on_request_and_ours_can_be_restored(other, seed, exported, deleted):
    def source():
        return export(other) if exported else other

    run("league", "Ann", "Bob", *SHORT, *seed, "--db", other, moves=ANNS_CUP)
    run("import", source())
    run("resume", "--db", other, moves=[TO_BOB])
    if deleted:
        run("delete", 1)
    said = run("import", source()).out
    assert "Our copy: 3 games, and Ann won the Cup." in said
    assert "Their copy: 3 games, and Bob won the Cup." in said
    assert "Game 3 is Ann 5–1 Bob in ours, and Ann 1–5 Bob in theirs." in said
    assert champions() == ({} if deleted else {1: "Ann"})

    assert "deleted night 1" in run("import", source(), "--replace").out
    assert (champions(), champions("--deleted")) == ({2: "Bob"}, {1: "Ann"})
    assert "already here as night 2." in run("import", source(), "--replace").out
    assert "Night 2 is another copy" in run("restore", 1).out
    assert (champions(), champions("--deleted")) == ({1: "Ann"}, {2: "Bob"})
    run("import", source(), "--replace")
    assert (champions(), champions("--deleted")) == ({2: "Bob"}, {1: "Ann"})


def test_a_night_with_a_typed_seed_is_known_when_it_comes_home_corrected(db, other):
    run("league", "Ann", "Bob", *SHORT, "--seed", 1, moves=ANNS_CUP)
    run("import", export(db), "--db", other)
    run("resume", "--db", other, moves=[TO_BOB])
    for source in (other, export(other)):
        assert "Their copy differs" in run("import", source).out and champions() == {1: "Ann"}


def test_a_file_that_is_only_behind_replaces_nothing(db, other):
    run("league", "Ann", "Bob", *SHORT, moves=ANNS_CUP[:1])
    shutil.copyfile(db, other)
    run("resume", moves=ANNS_CUP[1:])
    assert "already here as night 1." in run("import", other, "--replace").out and champions() == {1: "Ann"}


FILES = st.integers(0, 2)
ACTS = ["play", "play", "undo", "fix", "remove", "delete", "restore", "start"]
IMPORTS = ["import", "import", "replace", "export", "export and replace"]
STEPS = st.lists(st.tuples(st.sampled_from(ACTS + IMPORTS), FILES, FILES), min_size=8, max_size=12)


def games_in(path, *, deleted):
    """By night. No two games have the same score, so a score stands for its game."""
    nights = Archive(path).outlines(deleted=deleted)
    return {listing.number: {game.most for game in night.games} for listing, night in nights}


@settings(max_examples=8)
@given(STEPS, st.sampled_from([(), ("--seed", 1)]))
@example([("undo", 1, 0), ("import", 0, 1), ("play", 1, 0), ("import", 0, 1), ("replace", 0, 1)], ())
@example([("remove", 1, 0), ("replace", 2, 1), ("import", 0, 2), ("restore", 2, 0), ("replace", 1, 2)], ())
def test_no_file_loses_a_game_that_its_own_host_did_not_take_back(steps, seed):
    goals = count(1)

    def game():
        return f"Ann {next(goals)} Bob 0"

    def start(path):
        run("league", "Ann", "Bob", *seed, "--db", path, moves=[f"result {game()}" for _ in range(3)])

    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.db") for name in "abc"]
        start(paths[0])
        for path in paths[1:]:
            run("import", paths[0], "--db", path)
        owed = {path: {1, 2, 3} for path in paths}
        for act, here, there in steps:
            path, source = paths[here], paths[there]
            listed, deleted = games_in(path, deleted=False), games_in(path, deleted=True)
            night = sorted(listed)[there % len(listed)] if listed else 0
            if act in ("play", "undo", "fix", "remove"):
                lines = {"play": "result {}", "undo": "undo", "fix": "fix 1 {}", "remove": "fix 1 remove"}
                run("resume", night, "--db", path, moves=[lines[act].format(game())])
                if act != "play" and night:
                    owed[path] -= listed[night] - games_in(path, deleted=False)[night]
            elif act == "start":
                start(path)
            elif act in ("delete", "restore"):
                run(act, night if act == "delete" else min(deleted, default=0), "--db", path)
            else:
                flags = ["--replace"] if "replace" in act else []
                if "export" in act:
                    with suppress(ValueError):  # It has no night to export.
                        source = export(source, min(games_in(source, deleted=False)))
                assert run("import", source, "--db", path, *flags).status == 0
            listed, deleted = games_in(path, deleted=False), games_in(path, deleted=True)
            held = set().union(*listed.values(), *deleted.values())
            assert owed[path] <= held
            owed[path] = held
            if not seed:  # With a typed seed, an export that shares too few games is another night.
                assert sum(map(len, listed.values())) == len(set().union(*listed.values()))

        for path in paths:
            found = set().union(*games_in(path, deleted=False).values())
            for number in games_in(path, deleted=True):
                run("restore", number, "--db", path)
                report = run("report", number, "--json", "--db", path).json
                found |= {max(it["score"]) for it in report["games"]}
            assert found == owed[path]
