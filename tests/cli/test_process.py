"""The command as a process among others."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.pty import Laptop
from tests.process import BLM, ROOT, blm


def unread(*arguments, input=""):
    """Run with nobody left at the other end of standard output."""
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as output:
        return subprocess.run(
            [*BLM, *arguments], input=input, stdout=output, stderr=subprocess.PIPE, text=True
        )


@pytest.mark.parametrize(
    "arguments", [["--help"], ["demo", "--json"], ["run", ROOT / "scenarios/saves.toml"]]
)
def test_output_cut_short_is_no_failure(arguments):
    done = unread(*arguments)
    assert (done.returncode, done.stderr) == (0, "")


def test_every_piped_move_is_saved_though_nobody_reads_the_play_by_play():
    assert unread("league", "Ann", "Bob", input="result Ann 7 Bob 5\n" * 3).returncode == 0
    assert len(json.loads(blm("standings", "--json").stdout)["games"]) == 3


def test_with_no_standard_output_at_all():
    blm("league", "Ann", "Bob")
    done = subprocess.run([*BLM, "report"], preexec_fn=lambda: os.close(1), stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_ctrl_c_while_loading_leaves_cleanly(tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")
    assert blm("demo", PYTHONPATH=os.fspath(tmp_path)).returncode == 130


def test_the_way_to_carry_on_is_one_that_the_host_can_type():
    script = Path(sys.executable).with_name("blm")
    done = subprocess.run(
        [script, "league", "Ann", "Bob"],
        input="",
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert f"To carry on: {script} resume" in done.stdout


@pytest.mark.parametrize("names", [["Ann,", "Bob,", "Cy"], ["Ann,Bob,Cy"], ["Ann", ",", "Bob", "Cy"]])
def test_commas_between_names_are_no_part_of_them(names):
    assert list(json.loads(blm("league", *names, "--json").stdout)["gms"]) == ["Ann", "Bob", "Cy"]


def test_set_up_takes_a_count_for_a_mistake():
    with Laptop("league") as laptop:
        laptop.answer("Who plays", "6")
        assert laptop.shows("Type the names")


def test_a_stray_enter_does_not_skip_the_guided_period():
    with Laptop("learn") as laptop:
        laptop.enter()
        assert laptop.shows("Type 1, then Enter")
        laptop.enter("1")
        assert laptop.shows("a save can be saved too")
