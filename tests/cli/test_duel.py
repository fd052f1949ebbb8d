"""`blm duel`."""

import json
import re

import pytest

from tests.process import blm


def test_the_same_answer_for_any_jobs_and_hash_seed():
    line = "duel", "steady", "random", "--games", 201, "--seed", 5, "--json"
    alone, shared = blm(*line, "--jobs", 1, PYTHONHASHSEED="1"), blm(*line, "--jobs", 3, PYTHONHASHSEED="2")
    assert alone.stdout == shared.stdout
    duel = json.loads(alone.stdout)
    assert duel["games"] == sum(duel["wins"]) == 201
    assert duel["wins"][0] > duel["wins"][1]
    assert duel["decisions"] >= 6 * 201


def test_the_expert_repeats_too():
    line = "duel", "expert", "steady", "--games", 3, "--seed", 5, "--json"
    alone, shared = blm(*line, "--jobs", 1, PYTHONHASHSEED="1"), blm(*line, "--jobs", 2, PYTHONHASHSEED="2")
    assert json.loads(alone.stdout) == json.loads(shared.stdout)


def test_a_duel_gives_each_win_rate_and_the_seed_that_repeats_it():
    done = blm("duel", "Steady", "random", "--games", 40)
    assert re.search(r"^steady wins \d+ games: [\d.]+% \([\d.]+–[\d.]+\)$", done.stdout, re.MULTILINE)
    assert done.stderr == ""
    seed = re.search(r"seed (\d+)", done.stdout)[1]
    assert blm("duel", "steady", "random", "--games", 40, "--seed", seed).stdout == done.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("steady random --games 0", "--games"),
        ("steady random --games -2", "--games"),
        ("steady genius", "random, steady or expert"),
        ("steady random --box", "--box"),
    ],
)
def test_bad_usage(line, cause):
    done = blm("duel", *line.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
