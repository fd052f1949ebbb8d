"""What the room hears, and what keeps the host's machine awake."""

import re

import pytest
from playwright.sync_api import expect

from blm.table.roles import ROOM
from tests.tables import make, table_of
from tests.web.browsing import Screen

# Listens at the speakers, and notes when anything starts and every request for a wake lock.
WATCH = """
window.started = 0;
window.locks = [];
const { start } = AudioScheduledSourceNode.prototype, { connect } = AudioNode.prototype;
OscillatorNode.prototype.start = function (at) { started++; start.call(this, at); };
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) connect.call(this, (window.ear = new AnalyserNode(this.context)));
  return connect.call(this, to);
};
window.isLoud = () => {
  const wave = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(wave);
  return wave.some((it) => it > 0.05);
};
WakeLock.prototype.request = async (kind) => (locks.push(kind), (window.lock = { released: false }));
"""


def final():
    table = table_of("Ann", "Bob", mode="finals", hands={0: "hat-trick", 1: "great-save"}, series_wins=1)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return table


def watched(browser, url):
    screen = Screen(browser, "about:blank")
    screen.page.add_init_script(WATCH)
    screen.page.goto(url)
    return screen


def test_each_change_is_heard_once_and_an_undo_is_silent(serve):
    served, known = serve(final()), set()

    def heard(*moves):
        make(served.table, *moves)
        cues = dict(re.findall(r'data-key="(\S+)" data-sounds="(.*?)"', served.room.get("/").text))
        fresh = [cues[key] for key in cues if key not in known]
        known.update(cues)
        return fresh

    assert heard() == heard("play Ann hat-trick") == []
    assert heard("play Bob great-save") == ["save"]
    assert heard("roll 2 1") == ["dice horn"]
    assert heard("roll 2 1") == ["dice"]
    assert heard("undo") == []
    assert heard("roll 1 3") == ["dice horn"]
    assert heard("roll 1 3") == ["cup dice horn"]


def test_one_button_turns_the_sound_on_and_off(browser, serve):
    table = final()
    tv = watched(browser, serve(table).url)
    button = tv.page.get_by_role("button")

    def tones_after(*moves):
        make(table, *moves)
        tv.reaches(table.snapshot(ROOM).revision)
        return tv.page.evaluate("started")

    tv.page.evaluate("ear.context.suspend()")  # As a browser does that has not been tapped.
    expect(button).to_have_text("Turn sound on", use_inner_text=True)
    assert tones_after("play Ann hat-trick", "play Bob great-save") == 0
    button.click()
    expect(button).to_have_text("Turn sound off", use_inner_text=True)
    horn = tones_after("roll 2 1")
    tv.page.wait_for_function("() => isLoud()")
    assert tones_after("roll 2 1") == horn > 0
    assert tones_after("roll 2 1") > 2 * horn
    button.click()
    tv.page.reload()
    expect(button).to_have_text("Turn sound on", use_inner_text=True)
    assert tones_after("undo", "roll 2 1") == 0 and not tv.errors


@pytest.mark.parametrize("table", [None, table_of("Ann", "Bob")], ids=["lobby", "night"])
def test_the_shared_screen_and_the_hosts_page_keep_the_machine_awake(browser, serve, table):
    served = serve(table)
    for url in (served.url, served.hosts_link()):
        page = watched(browser, url).page
        page.locator("h1").click()
        assert page.evaluate("locks") == ["screen"]
        for event in ("visibilitychange", "click"):
            page.evaluate(f"lock.released = true; document.dispatchEvent(new Event('{event}'))")
        assert page.evaluate("locks") == ["screen"] * 3
