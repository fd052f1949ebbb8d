"""Where Windows differs: against a stand-in for the system, then as a process on whichever this is."""

import errno
import io
import json
import os
import socket
import struct
import subprocess
import sys
from unittest import mock
from urllib.parse import urlsplit

import httpx
import pytest

from blm.cli import platforms
from blm.cli.main import main, system_language
from blm.cli.platforms import prepare_streams
from blm.cli.terminal import plain_terminal
from blm.core.voice import Voice
from tests.process import BLM, ROOT, blm
from tests.web.hosting import Host

CONSOLE, NUL = 101, 102
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or wine")


class Windows:
    def __init__(self):
        self.modes, self.language = {CONSOLE: 0x2}, 0x0409
        self.console_mode, self.set_console_mode = self.modes.get, self.modes.__setitem__

    def display_language(self):
        return self.language


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(platforms, "_windows", system := Windows())
    return system


def device(descriptor):
    return mock.Mock(isatty=lambda: True, fileno=lambda: descriptor)


def test_a_console_obeys_escape_codes_until_we_leave(windows):
    with mock.patch("atexit.register") as at_exit:
        platforms.allow_escape_codes(device(CONSOLE))
        platforms.allow_escape_codes(device(NUL))
    assert windows.modes == {CONSOLE: 0x7}
    restore, *arguments = at_exit.call_args.args
    restore(*arguments)
    assert windows.modes == {CONSOLE: 0x2}


@pytest.mark.parametrize(
    ("keyboard", "screen", "prompts"),
    [(CONSOLE, CONSOLE, True), (NUL, CONSOLE, False), (CONSOLE, NUL, False)],
)
def test_nul_is_no_terminal(keyboard, screen, prompts, windows):
    terminal = plain_terminal(Voice())
    with mock.patch.multiple(sys, stdin=device(keyboard), stdout=device(screen)):
        assert terminal.is_interactive == prompts


@pytest.mark.parametrize(("asked", "written"), [("", "Łukasz".encode()), ("cp1252", b"?ukasz")])
def test_redirected_output_is_utf8_unless_asked_otherwise(asked, written, windows, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", asked)
    path = tmp_path / "out"
    with path.open("w", encoding="cp1252") as file, mock.patch.multiple(sys, stdout=file, stderr=file):
        prepare_streams()
        print("Łukasz", end="")
    assert path.read_bytes() == written


def test_a_closed_pipe_is_an_invalid_argument_only_on_windows(windows, monkeypatch):
    errors = [OSError(code, "") for code in (errno.EPIPE, errno.EINVAL, errno.ENOSPC)]
    assert list(map(platforms.is_reader_gone, errors)) == [True, True, False]
    monkeypatch.setattr(platforms, "_windows", None)
    assert list(map(platforms.is_reader_gone, errors)) == [True, False, False]


@pytest.mark.parametrize(
    ("code", "lang"),
    [(0x0C0C, "fr"), (0x040C, "fr"), (0x2C0C, "fr"), (0x1009, "en"), (0x0407, "en"), (0, "en")],
)
def test_the_display_language_is_spoken_unless_the_environment_names_one(code, lang, windows, monkeypatch):
    windows.language = code
    assert system_language() == "en"
    monkeypatch.delenv("LANG")
    assert system_language() == lang


def test_wildcards_are_expanded_in_order_and_brackets_are_text(windows, tmp_path):
    (folder := tmp_path / "[old]").mkdir()
    for name in ("b.toml", "a.toml", "c.txt"):
        (folder / name).touch()
    found = platforms.expand_wildcards([folder / "*.toml", folder / "?.txt", folder / "z*"])
    assert found == [folder / name for name in ("a.toml", "b.toml", "c.txt", "z*")]


def test_run_takes_wildcards_but_a_name_stays_a_name(windows, monkeypatch):
    monkeypatch.chdir(ROOT / "scenarios")
    with mock.patch("sys.stdout", io.StringIO()) as out:
        for line in ("run tie-*.toml --json", "demo --gms 2 --wins 2 --bot t* --json"):
            with pytest.raises(SystemExit, match="0"):
                main(line.split())
    *scenarios, night = map(json.loads, out.getvalue().splitlines())
    assert len(scenarios) == len(list(ROOT.glob("scenarios/tie-*.toml"))) > 1 and "t*" in night["gms"]


def test_a_name_comes_through_a_pipe_whole():
    assert "Łukasz beats Zoé" in blm("league", "Łukasz", "Zoé", input="result Łukasz 7 Zoé 5\n").stdout


def test_a_reader_that_leaves_early_is_no_failure():
    with subprocess.Popen([*BLM, "rules"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_null_device_at_both_ends_brings_no_prompt():
    null = subprocess.DEVNULL
    done = subprocess.run([*BLM, "league", "Ann", "Bob"], stdin=null, stdout=null, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"") and "Ann" in blm("nights").stdout


def test_phones_are_still_served_in_silence_after_connections_are_reset():
    abruptly = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with Host("league", "Ann", "Bob") as host, httpx.Client(base_url=host.url, trust_env=False) as room:
        for request in [b"", b"GET /api/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"] * 50:
            with socket.create_connection(("127.0.0.1", urlsplit(host.url).port)) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
                phone.sendall(request)
        assert room.get("/api/view").status_code == 200 and "Traceback" not in host.output


@on_windows
def test_the_real_system_answers():
    with open(os.devnull) as null:  # noqa: PTH123
        assert null.isatty() and not platforms.is_terminal(null)
    assert "_" in platforms.display_language()
    assert blm("run", ROOT / "scenarios" / "tie-*.toml").returncode == 0
