"""What the room can see, in Chromium."""

import re

import esprima
import pytest
from playwright.sync_api import expect

from blm.core.limits import MAX_CARD_TEXT
from blm.core.short_names import short_names
from blm.night.moves import Rename
from blm.table.roles import HOST, ROOM
from tests.tables import make, table_of
from tests.web.browsing import Phone, Screen
from tests.web.sight import seen_text, serious_faults, unreadable
from tests.web.tour import LONG_NAMES, tour

HD, FULL_HD = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
MANAGER = {"season_cards": True, "season_plus50": True, "side_by_side": True}
SHORT_NAMES = short_names(LONG_NAMES)
SIX = ("Ann", "Bob", "Cy", "Dan", "Eve", "Fred")
FLEX_GAPS = """() => [...document.querySelectorAll("body *")].filter((element) => {
  const style = getComputedStyle(element);
  return style.display.includes("flex") && style.gap !== "normal";
}).map((element) => element.className)"""


class Television(Screen):
    """Its clock moves only when it is told to, so that a moment waits to be looked at."""

    def __init__(self, browser, served, viewport=HD):
        super().__init__(browser, "about:blank", viewport=viewport)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)
        self.page.goto(served.url)
        self.served = served

    def after(self, *moves, wait=0):
        make(self.served.table, *moves)
        self.reaches(self.served.table.snapshot(ROOM).revision)
        self.page.clock.run_for(wait)
        assert self.faults() == []
        return seen_text(self.page)

    def faults(self):
        smallest = self.page.viewport_size["height"] * 14 / 720
        return unreadable(self.page, smallest=smallest) + self.page.evaluate(FLEX_GAPS) + self.errors


@pytest.mark.parametrize(
    ("lang", "gms", "rules", "phases"),
    [
        (
            "fr",
            12,
            MANAGER | {"wins": 3, "four_team": True, "semi_wins": 1},
            "season tiebreak semifinals final",
        ),
        ("en", 9, {"box": True, "side_by_side": True, "wins": 2}, "season final"),
        ("en", 2, {"mode": "finals"}, "setup final"),
    ],
)
def test_every_phase_fits_at_both_sizes_with_no_small_text(browser, serve, lang, gms, rules, phases):
    table = table_of(*LONG_NAMES[-gms:], series_wins=1, **rules)
    tv, met = Screen(browser, serve(table, lang).url), set()
    for moment in tour(table):
        view = table.view()
        tv.page.reload()
        for size in (FULL_HD, HD):
            tv.page.set_viewport_size(size)
            tv.page.evaluate("dispatchEvent(new Event('resize'))")
            assert unreadable(tv.page, smallest=size["height"] * 14 / 720) == [], moment
        shown = seen_text(tv.page)
        playing = [seat for series in view.bracket.under_way for seat in series.seats]
        for seat in playing if view.bracket.series else view.seated:
            assert short_names(view.names)[seat] in shown, moment
        assert tv.page.evaluate(FLEX_GAPS) == [], moment
        if view.phase not in met or "6 on the ice" in moment:
            assert serious_faults(tv.page) == [], moment
        met.add(view.phase)
    assert met >= {*phases.split(), "over"} and not tv.errors


def start_the_round(table):
    while games := table.view().upcoming:
        make(table, "game {} {}".format(*(f'"{table.view().names[seat]}"' for seat in games[0])))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_six_games_are_all_in_view_and_a_round_is_no_paragraph(browser, serve, lang):
    table = table_of(*LONG_NAMES, side_by_side=True)
    for seat in range(12):
        table.claim(seat)
    tv = Television(browser, serve(table, lang))
    assert not any(name in tv.page.get_by_role("log").inner_text() for name in SHORT_NAMES)
    start_the_round(table)
    tv.after(
        *(f'roll "{LONG_NAMES[game.seats[0]]}" {at % 3 + 1} 2' for at, game in enumerate(table.view().live))
    )
    tiles = [" ".join(text.split()) for text in tv.page.locator(".tile").all_inner_texts()]
    assert len(tiles) == len(table.view().live) == 6
    for game in table.view().live:
        score = " ".join(
            f"{SHORT_NAMES[seat]} {goals}" for seat, goals in zip(game.seats, game.score, strict=True)
        )
        assert any(score in tile for tile in tiles)


def test_a_game_that_could_end_the_season_has_the_stage_and_the_others_stay_in_view(browser, serve):
    table = table_of(*SIX, box=True, side_by_side=True, wins=2)
    make(table, "result Ann 5 Bob 1", "game Cy Dan", "game Eve Fred")
    tv = Television(browser, serve(table))
    expect(tv.page.locator(".feature")).to_have_count(0)
    assert "A win for Ann ends the season" in tv.after("game Ann Bob")
    expect(tv.page.locator(".feature .called")).to_have_text(["Ann", "Bob"])
    expect(tv.page.locator(".tile .called")).to_have_text(["Cy", "Dan", "Eve", "Fred"])


def final(ann, bob, **rules):
    table = table_of("Ann", "Bob", mode="finals", hands={0: ann, 1: bob}, **rules)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return table


def test_a_big_card_and_a_save_each_have_their_moment_and_a_small_card_has_none(browser, serve):
    tv = Television(browser, serve(final("hat-trick breakaway", "great-save penalty-kill")))
    assert "Ann: +3 goals this period" in tv.after("play Ann hat-trick")
    assert "Bob cancels Hat trick, played by Ann" in tv.after("play Bob great-save")
    assert "Bob cancels Hat" not in tv.after(wait=4000)
    shown = tv.after("play Ann breakaway")
    assert "Ann: +2" not in shown and "Ann plays Breakaway" in shown
    tv.page.reload()
    assert "Bob cancels Hat" not in tv.after()


def test_the_deadline_a_tie_break_and_the_final_take_the_screen_and_give_it_back(browser, serve):
    tv = Television(browser, serve(table_of(*SIX[:4], wins=2, series_wins=1)))
    for moves, words in (
        (["result Ann 5 Dan 1"], "Trade deadline! No more deals"),
        (["result Bob 5 Dan 1", "result Cy 5 Dan 1", "result Ann 5 Dan 1"], "Tie-break Bob and Cy are level"),
        (["result Bob 5 Cy 1"], "Cup final Ann against Bob"),
    ):
        assert not tv.after(*moves).startswith(words)
        assert tv.after(wait=2100).startswith(words)
        assert "Scan to take your seat" in tv.after(wait=5000)
    shown = tv.after("result Bob 7 Ann 2")
    assert "Cup champion Bob" in shown and "Bob winner 7" in shown
    assert "Cup champion" not in tv.after("undo")


def test_every_live_card_is_shown_and_the_line_ups_follow_the_game(browser, serve):
    anns, bobs = (
        "injured-goalie breakaway hat-trick momentum pep-talk",
        "shutout comeback power-play odd-man-rush",
    )
    table = final(f"{anns} penalty-kill", bobs)
    tv = Television(browser, serve(table))
    turns = [
        f"play {gm} {card}"
        for pair in zip(anns.split(), bobs.split(), strict=False)
        for gm, card in zip(SIX, pair, strict=False)
    ]
    tv.after(*turns, "play Ann pep-talk")
    expect(tv.page.locator(".tables li")).to_have_count(9)
    shown = tv.after("pass Ann", "roll 2 1")
    assert "rolled 2" in shown and "Breakaway +2" in shown and "Chance to win if no more cards" in shown
    for seat, bench in enumerate(table.view().live[0].benches):
        assert bench.power != table.view().live[0].periods[0].situation.benches[seat].power
        assert f"power {bench.power}" in shown


def test_no_chance_is_shown_with_the_odds_off(browser, serve):
    assert "%" in Television(browser, serve(final("shutout", "comeback"))).after()
    assert "%" not in Television(browser, serve(final("shutout", "comeback", odds=False))).after()


def test_the_room_sees_prospects_and_the_tables_rulings(browser, serve):
    table = table_of(*SIX, prospects=True)
    tv = Television(browser, serve(table))
    assert f"MTL {' '.join(map(str, table.view().prospects[0]))}" in tv.after()
    assert "The table's ruling +2" in tv.after("game Ann Bob", "adjust Ann +2 goals")


def test_the_room_reads_the_longest_card_that_the_table_can_be_asked_to_settle(browser, serve, tmp_path):
    text = ("Swap seats and sing. " * 20)[: MAX_CARD_TEXT - 1] + "!"
    deck = tmp_path / "deck.toml"
    deck.write_text(f'[dare]\ncopies = 20\neffect = "manual"\ntext = "{text}"\n')
    tv = Television(browser, serve(final("dare", "dare", deck=str(deck))))
    assert text in tv.after("play Ann dare")
    tv.after("pass Bob", wait=4000)
    expect(tv.page.get_by_role("status")).to_contain_text(text)


def test_the_rooms_split_and_the_best_callers(browser, serve):
    table = table_of(*SIX, wins=2, series_wins=2)
    make(table, "result Bob 9 Cy 1", "result Ann 5 Dan 1", "result Ann 5 Dan 1")
    served = serve(table)
    cy = Phone(browser, served.url, "Cy")
    cy.move("Ann")
    expect(cy.page.locator(".ballot [aria-pressed=true]")).to_have_text("Ann")
    for name in ("Dan", "Eve"):
        served.send(served.phone(name), "call Bob", at=0).raise_for_status()
    tv = Television(browser, served)
    assert "Game 1: call it on your phone MTL 1 TOR 2" in tv.after()
    assert "Best callers BOS Cy 1 of 1 DET Dan 0 of 1" in tv.after("result Ann 5 Bob 3")


def test_the_widest_name_allowed_fits(browser, serve):
    table = final("hat-trick", "shutout")
    table.submit(Rename(0, "W" * 40), HOST)
    tv = Screen(browser, serve(table).url, viewport=HD)
    assert unreadable(tv.page) == []


def test_a_tie_among_twelve_gms_is_explained_for_as_long_as_it_lasts(browser, serve):
    table = table_of(*LONG_NAMES, wins=2, side_by_side=True, box=True)
    first, *others = (f'"{name}"' for name in LONG_NAMES)
    make(table, *(f"result {gm} 5 {other} 1" for gm, other in zip(others[:5], others[5:], strict=False)))
    make(table, *(f"result {first} {goals} {others[-1]} 1" for goals in (5, 6)))
    tv = Television(browser, serve(table))
    tie = " ".join(tv.page.locator(".tie").inner_text().split())
    assert tie in tv.after() and "level" in tie and all(name in tie for name in SHORT_NAMES[1:6])


def test_the_lobby_fits_with_twelve_long_names(browser, serve):
    served = serve(lang="fr")
    for name in LONG_NAMES:
        served.joined(name)
    tv = Television(browser, served)
    assert tv.faults() == [] and all(name in seen_text(tv.page) for name in SHORT_NAMES)


TOO_NEW = {
    "css": r"(?<![\w-])(inset|aspect-ratio|translate|scale|rotate) *:"
    r"|(margin|padding|inset|border)-(block|inline)"
    r"|:(has|is|where)\(|(?<![\w-])(min|max|clamp|color-mix|oklch)\(|\d[dsl]v[hw]|\dcq\w|@(layer|container)|&",
    "js": r"\.(at|replaceAll|replaceChildren|findLast|toSorted|toReversed|getAnimations|hasOwn)\("
    r"|structuredClone|Promise\.any|AbortSignal\.",
}


def too_new_for_chrome_76(kind, source):
    faults = [found[0] for found in re.finditer(TOO_NEW[kind], source)]
    if kind == "js":
        try:
            esprima.parseModule(source)  # It reads no syntax later than 2018's.
        except esprima.Error as error:
            faults.append(str(error))
    return faults


@pytest.mark.parametrize(
    "source",
    [
        *("js a?.b", "js a ?? b", "js a ||= b", "js a.at(-1)"),
        *(
            "css a { inset: 0 }",
            "css a:has(b) {}",
            "css a { top: min(1px, 1em) }",
            "css a { aspect-ratio: 1 }",
        ),
    ],
)
def test_what_is_too_new_is_noticed(source):
    assert too_new_for_chrome_76(*source.split(maxsplit=1))


@pytest.mark.parametrize("table", [None, table_of("Ann", "Bob")], ids=["lobby", "night"])
def test_all_that_the_shared_screen_loads_suits_chrome_76(serve, table):
    room = serve(table).room
    files = re.findall(r'"/static/(\w+\.(?:css|js))"', room.get("/").text)
    for name in files:
        source = room.get(f"/static/{name}").text
        files += re.findall(r'"\./(.*?)"', source)
        assert too_new_for_chrome_76(name.rpartition(".")[2], source) == [], name
    assert {"morph.js", "awake.js"} <= set(files)
