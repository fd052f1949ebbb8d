"""`--output FILE` on `report`, `export` and `stats`."""

import codecs
import json
import os
import shutil
from datetime import datetime
from functools import partial
from unittest import mock

import pytest

from blm.cli.commands.records import write_page
from blm.cli.terminal import Terminal, plain_console
from blm.core.voice import Voice
from tests.saves.hosts import Host, full_disk, needs_permissions, run, without_privileges

COMMANDS = ["report", "export", "stats"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    run("league", "Zoé", "Łukasz", moves=["result Zoé 7 Łukasz 5"])
    (folder := tmp_path / "out").mkdir()
    monkeypatch.chdir(folder)
    return folder


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize("command", COMMANDS)
def test_the_file_holds_what_would_have_been_printed(command, folder):
    status, out, err = run(command, "--output", "night.txt")
    assert (status, out) == (0, "") and str(folder / "night.txt") in err
    assert contents(folder) == {"night.txt": run(command).out}
    assert run(command, "--output", "-").out == run(command).out


@pytest.mark.parametrize("kind", ["html", "json"])
def test_the_ending_chooses_the_format_unless_one_is_given(kind, folder):
    run("report", "--output", f"a.{kind.upper()}")
    run("report", "--output", f"b.{kind}", "--format", "text")
    assert contents(folder) == {
        f"a.{kind.upper()}": run("report", "--format", kind).out,
        f"b.{kind}": run("report").out,
    }


def test_the_records_as_json(folder):
    run("stats", "--output", "all.json")
    assert json.loads(contents(folder)["all.json"]) == run("stats", "--json").json


def test_a_csv_is_marked_for_excel_and_reads_back(folder):
    run("report", "--output", "games.csv")
    printed = run("report", "--format", "csv").out.encode()
    assert (folder / "games.csv").read_bytes() == codecs.BOM_UTF8 + printed and printed[:1].isalpha()
    assert run("standings", "games.csv", "--json").json["games"] == run("standings", "--json").json["games"]


def test_files_that_had_the_name_are_kept_but_not_a_mere_copy(folder):
    for typing in ("first", "second"):
        (folder / "night.txt").write_text(typing)
        said = run("report", "--output", "night.txt").err
    run("report", "--output", "night.txt")
    assert "night.old2.txt" in said
    assert contents(folder) == {
        "night.txt": run("report").out,
        "night.old.txt": "first",
        "night.old2.txt": "second",
    }


@pytest.mark.parametrize("command", COMMANDS)
def test_never_over_a_saves_file(command, db, folder):
    saved = db.read_bytes()
    (folder / "link").symlink_to(db)
    shutil.copy(db, "copy.db")
    for name in (db, f"../{db.name}", f"{db}-journal", "link", "copy.db"):
        status, _, err = run(command, "--output", name)
        assert status == 2 and "saves file" in err
    assert db.read_bytes() == (folder / "copy.db").read_bytes() == saved


def test_nor_where_the_saves_file_will_be(folder):
    assert run("stats", "--db", "new.db", "--output", "new.db").status == 2
    assert contents(folder) == {}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "is a folder"),
        ("nowhere/night.html", "no such folder"),
        ("~nobody-at-all/night.html", "no such folder"),
        ("n" * 300, "cannot be written"),
        ("night.pdf", "no .pdf files"),
    ],
)
def test_a_name_that_will_not_do_is_explained(name, cause, folder):
    status, out, err = run("report", "--output", name)
    assert (status, out, contents(folder)) == (2, "", {}) and cause in err


def test_a_device_is_written_to_and_left_in_place():
    reader, writer = os.pipe()
    assert run("stats", "--output", f"/dev/fd/{writer}").status == 0
    os.close(writer)
    with os.fdopen(reader, encoding="utf-8") as pipe:
        assert pipe.read() == run("stats").out


@pytest.mark.parametrize(
    ("limit", "mode", "cause"),
    [
        (partial(full_disk, 100), 0o644, "disk is full"),
        pytest.param(without_privileges, 0o444, "cannot be written", marks=needs_permissions),
    ],
)
def test_a_write_that_fails_changes_nothing(limit, mode, cause, folder):
    (path := folder / "night.html").write_text("last week")
    path.chmod(mode)
    status, said = Host("report", "--output", path, limit=limit).finish()
    assert (status, contents(folder)) == (2, {"night.html": "last week"}) and cause in said


def test_the_page_from_the_prompt_is_dated_by_the_night(db, folder):
    with mock.patch("blm.saves.rows.datetime", wraps=datetime) as clock:
        clock.now.return_value = datetime(2020, 2, 7, 12).astimezone()
        run("league", "Ann", "Bob")
    write_page(2, Terminal(Voice(), plain_console(), plain_console(), db))
    page = contents(folder)["night-2.html"]
    assert "2020-02-07" in page and page == run("report", 2, "--format", "html").out
