"""At 360 by 640, in every phase and both languages: all can be read, reached, tapped and heard."""

import re

import pytest

from blm.core.phrases import Term
from blm.core.voice import Voice
from blm.table.roles import ROOM
from tests.tables import make, table_of
from tests.web.browsing import Phone
from tests.web.sight import seen_text, serious_faults, unreadable
from tests.web.tour import LONG_NAMES, tour

NIGHTS = {
    "manager": {"wins": 2, "series_wins": 1, "semi_wins": 1, "four_team": True, "side_by_side": True}
    | {"season_cards": True, "season_plus50": True, "prospects": True, "loss_cards": 1},
    "box": {"box": True, "wins": 2, "series_wins": 1},
    "final": {"mode": "finals", "series_wins": 1},
}
NOTATION = re.compile(r"\b[GDFA](?:[6-9]|10)r?\b|\b(?:[Tt]ype|[Tt]apez)\b|--")
_SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, summary, select, input, .tick")]
    .filter((it) => it.checkVisibility() && !it.matches(".tick input"))
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => `too small to tap: ${it.outerHTML.slice(0, 80)}`)"""


def faults_of(phone):
    page = phone.page
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    notation = NOTATION.findall(phone.text)
    return unreadable(page, scrolls=True, smallest=10) + page.evaluate(_SMALL_TARGETS) + notation


def each_view(phone):
    if phone.page.locator("[data-move-on]").is_visible():
        yield "result"
    for view in ("team", "league", "news", "game"):
        phone.open(view)
        yield view
    if (cards := phone.page.locator(".hand .card")).count() and cards.last.is_visible():
        cards.last.tap()
        yield "card"
        phone.open("team")
        phone.open("game")


@pytest.mark.parametrize(
    ("night", "lang"), [("manager", "en"), ("manager", "fr"), ("box", "fr"), ("final", "en")]
)
def test_every_view_of_every_phase(browser, serve, night, lang):
    names = (LONG_NAMES[5], LONG_NAMES[4], *LONG_NAMES[:3])[: 2 if night == "final" else 5]
    table = table_of(*names, **NIGHTS[night])
    url = serve(table).url
    # The first plays on to the Cup or near it, and the last is out early.
    phones = [Phone(browser, url, name, locale=lang).hurry() for name in (names[0], names[-1])]
    looked_at, asked_axe, faults = set(), set(), {}
    for moment in tour(table):
        view = table.view()
        for phone in phones:
            seat = view.names.index(phone.name)
            playing = view.game_of(seat) is not None
            if (sight := (view.phase, playing, "cards down" in moment)) in looked_at:
                continue
            looked_at.add(sight)
            phone.reaches(table.snapshot(ROOM).revision)
            for shown in each_view(phone):
                found = faults_of(phone)
                if (kind := (shown, playing, view.champion is None)) not in asked_axe:
                    asked_axe.add(kind)
                    found += serious_faults(phone.page)
                if playing and shown != "result":
                    seen = seen_text(phone.page)
                    found += [f"off screen: {it}" for it in view.game_of(seat).seats if names[it] not in seen]
                if found:
                    faults[moment, shown] = found
    assert faults == {}
    assert {playing for _, playing, _ in looked_at} == {True, False}
    assert not [error for phone in phones for error in phone.errors]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_joining_a_trade_an_offer_a_question_and_a_tie_break(browser, serve, lang):
    table = table_of(*LONG_NAMES, wins=2, hands={0: "penalty-kill rookie-mistake", 1: "shutout"})
    url, say = serve(table).url, Voice(lang)

    def check(phone):
        assert faults_of(phone) + serious_faults(phone.page) == []

    check(Phone(browser, url, locale=lang))
    first, second = (Phone(browser, url, name, locale=lang).hurry() for name in LONG_NAMES[:2])
    first.open("team")
    first.tap(LONG_NAMES[1])
    first.page.locator(".trade [data-key=cards] input").first.check()
    check(first)
    first.move(say("Send the offer"))
    second.tap(say("See the offer"))
    check(second)
    second.tap(say(Term("button", "Accept")))
    check(second)

    make(table, *(f'result "{LONG_NAMES[winner]}" 3 Bo 1' for winner in (0, 1, 2, 2)))
    first.reaches(table.snapshot(ROOM).revision)
    first.open("game")
    check(first)
    assert say("You must play a tie-break") in seen_text(first.page)
