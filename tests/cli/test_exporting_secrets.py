"""The export of an unfinished night holds every hand, so it is never printed on the room's screen."""

import pytest

from tests.cli.pty import Laptop
from tests.process import blm


@pytest.fixture
def unfinished():
    blm("league", "Ann", "Bob", "--wins", 2, "--series-wins", 1, input="result Ann 3 Bob 1\n")


@pytest.mark.parametrize("arguments", [(), ("--output", "-")])
def test_at_a_terminal_it_is_refused_with_the_way_out(unfinished, arguments):
    with Laptop("export", *arguments) as laptop:
        assert laptop.exit_status() == 2
        assert laptop.shows("blm export 1 --output night-1.toml") and "[chance]" not in laptop.written


def test_a_file_and_a_pipe_still_get_it(unfinished, tmp_path):
    with Laptop("export", "--output", tmp_path / "night.toml") as laptop:
        assert laptop.exit_status() == 0
    assert "[chance]" in blm("export").stdout == (tmp_path / "night.toml").read_text(encoding="utf-8")


def test_a_finished_night_is_printed(unfinished):
    blm("resume", input="result Ann 3 Bob 1\n" * 2)
    with Laptop("export") as laptop:
        assert laptop.exit_status() == 0 and "[chance]" in laptop.written
