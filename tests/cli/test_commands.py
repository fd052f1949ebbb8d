"""`demo`, `run`, `rules` and `cards`, and the command line itself."""

import json
import subprocess
from importlib.metadata import version

import pytest

from blm.files.decks import built_in_deck
from tests.process import BLM, ROOT, blm
from tests.saves.hosts import run

SCENARIO = ROOT / "scenarios" / "tie-goals.toml"
FLAGS = [
    "--season-cards",
    "--four-team",
    "--wins 2",
    "--series-wins 1",
    "--four-team --semi-wins 1 --semi-cards",
    "--keep-hands",
    "--season-plus50",
    "--tiebreak-goals head-to-head",
    "--die 0,9",
    f"--deck {ROOT / 'blm/data/deck.toml'}",
    f"--players {ROOT / 'blm/data/players.toml'}",
]


@pytest.mark.parametrize("gms", range(2, 13))
def test_demo_crowns_a_champion_under_every_flag(gms, db):
    for seed, flags in enumerate(FLAGS):
        if gms >= 4 or "--four-team" not in flags:
            short = ["--wins", 3, "--series-wins", 2, "--semi-wins", 2]
            typed = flags.split(maxsplit=1 if "/" in flags else -1)
            night = run("demo", "--gms", gms, "--seed", seed, "--json", *short, *typed).json
            assert len(night["gms"]) == gms and night["champion"] in night["seeds"], flags
    assert not db.exists()


def test_a_seed_gives_the_same_night_under_any_hash_seed():
    arguments = "demo", "--seed", 7, "--season-cards", "--four-team"
    one, other = (blm(*arguments, PYTHONHASHSEED=value).stdout for value in ("1", "2"))
    assert one == other and "wins the Cup!" in one and "\x1b" not in one


def test_unseeded_nights_differ():
    assert run("demo", "--json").json != run("demo", "--json").json


def test_a_legacy_console_gets_a_question_mark_rather_than_a_crash():
    done = blm("demo", "--gms", 2, "--bot", "李雷", "--bot", "[red]Wings", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0 and "??" in done.stdout and "[red]Wings" in done.stdout


@pytest.fixture
def failing(tmp_path):
    path = tmp_path / "failing.toml"
    path.write_text(
        'mode = "league"\ngms = ["aNN", "[/b]"]\nmoves = "result ann 7 [/b] 5"\n[expect]\npile = 0\n'
    )
    return path


def test_run_tells_the_night_with_names_as_typed_and_fails_on_a_wrong_expectation(failing):
    done = run("run", failing)
    assert done.status == 1 and "aNN beats [/b] 7–5" in done.out and "Cards" in done.out
    assert "expected 0, but found 31" in done.err


def test_run_gives_one_object_a_file_and_the_worst_status(failing, tmp_path):
    assert run("run", SCENARIO).status == 0
    assert run("run", SCENARIO, failing, "--json").status == 1
    done = run("run", SCENARIO, tmp_path / "missing.toml", failing, "--json")
    assert done.status == 2
    assert ["error" in json.loads(line) for line in done.out.splitlines()] == [False, True, True]


def refusal(*arguments):
    done = run(*arguments)
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1), done
    return done.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("league Ann ann", "same name"),
        ("league " + " ".join("ABCDEFGHIJKLM"), "2 to 12 GMs, not 13"),
        ("demo --gms 13", "2 to 12 GMs, not 13"),
        ("league A B C --four-team", "at least four"),
        ("league A B --wins 0", "from 2 to 20"),
        ("league A B --die 3,3,3", "two different faces"),
        ("league A B --die 1,x", "from 0 to 9"),
        ("league A " + "B" * 41, "at most 40"),
        ("league A --bot B=genius", "random, steady or expert"),
        ("league A B --team A=XYZ", "no team"),
        ("league A --bot B --box", "bots cannot play"),
        ("demo --box", "bots cannot play"),
        ("finals A B C", "exactly two"),
        ("rules --lang de", "en or fr"),
        ("learn", "needs a terminal"),
    ],
)
def test_a_bad_command_line_gets_one_message(arguments, message, db):
    assert message in refusal(*arguments.split())
    assert run("nights", "--json").json == []


@pytest.mark.parametrize("command", ["run", "demo --rules", "cards --deck", "league A B --players"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no such file"),
        ("folder", "is a folder"),
        ("", "is empty"),
        ("#" * 6_000_000, "5 MB"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested"),
    ],
    ids=["missing", "folder", "empty", "oversized", "nested"],
)
def test_a_bad_file_gets_one_message(command, content, message, tmp_path):
    path = tmp_path / "given.toml"
    if content == "folder":
        path.mkdir()
    elif content is not None:
        path.write_text(content)
    said = refusal(*command.split(), path)
    assert message in said and "given.toml" in said


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("colour = 1", "“colour” is not a known key"),
        ('pile = ["brakeaway"]', "Did you mean “breakaway”?"),
        ('[rosters]\nA = "G11"', "from 6 to 10"),
    ],
)
def test_a_bad_scenario_gets_one_message(rest, message, tmp_path):
    (tmp_path / "bad.toml").write_text(f'mode = "league"\ngms = ["A", "B"]\n{rest}\n')
    assert message in refusal("run", tmp_path / "bad.toml")


def test_output_to_a_full_disk_gets_one_message():
    try:
        with open("/dev/full", "w") as full:  # noqa: PTH123
            done = subprocess.run([*BLM, "rules"], stdout=full, stderr=subprocess.PIPE, text=True)
    except FileNotFoundError:
        pytest.skip("this system has no /dev/full")
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "disk is full" in done.stderr


def test_rules_are_all_there_marked_and_follow_the_flags():
    lines = [line.split() for line in run("rules").out.splitlines() if line.strip()]
    numbered = [words for words in lines if words[0].rstrip(".").isdigit() and words[0].endswith(".")]
    marked = [words[0] for words in numbered if words[1:2] in (["book"], ["ruling"], ["house"])]
    assert marked == [f"{number}." for number in (*range(1, 31), *range(32, 38))]
    assert "17 wins" in " ".join(run("rules", "--wins", 17).out.split())
    assert run("rules", "--wins", 17, "--json").json["wins"] == 17


def test_cards_shows_the_deck_and_writes_files_that_read_back(tmp_path):
    shown = run("cards").out
    assert all(card.id in shown for card in built_in_deck()) and "36 cards" in shown
    assert run("cards", "--write", tmp_path).status == 0
    own = "--deck", tmp_path / "deck.toml", "--players", tmp_path / "players.toml"
    assert run("cards", *own, "--json").json == run("cards", "--json").json
    assert "left as it is" in refusal("cards", "--write", tmp_path)


def test_version():
    assert run("--version").out == f"blm {version('blm')}\n"


@pytest.mark.parametrize(
    ("typed", "offered"), [("blm le", "league learn"), ("blm league --fo", "--four-team")]
)
def test_the_shell_completes_commands_and_flags(typed, offered, monkeypatch):
    monkeypatch.setenv("_BLM_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", typed)
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
    assert run().out.split() == offered.split()
