"""The shared screen tells a tie among three in its order."""

from playwright.sync_api import expect

from tests.season.test_roll_for_the_ice import LAST_GAME, TOLD, one_game_from_a_tie
from tests.tables import make
from tests.web.browsing import Screen

OPACITIES = """(at) => {
    document.getAnimations().forEach((it) => { it.pause(); it.currentTime = at; });
    const lines = [...document.querySelectorAll(".grand p")].filter((it) => it.offsetParent);
    return lines.map((it) => Number(getComputedStyle(it).opacity));
}"""


def test_the_rule_comes_first_then_the_dice_then_who_sits_out(browser, serve):
    served = serve(one_game_from_a_tie())
    page = Screen(browser, served.url, reduced_motion="no-preference").page
    page.clock.install(time=0)
    page.clock.pause_at(1)
    make(served.table, LAST_GAME)
    expect(page.locator("body")).to_have_attribute("data-moment", "before-a-tie")
    assert TOLD[1] not in page.locator("body").inner_text()
    page.clock.run_for(2100)
    expect(page.locator(".grand:visible p")).to_have_text(TOLD)
    assert [page.evaluate(OPACITIES, at) for at in (1000, 3700, 5000)] == [[1, 0, 0], [1, 1, 0], [1, 1, 1]]
