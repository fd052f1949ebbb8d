"""Nothing that the room is shown makes anyone the host, and the host can always get back in."""

import os
import re
import signal
import sys
from contextlib import closing

import httpx
import pexpect
import pytest

from tests.cli.newcomer import accept_the_defaults
from tests.cli.pty import CTRL_C, Laptop
from tests.process import BLM

ON_LOOPBACK = ("--host", "127.0.0.1", "--port", "0")
LINK = r"http://127\.0\.0\.1:\d+/host/enter\?key=[\w-]{32}"
PART_OF_THE_CODE = "▀"


def makes_a_host(link):
    with httpx.Client(trust_env=False, follow_redirects=True) as browser:
        return browser.get(link).is_success


@pytest.fixture
def serving(tmp_path):
    """Starts `blm serve` at a terminal. Its browser writes the link that it is given to a named pipe."""
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    os.mkfifo(opened)
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")

    def start(*arguments, **changes):
        environment = {"TERM": "xterm", "DISPLAY": "pretend", "WAYLAND_DISPLAY": ""}
        environment["BROWSER"] = f"{sys.executable} {browser} %s"
        process = pexpect.spawn(
            BLM[0],
            [*BLM[1:], "serve", *ON_LOOPBACK, *arguments],
            env=os.environ | environment | changes,
            encoding="utf-8",
            timeout=120,
        )
        process.link_opened = opened.read_text
        return closing(process)

    return start


def test_the_link_works_once_and_the_browser_that_used_it_stays_the_hosts(serve):
    served = serve()
    link, host, guest = served.hosts_link(), served.client(follow_redirects=True), served.client()
    assert host.get(link).is_success
    assert guest.get(link).status_code == guest.get("/host/enter").status_code == 403
    secret = link.partition("=")[2]
    assert served.client(cookies={"blm_host": secret}).get("/host").status_code == 403
    assert host.get(link).url.path == "/host"


def test_a_link_is_spent_by_a_browser_that_is_the_hosts_already(serve):
    served = serve()
    host, link = served.host(), served.hosts_link()
    host.get(link)
    assert not makes_a_host(link)


def test_serve_shows_the_code_and_gives_the_link_to_the_browser_alone_and_again_on_enter(serving):
    with serving() as terminal:
        terminal.expect("Press Enter")
        assert PART_OF_THE_CODE in terminal.before and "key=" not in terminal.before
        first = terminal.link_opened()
        assert makes_a_host(first) and not makes_a_host(first)
        terminal.sendline()
        assert makes_a_host(terminal.link_opened())
        terminal.kill(signal.SIGTERM)
        assert "key=" not in terminal.read() and terminal.wait() == 0


@pytest.mark.skipif(sys.platform == "darwin", reason="A Mac always has a display.")
@pytest.mark.parametrize(("arguments", "display"), [(["--no-browser"], "pretend"), ([], "")])
def test_with_no_browser_or_no_display_the_link_is_printed_with_no_code(serving, arguments, display):
    with serving(*arguments, DISPLAY=display) as terminal:
        terminal.expect("Press Enter")
        assert PART_OF_THE_CODE not in terminal.before
        # A browser would have been given a newer link, which cancels this one.
        assert makes_a_host(re.search(LINK, terminal.before)[0])
        terminal.sendline()
        terminal.expect(LINK)
        assert "\x1b[?1049h" in terminal.before and makes_a_host(terminal.after)


def test_at_the_prompt_the_link_is_shown_on_request_and_leaves_no_trace():
    with Laptop("league", "Ann", "Bob", "--phones", *ON_LOOPBACK, columns=140, rows=50) as laptop:
        accept_the_defaults(laptop)
        assert PART_OF_THE_CODE in laptop.everything and "type “host”" in laptop.everything
        laptop.type("host\r")
        laptop.wait_for("Enter hides this")
        assert laptop.on_alternate and PART_OF_THE_CODE not in laptop.screen
        assert makes_a_host(re.search(LINK, laptop.screen)[0])
        laptop.enter()
        assert not laptop.on_alternate and "key=" not in laptop.written
        laptop.type(CTRL_C)
        assert laptop.exit_status() == 0
