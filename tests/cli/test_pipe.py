"""Moves from a pipe behave as they do in a file, and nothing is asked."""

import json
import tomllib

import pytest

from blm.core.limits import MAX_LINE
from blm.files.decks import built_in_deck
from blm.files.scenarios import play_scenario, read_scenario
from blm.night.log import NightRecord
from blm.night.night import Night
from blm.saves.archive import Archive
from tests.process import ROOT, blm
from tests.saves.hosts import run
from tests.tables import record_of

LEAGUE = ("league", "Ann", "Benoît", "--seed", 1, "--json")
GAMES = "# Friday\nresult Ann 7 Benoît 5\n\n  result Benoît 3 Ann 1  \n"
SCENARIOS = sorted((ROOT / "scenarios").glob("*.toml"))


def scores(done):
    return [game["score"] for game in done.json["games"]]


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_scenarios_moves_come_to_the_same_night(db, path):
    scenario = read_scenario(path)
    night = play_scenario(scenario).night
    if any(gm.bot for gm in scenario.setup.gms) or any(it.text.startswith("bot ") for it in scenario.lines):
        pytest.skip("A file plays for its bots, and a pipe lets them play.")
    if scenario.chance:
        pytest.skip("A file can say what chance gave, and a pipe cannot.")
    Archive(db).add(NightRecord(scenario.setup, Night(scenario.setup).opening))
    done = run("resume", moves=tomllib.loads(path.read_text(encoding="utf-8")).get("moves", "").encode())
    assert (done.status, done.err) == (0, "")
    piped = Archive(db).open().record.replay()
    assert all(piped.view(seat) == night.view(seat) for seat in range(len(night.names)))


def test_a_real_pipe_with_json_leaves_only_json_on_standard_output():
    done = blm(*LEAGUE, input=GAMES + "quit\nresult Ann 9 Benoît 0\n")
    assert done.returncode == 0 and "\x1b" not in done.stderr and "Exception" not in done.stderr
    assert [game["score"] for game in json.loads(done.stdout)["games"]] == [[7, 5], [3, 1]]


def test_no_pass_is_made_for_anyone(db):
    moves = ["game Ann Benoît", "roll 1 2", "pass Ann", "pass Benoît", "roll 3 1"]
    for box in ([], ["--box"]):
        rosters = ["roster Ann G8", "roster Benoît G8"] * len(box)
        done = run(*LEAGUE, "--season-cards", *box, moves=rosters + moves)
        assert done.err.count("not played") == 1
        assert Archive(db).open().view.live[0].score == (3, 1)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_and_line_endings(encoding, ending):
    text = "# A long note.\n" * 700 + GAMES + "nonsense"
    done = run(*LEAGUE, moves=text.replace("\n", ending).encode(encoding))
    assert scores(done) == [[7, 5], [3, 1]]
    assert done.err.count("not played") == 1 and "Line 705 was" in done.err


def test_files_joined_end_to_end_keep_their_marks():
    done = run(*LEAGUE, moves=GAMES.encode("utf-8-sig") * 2 + b"\x1a")
    assert len(scores(done)) == 4 and "not played" not in done.err


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"udno", "Did you mean “undo”?"),
        (b"result An 7 Benoit 5", "Did you mean “Ann”?"),
        ("result Ann 5 Benoît 5".encode(), "never ends level"),
        (b'join "Cy', "quote"),
        (b"\x00\x81\xff\x1b[2J", "is not a move"),
        (b"hand Ann", "for the prompt"),
        (b"join " + b"x" * MAX_LINE, "1000"),
        (b"result Ann 9 Benoit 0" + b" " * 20 * MAX_LINE + b"oops", "1000"),
        (b" " * 20 * MAX_LINE + b"result Ann 9 Benoit 0", "1000"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_line_is_named_and_the_night_goes_on(line, reason):
    done = run(*LEAGUE, moves=b"# Friday\n" + line + b"\n" + GAMES.encode())
    (complaint,) = (it for it in done.err.splitlines() if "not played" in it)
    assert (
        complaint.startswith("Line 2 ") and reason in complaint.replace(",", "") and "\x1b" not in complaint
    )
    assert scores(done) == [[7, 5], [3, 1]]


def test_a_line_marked_to_fail_never_changes_anything():
    marked = ["! result Ann 1 Ann 0", "!fix 1 remove", "! quit", "! ann 3-0 ben", "!undo"]
    done = run(*LEAGUE, moves=["result Ann 7 Benoît 5", *marked, "result Ann 2 Benoît 1"])
    assert scores(done) == [[7, 5], [2, 1]]
    (complaint,) = (it for it in done.err.splitlines() if "not played" in it)
    assert complaint.startswith("Line 6 is marked to fail")


def test_scores_may_be_typed_as_at_the_prompt():
    assert scores(run(*LEAGUE, moves=["ann 7 benoit 5", "Ben 3-1 Ann"])) == [[7, 5], [3, 1]]


def test_undo_takes_back_one_line_with_the_bots_answers(db):
    run("finals", "Ann", "--bot", "Rob", "--seed", 1, moves=["roll 3 1", "pass Ann", "game Ann Rob"])
    before = Archive(db).open().record.replay()
    run("resume", moves=["pass Ann"])
    assert len(Archive(db).open().record.replay().log) == len(before.log) + 2
    run("resume", moves=["undo"])
    assert Archive(db).open().record.replay().log == before.log


def test_bots_alone_play_to_the_cup():
    assert run("league", "--bot", "Rob", "--bot", "Dot", "--wins", 2, "--series-wins", 1, "--json").json[
        "champion"
    ]


@pytest.mark.parametrize("trade", ["trade Ann for Rob 2000k", "trade Rob 2000k for Ann"])
def test_a_script_cannot_speak_for_a_bot(db, trade):
    done = run("league", "Ann", "--bot", "Rob", "--seed", 1, moves=[trade, "draft Rob F"])
    assert "Rob declines" in done.out and "Line 2 was not played" in done.err
    assert Archive(db).open().record.amendments == ()


def test_a_line_marked_to_fail_tells_nothing_of_a_bots_hand():
    probes = "".join(f"! trade Rob {card.id} for Ann\n" for card in built_in_deck())
    done = blm("league", "Ann", "--bot", "Rob", "--seed", 1, input=f"result Rob 2 Ann 1\n{probes}")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_mere_look_at_a_night_does_not_play_past_people_who_are_dealing(db):
    records = (record_of("Ann", "Zinc*", "Volt*", seed=seed) for seed in range(20))
    Archive(db).add(next(it for it in records if 0 not in it.replay().view().fixtures[0]))
    assert json.loads(blm("resume", "--json").stdout)["games"] == []
