"""From a tap to every screen, with 12 phones and a shared screen: python -m benchmarks.phones [MOVES].

The real program serves a manager's night on loopback and saves each move. A move's time runs from its tap
until the last of the 13 screens has it. It is measured with bare connections, which is the server's
share, and again with 13 Chromium pages, which here share the server's cores as real phones do not.
Exits 1 if a move is lost or the server's share misses its target.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx

from tests.web.browsing import Phone, Screen, chromium, chromium_path
from tests.web.hosting import Host

TARGET_MS = 100
_NAMES = ["Ann", "Bob", "Cy", "Dan", "Eve", "Fred", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]
_NIGHT = ["--season-cards", "--season-plus50", "--four-team", "--wins", "20", "--seed", "1"]
_PATIENCE = 30
_STOPWATCH = """
addEventListener("click", () => (window.tapped = Date.now()), true);
addEventListener("drawn", () => requestAnimationFrame(() => (window.drawn = Date.now())));
"""


async def _over_bare_connections(url: str, moves: int) -> list[float]:
    clients = [httpx.AsyncClient(base_url=url, trust_env=False, timeout=_PATIENCE) for _ in range(13)]
    *phones, room = clients
    for seat, phone in enumerate(phones):
        await phone.post("/api/claim", json={"seat": seat})
    arrivals: list[asyncio.Queue[tuple[float, str]]] = [asyncio.Queue() for _ in clients]

    async def listen(client: httpx.AsyncClient, pages: asyncio.Queue[tuple[float, str]]) -> None:
        async with client.stream("GET", "/api/events" if client is room else "/api/events/phone") as stream:
            async for line in stream.aiter_lines():
                if line.startswith('data: "'):
                    pages.put_nowait((perf_counter(), line))

    async def everyone_has(revision: int) -> list[tuple[float, str]]:
        pages = [await asyncio.wait_for(queue.get(), _PATIENCE) for queue in arrivals]
        if not all(f'data-revision=\\"{revision}\\"' in page for _, page in pages):
            sys.exit(f"Move {revision} did not reach every screen.")
        return pages

    listeners = [asyncio.create_task(listen(*pair)) for pair in zip(clients, arrivals, strict=True)]
    pages, times = await everyone_has(0), []
    for revision in range(moves):
        phone, move = next(
            (phone, found[1])
            for phone, (_, page) in zip(phones, pages, strict=False)
            if (found := re.search(r'data-move=\\"((?:play|pass|roll|game)[^\\]*)', page))
        )
        tapped = perf_counter()
        (await phone.post("/api/move", json={"move": move, "at": revision})).raise_for_status()
        pages = await everyone_has(revision + 1)
        times.append(1000 * (max(arrived for arrived, _ in pages) - tapped))
    for listener in listeners:
        listener.cancel()
    return times


def _in_browsers(url: str, moves: int) -> list[float]:
    with chromium() as browser:
        phones = [Phone(browser, url, name) for name in _NAMES]
        screens = [*phones, Screen(browser, url)]
        for screen in screens:
            screen.page.evaluate(f"() => {{ {_STOPWATCH} }}")
        times = []
        for revision in range(1, moves + 1):
            phone, button = next((phone, button) for phone in phones if (button := phone.usual_button()))
            phone.tap(button)
            phone.page.wait_for_timeout(500)  # Asking the pages now would slow them.
            for screen in screens:
                screen.reaches(revision)
            drawn = max(screen.page.evaluate("window.drawn") for screen in screens)
            times.append(drawn - phone.page.evaluate("window.tapped"))
        return times


def _measure(label: str, play: Callable[[str], list[float]]) -> float:
    with TemporaryDirectory() as folder, Host("league", *_NAMES, *_NIGHT, "--db", Path(folder, "db")) as host:
        times = play(host.url)
    slow = quantiles(times, n=20)[-1]
    print(f"{label:18}{len(times)} moves, none lost. Median {median(times):.0f} ms, 95% in {slow:.0f} ms")
    return slow


def main() -> None:
    parser = argparse.ArgumentParser(description="From a tap to 13 screens.")
    parser.add_argument("moves", nargs="?", type=int, default=300, choices=range(20, 601), metavar="MOVES")
    moves = parser.parse_args().moves
    slow = _measure("Bare connections", lambda url: asyncio.run(_over_bare_connections(url, moves)))
    if chromium_path():
        _measure("Chromium pages", lambda url: _in_browsers(url, moves // 3))
    sys.exit(slow > TARGET_MS)


if __name__ == "__main__":
    main()
