"""The report and the records, as they look on a phone, on a laptop and in print."""

from datetime import date

import pytest

from blm.core.voice import Voice
from blm.night.outline import outline_of
from blm.reports import Format, StatsFormat, render, render_stats
from blm.reports.stats import Dated, totals_of
from blm.table.commands import WakeBots
from blm.table.roles import HOST
from tests.tables import table_of
from tests.web.browsing import PHONE

LONG = ["Arnold Schwarzenegger", "Christopher", "Elizabeth Thompson", "Wolfeschlegelsteinhausen", *"ABCDEFGH"]
# Every word that is split over two lines, or that lies outside its card, its cell or the screen.
UNREADABLE = """(within) => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (parent.closest(".unseen, desc") || !parent.closest(within)) continue;
    for (const word of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = [...range.getClientRects()];
      const frames = ["td", ".wide", ".card, .box", "body"].map((it) => parent.closest(it)).filter(Boolean);
      const right = Math.min(...frames.map((it) => it.getBoundingClientRect().right));
      if (pieces.length > 1 || pieces.some((it) => it.right > right + 1)) found.push(word[0]);
    }
  }
  return found;
}"""


@pytest.mark.parametrize(("names", "lang"), [(LONG, "en"), (LONG[:3] + LONG[-3:], "fr"), (LONG[-4:], "fr")])
def test_no_name_is_broken_or_cut_off(browser, names, lang):
    table = table_of(*(f"{name}*" for name in names), four_team=True, wins=3, season_plus50=True)
    table.submit(WakeBots(), HOST)
    night = outline_of(table.view())
    assert night.champion is not None
    people = night._replace(gms=tuple(gm._replace(bot=False) for gm in night.gms))
    totals = totals_of([Dated(1, date(2026, 11, 27), people)] * 3)
    page, laptop = browser.new_context(**PHONE).new_page(), browser.new_context().new_page()
    for html in (
        render(Format.HTML, table.record(), "Friday", Voice(lang)),
        render_stats(StatsFormat.HTML, totals, Voice(lang)),
    ):
        page.set_content(html)
        assert page.evaluate(UNREADABLE, "body") == []
        for media, width in (("screen", 1280), ("screen", 768), ("print", 718)):
            laptop.set_viewport_size({"width": width, "height": 800})
            laptop.emulate_media(media=media)
            laptop.set_content(html)
            assert laptop.evaluate(UNREADABLE, ".box") == [], (media, width)
