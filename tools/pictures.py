"""Remake the README's pictures from the running program: make pictures. Needs Chromium."""

import html
import os
from collections.abc import Iterable
from itertools import count, groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser
from pyte.screens import Char

from blm.game.odds import win_chance
from blm.hosting.evening import Evening
from blm.night.view import View
from blm.store.archive import Archive
from blm.table.table import Table
from blm.web.server import Server
from tests.cli.newcomer import accept_the_defaults
from tests.cli.pty import Laptop
from tests.tables import play_sensibly, table_of
from tests.web.browsing import Phone, Screen, chromium

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_GMS = ("Ann", "Benoît", "Chloé", "Dan", "Eve", "Fred")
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
    """The same moment of a final, on the shared screen and on the phone of the coach to play."""
    table = next(filter(None, map(_night_at_its_height, count())))
    view, server = table.view(), Server("127.0.0.1", 0)
    folder = TemporaryDirectory()
    evening = Evening(Archive(Path(folder.name, "nights.db")))
    evening.serve(1, table)
    server.start(evening, "en")
    url = server.urls[0]
    phone = Phone(browser, url, view.names[view.turn])
    phone.page.locator("body:not(.busy)").wait_for()
    phone.page.screenshot(path=PICTURES / "phone.png")
    tv = Screen(browser, url, viewport={"width": 1316, "height": 740})
    tv.page.screenshot(path=PICTURES / "shared-screen.png")
    server.close()
    folder.cleanup()


def _night_at_its_height(seed: int) -> Table | None:
    table = table_of(*_GMS, seed=seed, season_cards=True, season_plus50=True, four_team=True, semi_wins=2)
    while not _worth_a_picture(view := table.view()):
        if view.champion is not None:
            return None
        play_sensibly(table)
    return table


def _worth_a_picture(view: View) -> bool:
    game, final = view.game, view.bracket.final
    if not (game and final and final.next_game > 2 and view.turn is not None):
        return False
    busy = bool(game.periods) and len(game.window.played) > 1
    return busy and view.cards[view.turn] > 2 and 0.2 < win_chance(game) < 0.8


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, chromium() as browser:
        os.environ.update(BLM_DB=str(Path(folder, "nights.db")), LANGUAGE="en")
        terminal(browser)
        pages(browser)


if __name__ == "__main__":
    main()
