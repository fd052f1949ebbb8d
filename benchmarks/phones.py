"""From a tap to every screen, with 12 phones and six games under way: python -m benchmarks.phones [TAPS].

The real program serves a manager's night on loopback and saves each move. A tap's time runs until the last
screen that it changes has it, out of 12 phones and the shared screen. It is measured with bare connections,
which is the server's share, and again with 13 Chromium pages, which here share the server's cores as real
phones do not. Exits 1 if a tap is lost or a target is missed.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import httpx

from tests.web.browsing import Phone, Screen, chromium, chromium_path
from tests.web.hosting import Host

BARE_TARGET_MS, PAGES_TARGET_MS = 50, 100
_NAMES = ["Ann", "Bob", "Cy", "Dan", "Eve", "Fred", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]
_NIGHT = ["--side-by-side", "--season-cards", "--season-plus50", "--wins", "20", "--seed", "1"]
_PATIENCE = 30
_QUIET_MS = 800
_REVISION = re.compile(r'^data: (?:([0-9]+)$|".*?data-revision=\\"([0-9]+))')
# A task that is queued during a frame runs once that frame has been laid out and painted.
_STOPWATCH = """() => {
  addEventListener("click", () => (window.tapped = Date.now()), true);
  addEventListener("drawn", () => requestAnimationFrame(() => setTimeout(() => (window.drawn = Date.now()))));
}"""


class Tap(NamedTuple):
    seat: int
    move: str
    at: int


def _taps(url: str, tokens: Sequence[str]) -> Iterator[Tap]:
    """Each tap that falls due while six games are under way, a table at a time. The rest are made here."""
    with httpx.Client(base_url=url, trust_env=False, timeout=_PATIENCE) as client:
        seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
        for turn in count():
            views = [client.get("/api/view", headers=seat).json() for seat in seats]
            due = [
                Tap(seat, move, view["revision"])
                for seat, view in enumerate(views)
                for verb in ("game", "roll", "play", "pass")
                for move in view["moves"]
                if move.startswith(verb)
            ]
            starts = (it for it in due if it.move.startswith("game"))
            playing = [it for it in due if it.seat == due[turn % len(due)].seat]
            tap = next(starts, playing[0])
            if len(views[0]["live"]) == len(seats) // 2:
                yield tap
            else:
                order = {"move": tap.move, "at": tap.at}
                client.post("/api/move", json=order, headers=seats[tap.seat]).raise_for_status()


async def _over_bare_connections(url: str, taps: int) -> list[float]:
    clients = [httpx.AsyncClient(base_url=url, trust_env=False, timeout=_PATIENCE) for _ in range(13)]
    *phones, room = clients
    tokens = [
        (await it.post("/api/claim", json={"seat": at})).json()["token"] for at, it in enumerate(phones)
    ]
    heard, news, drawn = dict.fromkeys(clients, -1), asyncio.Event(), 0.0

    async def listen(client: httpx.AsyncClient) -> None:
        nonlocal drawn
        async with client.stream(
            "GET", "/api/events" if client is room else "/api/events/phone?view=game"
        ) as stream:
            async for line in stream.aiter_lines():
                if found := _REVISION.match(line):
                    heard[client], drawn = int(found[1] or found[2]), perf_counter() if found[2] else drawn
                    news.set()

    async def everyone_has(revision: int) -> None:
        while min(heard.values()) < revision:
            news.clear()
            await asyncio.wait_for(news.wait(), _PATIENCE)

    listeners, times = [asyncio.create_task(listen(client)) for client in clients], []
    for seat, move, at in islice(_taps(url, tokens), taps):
        await everyone_has(at)
        tapped = perf_counter()
        (await phones[seat].post("/api/move", json={"move": move, "at": at})).raise_for_status()
        await everyone_has(at + 1)
        times.append(1000 * (drawn - tapped))
    for listener in listeners:
        listener.cancel()
    return times


def _in_browsers(url: str, taps: int) -> list[float]:
    with chromium() as browser:
        phones = [Phone(browser, url, name) for name in _NAMES]
        screens, times = [*phones, Screen(browser, url)], []
        for screen in screens:
            screen.page.evaluate(_STOPWATCH)
        for seat, move, at in islice(_taps(url, [it.context.cookies()[0]["value"] for it in phones]), taps):
            phone = phones[seat]
            for screen in screens:
                screen.reaches(at)
            phone.page.evaluate("document.querySelector('[data-pick=\"view=game\"]').click()")
            if move.startswith("play"):
                phone.tap(phone.page.locator(f".hand [data-pick='card={move.split()[-1]}']"))
            phone.page.wait_for_timeout(_QUIET_MS)
            phone.page.locator(f".thumb [data-move^='{move.split()[0]}']:visible").dispatch_event("click")
            phone.page.wait_for_timeout(_QUIET_MS)  # Asking the pages now would slow them.
            for screen in screens:
                screen.reaches(at + 1)
            drawn = max(screen.page.evaluate("window.drawn || 0") for screen in screens)
            times.append(drawn - phone.page.evaluate("window.tapped"))
        return times


def _meets(target: int, label: str, play: Callable[[str], list[float]]) -> bool:
    with TemporaryDirectory() as folder, Host("league", *_NAMES, *_NIGHT, "--db", Path(folder, "db")) as host:
        times = play(host.url)
    usual, slow = median(times), quantiles(times, n=20)[-1]
    print(f"{label:18}{len(times)} taps. Median {usual:.0f} ms, 95% in {slow:.0f} ms (target {target})")
    return min(times) > 0 and slow <= target


def main() -> None:
    parser = argparse.ArgumentParser(description="From a tap to 13 screens.")
    parser.add_argument("taps", nargs="?", type=int, default=300, choices=range(20, 401), metavar="TAPS")
    parser.add_argument("--bare", action="store_true", help="leave out the Chromium pages")
    options = parser.parse_args()
    taps = options.taps
    met = _meets(
        BARE_TARGET_MS, "Bare connections", lambda url: asyncio.run(_over_bare_connections(url, taps))
    )
    if chromium_path() and not options.bare:
        met &= _meets(PAGES_TARGET_MS, "Chromium pages", lambda url: _in_browsers(url, taps // 3))
    sys.exit(not met)


if __name__ == "__main__":
    main()
