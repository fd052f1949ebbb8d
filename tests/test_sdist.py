"""What a source archive holds."""

import shutil
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder

from tests.process import ROOT

OURS = {"blm/__init__.py", "blm/data/deck.toml", "docs/rules.md", "scenarios/saves.toml", "tests/old.db"}
THE_HOSTS = {"nights.db", "night-1.html", "season.csv", "deck.toml", "ours/docs/a.md", "scenarios/nights.db"}


def test_a_hosts_own_files_are_left_out(tmp_path):
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    for name in OURS | THE_HOSTS:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    packed = SdistBuilder(str(tmp_path)).recurse_included_files()
    assert {Path(it.distribution_path).as_posix() for it in packed} == OURS
