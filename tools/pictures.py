"""Remake the README's pictures from the running program: make pictures. Needs Chromium."""

import html
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count, groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect
from pyte.screens import Char

from blm.evening.evening import Evening
from blm.game.odds import win_chance
from blm.night.view import View
from blm.saves.archive import Archive
from blm.table.commands import Free
from blm.table.roles import HOST
from blm.table.table import Table
from blm.web.server import Server
from tests.cli.newcomer import accept_the_defaults
from tests.cli.pty import Laptop
from tests.tables import table_of
from tests.web.browsing import Phone, Screen, chromium
from tests.web.tour import call_the_games, next_move

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_GMS = ("Ann", "Benoît", "Chloé", "Dan", "Eve", "Fred", "Gus", "Hana", "Inès", "Jo", "Kim", "Louis")
_TV = {"width": 1280, "height": 720}
_PALETTE = {"default": "dde4ee", "green": "5fd787", "cyan": "5fd7ff", "brown": "ffd24a", "magenta": "e08cf0"}


def terminal(browser: Browser) -> None:
    """The final against a bot, a card and a period in."""
    with Laptop("finals", "Ann", "--seed", 7, COLORTERM="truecolor") as laptop:
        accept_the_defaults(laptop)
        while not laptop.shows("play a card"):
            laptop.enter()
        laptop.enter("1")
        while not (laptop.shows("play a card") and laptop.shows("· period 2")):
            laptop.enter()
        cells = laptop.pyte_screen
        rows = ([cells.buffer[y][x] for x in range(cells.columns)] for y in range(cells.lines))
        text = "\n".join("".join(_span(*run) for run in groupby(row, _style)) for row in rows)
    page = browser.new_page()
    frame = "display:inline-block;margin:0;padding:14px;background:#10151f;font:15px/1.25 monospace"
    page.set_content(f'<pre style="{frame}">{text}</pre>')
    page.locator("pre").screenshot(path=PICTURES / "terminal.png")


def _style(cell: Char) -> str:
    paper = "" if cell.bg == "default" else f"background:#{_PALETTE.get(cell.bg, cell.bg)};"
    return f"{paper}color:#{_PALETTE.get(cell.fg, cell.fg)};font-weight:{'bold' if cell.bold else 'normal'}"


def _span(style: str, cells: Iterable[Char]) -> str:
    return f'<span style="{style}">{html.escape("".join(cell.data for cell in cells))}</span>'


def pages(browser: Browser) -> None:
    """One moment of a final, on the shared screen and on a coach's phone, and a round of six games."""
    table = _night_until(_final_at_its_height, _GMS[:6])
    view = table.view()
    coach = view.live[0].turn
    assert coach is not None
    table.submit(Free(coach), HOST)
    with _serving(table) as url:
        phone = Phone(browser, url, view.names[coach])
        phone.page.locator(".card.playable").first.dispatch_event("click")
        expect(phone.page.locator("[aria-disabled]:visible")).to_have_count(0)
        phone.page.screenshot(path=PICTURES / "phone.png")
        Screen(browser, url, viewport=_TV).page.screenshot(path=PICTURES / "shared-screen.png")
    with _serving(_night_until(_busy_round, _GMS)) as url:
        Screen(browser, url, viewport=_TV).page.screenshot(path=PICTURES / "six-games.png")


@contextmanager
def _serving(table: Table) -> Iterator[str]:
    with TemporaryDirectory() as folder, closing(Server("127.0.0.1", 0)) as server:
        evening = Evening(Archive(Path(folder, "nights.db")))
        evening.serve(1, table)
        server.start(evening, "en", clock=None)
        yield server.urls[0]


def _night_until(worth_a_picture: Callable[[View], bool], gms: Sequence[str]) -> Table:
    for seed in count():
        table = table_of(*gms, seed=seed, side_by_side=True, season_cards=True, season_plus50=True)
        for seat in range(len(gms)):
            table.claim(seat)
        for turn in count():
            call_the_games(table)
            if worth_a_picture(view := table.view()):
                return table
            if view.champion is not None:
                break
            table.submit(*next_move(table, turn))
    raise AssertionError


def _final_at_its_height(view: View) -> bool:
    game, final = next(iter(view.live), None), view.bracket.final
    if not (game and final and min(final.wins) > 1 and game.turn is not None):
        return False
    busy = bool(game.periods) and len(game.window.played) > 1
    return busy and view.cards[game.turn] > 2 and 0.2 < win_chance(game) < 0.8


def _busy_round(view: View) -> bool:
    begun = [game for game in view.live if game.periods]
    return view.round > 2 and len(begun) > 4 and sum(bool(game.window.played) for game in begun) > 1


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, chromium() as browser:
        os.environ.update(BLM_DB=str(Path(folder, "nights.db")), LANGUAGE="en")
        terminal(browser)
        pages(browser)


if __name__ == "__main__":
    main()
