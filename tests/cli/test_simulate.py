"""`blm simulate`."""

import json
import os
import re
import time

import pexpect
import pytest

from tests.process import BLM, blm

SHORT = "simulate", "--seed", 3, "--wins", 3, "--series-wins", 2


def test_the_same_answer_for_any_jobs_and_hash_seed():
    line = *SHORT, "--nights", 12, "--season-cards", "--json"
    alone, shared = blm(*line, "--jobs", 1, PYTHONHASHSEED="1"), blm(*line, "--jobs", 3, PYTHONHASHSEED="2")
    assert alone.stdout == shared.stdout
    found = json.loads(alone.stdout)
    assert found["nights"] == 12
    assert 7 <= found["season_games"] <= 13
    assert 0 < found["second_place_tied"] <= 1


def test_versus_adds_its_flags_and_plays_the_same_seasons():
    done = blm(*SHORT, "--nights", 6, "--json", "--versus", "--four-team --series-wins 1")
    first = json.loads(done.stdout)
    second = first["versus"]
    assert second["rules"] == first["rules"] | {"four_team": True, "series_wins": 1}
    assert second["season_games"] == first["season_games"]
    assert (list(first["cup_by_seed"]), list(second["cup_by_seed"])) == (["1", "2"], ["1", "2", "3", "4"])


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.parametrize("versus", [(), ("--versus", "--four-team")])
def test_charts_fit_and_keep_their_figures_whole(columns, versus):
    text = blm(*SHORT, "--nights", 6, *versus, COLUMNS=str(columns)).stdout
    rows = [line for line in text.splitlines() if re.search(r"\d%? +\(", line)]
    assert len(rows) > 25
    assert all(len(row) <= columns and row.count("(") == row.count(")") for row in rows)
    assert "█" in text
    assert "…" not in text
    assert "rough idea" in text


def test_a_card_s_title_stays_text_on_a_legacy_console(tmp_path):
    deck = tmp_path / "my deck.toml"
    deck.write_text('[shot]\ntitle = "[/b] :fire: Ω"\neffect = "goals"\namount = 1\ncopies = 14', "utf-8")
    done = blm(*SHORT, "--nights", 1, "--versus", f"--deck '{deck}'", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0
    assert "[/b] :fire: ?" in done.stdout
    assert "##" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--nights", 0], "--nights"),
        (["--nights", -1], "--nights"),
        (["--jobs", 0], "--jobs"),
        (["--gms", -1], "2 to 12"),
        (["--box"], "--box"),
        (["--versus", "--box"], "--versus"),
        (["--versus", ""], "rule flags"),
        (["--versus", "--deck 'open"], "rule flags"),
        (["--versus", "--nights 5"], "--nights"),
    ],
)
def test_bad_usage(arguments, cause):
    done = blm("simulate", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_leaves_cleanly_with_every_worker(jobs):
    arguments = [*BLM[1:], "simulate", "--nights", "1000000", "--wins", "2", "--jobs", jobs]
    child = pexpect.spawn(BLM[0], arguments, env=os.environ | {"TERM": "xterm"}, encoding="utf-8", timeout=60)
    with child:
        for _ in range(3):  # The bar is drawn again as batches come in, so by now the workers are at work.
            child.expect("Playing")
        child.sendintr()
        said = child.read()
    assert child.exitstatus == 130
    assert "Stopped before the end" in said
    assert "Traceback" not in said
    assert "\x1b[?25h" in said, "the cursor is shown again"
    # Where the pool has a fork server, that takes a moment to follow its parent.
    with pytest.raises(ProcessLookupError):
        for _ in range(600):
            os.killpg(child.pid, 0)
            time.sleep(0.05)
