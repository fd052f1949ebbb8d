import re
import signal
import socket
import subprocess
from itertools import takewhile

import httpx
import pytest

from tests.cli.newcomer import accept_the_defaults
from tests.cli.pty import CTRL_C, Laptop
from tests.process import BLM, blm
from tests.web.hosting import Host

ON_LOOPBACK = ("--phones", "--host", "127.0.0.1", "--port")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_with_no_terminal_the_server_outlives_its_input_and_stops_cleanly_with_a_stream_open(stop):
    with Host("league", "Ann", "Bob") as host, httpx.Client(base_url=host.url, trust_env=False) as room:
        host.type("result Ann 7 Bob 5")
        host.end_input()
        host.says("Ctrl-C")
        assert room.get("/api/view").json()["gms"]["Ann"]["wins"] == 1
        with room.stream("GET", "/api/events"):
            host.process.send_signal(stop)
            assert host.process.wait(60) == 0
        assert "Traceback" not in host.output and "blm resume" in host.output, host.output


def test_a_port_in_use_is_explained_before_a_night_is_started(db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = blm("league", "Ann", "Bob", *ON_LOOPBACK, port)
    assert done.returncode == 2 and f"Port {port} is in use" in done.stderr and "--port 8050" in done.stderr
    assert not db.exists()


def test_a_port_out_of_range_is_refused():
    done = blm("finals", "Ann", "Bob", *ON_LOOPBACK, 70000)
    assert done.returncode == 2 and "65535" in done.stderr


def test_the_prompt_and_the_phones_share_one_night():
    rules = ("--no-box", "--wins", 3, "--season-cards", "--seed", 1)
    with Laptop("league", "Ann", "Bob", "--bot", "Zinc", *rules, *ON_LOOPBACK, 0, rows=50) as laptop:
        while "/play" not in laptop.everything:
            laptop.enter()
        assert "▀" in laptop.everything
        url = re.search(r"http://127\.0\.0\.1:\d+/", laptop.everything)[0]
        with httpx.Client(base_url=url, trust_env=False) as ann:
            ann.post("/api/claim", json={"seat": 0}).raise_for_status()
            at = ann.get("/api/view").json()["revision"]
            ann.post("/api/move", json={"move": "draft Ann G", "at": at}).raise_for_status()
            laptop.wait_for("Ann drafts G")
            laptop.enter("result Ann 7 Bob 5")
            laptop.wait_for("Ann beats Bob")
            assert len(ann.get("/api/view").json()["hand"]) == 1
            laptop.enter("hand Ann")
            laptop.wait_for("on their own phone")
            assert laptop.shows("On phones: Ann. Not yet: Bob.") and not laptop.on_alternate
            laptop.enter("game Ann Zinc")
            laptop.wait_for("Waiting for a phone (Ann)")
            laptop.enter()
            laptop.wait_for("for them to tap")
            assert ann.get("/api/view").json()["turn"] == "Ann"
            laptop.enter("free Ann")
            laptop.wait_for("free for another phone")
            assert "hand" not in ann.get("/api/view").json()
        laptop.type(CTRL_C)
        assert laptop.exit_status() == 0


def seated_at(url, seat):
    phone = httpx.Client(base_url=url, trust_env=False, timeout=60)
    token = httpx.post(f"{url}api/claim", json={"seat": seat}, trust_env=False).json()["token"]
    phone.headers["Authorization"] = f"Bearer {token}"
    return phone


def test_a_score_that_a_phone_enters_while_the_host_types_it_counts_once():
    with Laptop("league", "Ann", "Bob", "--box", "--wins", 5, *ON_LOOPBACK, 0, rows=50) as laptop:
        accept_the_defaults(laptop)
        with seated_at(re.search(r"http://127\.0\.0\.1:\d+/", laptop.everything)[0], 0) as ann:
            laptop.type("Ann 3-1 Bo")
            laptop.wait_for("Ann 3-1 Bo")
            ann.post("/api/move", json={"move": "result Ann 3 Bob 1", "at": 0}).raise_for_status()
            laptop.wait_for("Ann beats Bob")
            laptop.type("b\r")
            laptop.answer("Is yours another game?")
            assert len(ann.get("/api/view").json()["games"]) == 1


def test_with_no_terminal_another_program_can_free_a_seat_and_move_the_night_on():
    with Host("league", "Ann", "Bob") as host, seated_at(host.url, 0) as ann:
        host.end_input()
        blm("resume", input="free Ann\nresult Bob 2 Ann 1\n")
        host.says("Another program")
        view = ann.get("/api/view").json()
        assert "hand" not in view and view["gms"]["Bob"]["wins"] == 1


def test_phones_play_on_when_nobody_reads_the_hosts_output():
    command = [*BLM, "league", "Ann", "Bob", *ON_LOOPBACK, "0"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as host:
        try:
            said = "".join(takewhile(lambda line: "Ctrl-C" not in line, host.stdout))
            host.stdout.close()
            with seated_at(re.search(r"http://127\.0\.0\.1:\d+/", said)[0], 0) as ann:
                for at in range(2):
                    assert ann.post("/api/move", json={"move": "draft Ann F", "at": at}).status_code == 200
        finally:
            host.kill()


def test_one_enter_too_many_does_not_start_the_night_while_people_are_scanning_in():
    with Laptop("league", "Ann", "Bob", *ON_LOOPBACK, 0, rows=50) as laptop:
        accept_the_defaults(laptop)
        laptop.enter()
        laptop.answer("Not on a phone yet: Ann and Bob. Start anyway?")
        assert "beats" not in laptop.everything
        laptop.enter()
        laptop.answer("Start anyway?", "y")
        assert "beats" in laptop.everything


def test_accept_at_the_prompt_answers_the_offer_that_was_on_the_screen():
    with Laptop("league", "Ann", "Bob", *ON_LOOPBACK, 0, rows=50) as laptop:
        accept_the_defaults(laptop)
        with seated_at(re.search(r"http://127\.0\.0\.1:\d+/", laptop.everything)[0], 0) as ann:
            ann.post("/api/move", json={"move": "trade Ann 300k for Bob", "at": 0}).raise_for_status()
            laptop.wait_for("[accept]")
            laptop.type("accep")
            laptop.wait_for("> accep")
            ann.post("/api/move", json={"move": "trade Ann for Bob 300k", "at": 0}).raise_for_status()
            laptop.wait_for("nothing for 300k")
            laptop.type("t\r")
            laptop.wait_for("no longer stands")
            assert ann.get("/api/view").json()["revision"] == 0


def test_resuming_a_night_that_had_phones_serves_them_again_where_they_were():
    with Host("league", "Ann", "Bob") as host:
        ann = seated_at(host.url, 0)
    with ann, Laptop("resume", rows=50) as laptop:
        while "/play" not in laptop.everything:
            laptop.enter()
        assert ann.get("/api/view").json()["seat"] == "Ann"


def test_a_night_at_the_terminal_has_a_hosts_page_too():
    with (
        Host("league", "Ann", "Bob") as host,
        httpx.Client(trust_env=False, follow_redirects=True) as browser,
    ):
        assert browser.get(host.link).url.path == "/host" and browser.get(f"{host.url}host").is_success


def test_when_the_hosts_page_leaves_the_night_the_prompt_gives_way_and_the_server_stays():
    with Laptop("league", "Ann", "Bob", *ON_LOOPBACK, 0, rows=50) as laptop:
        accept_the_defaults(laptop)
        laptop.type("host\r")
        laptop.wait_for("Enter hides this")
        link = re.search(r"http://\S+key=[\w-]{32}", laptop.screen.replace("\n", ""))[0]
        laptop.enter()
        with httpx.Client(base_url=link.partition("host/")[0], trust_env=False) as browser:
            browser.get(link)
            browser.post("/api/host/to-lobby", json={"sure": True}).raise_for_status()
            laptop.wait_for("Ctrl-C to stop")
            browser.post("/api/host/start", json={}).raise_for_status()
        laptop.type(CTRL_C)
        assert laptop.exit_status() == 0
