"""The host's page, where two copies of a night or two spellings of a name meet."""

import pytest

from tests.saves.hosts import run
from tests.saves.test_copies import ANNS_CUP, SHORT, TO_BOB, champions, export
from tests.saves.test_people import night
from tests.web.test_lobby import order, refusal
from tests.web.test_past_nights import UPLOAD

IMPORT = "/api/host/nights/import"


@pytest.fixture
def corrected(tmp_path):
    """An export in which Bob has the Cup, of a night that Ann won in our file."""
    other = tmp_path / "other.db"
    run("league", "Ann", "Bob", *SHORT, "--db", other, moves=ANNS_CUP)
    run("import", other)
    run("resume", "--db", other, moves=[TO_BOB])
    return export(other)


def test_the_host_is_shown_both_outcomes_and_may_take_the_other_copy(serve, db, corrected):
    host, data = serve(saves=db).host(), corrected.read_bytes()
    asked = host.post(IMPORT, content=data, headers=UPLOAD).json()["question"]
    assert "Ann won the Cup" in asked and "Bob won the Cup" in asked and "--replace" not in asked
    assert f'data-upload-again="{IMPORT}?replace=1"' in asked and champions() == {1: "Ann"}
    host.post(f"{IMPORT}?replace=1", content=data, headers=UPLOAD)
    assert champions() == {2: "Bob"}
    order(host, "nights/restore", night=1)
    assert champions() == {1: "Ann"}


def test_the_night_on_the_table_is_neither_replaced_nor_swapped(serve, db, corrected):
    host, data = serve(saves=db).host(), corrected.read_bytes()
    order(host, "carry-on", night=1)
    assert host.post(f"{IMPORT}?replace=1", content=data, headers=UPLOAD).json()["error"] == "night-under-way"
    assert champions() == {1: "Ann"}
    run("import", corrected, "--replace")
    host = serve(saves=db).host()
    order(host, "carry-on", night=2)
    assert refusal(host, "host/nights/restore", night=1) == "night-under-way"


def test_past_nights_names_a_merged_winner_as_the_report_does(serve, db):
    night("Robert", "Ann")
    night("Bob", "Ann")
    served = serve(saves=db)
    order(served.host(), "nights/merge", old="Robert", new="Bob")
    assert "Robert" not in served.room.get("/nights").text
    assert "Bob wins the" in served.room.get("/nights/1").text


@pytest.mark.parametrize(("first", "second"), [("D'Arcy", "D’Arcy"), ("Chloé", "chloe")])
def test_a_lobby_refuses_a_second_spelling_of_a_name(serve, first, second):
    served = serve()
    assert served.client().post("/api/lobby/join", json={"name": first}).is_success
    assert refusal(served.client(), "lobby/join", name=second) == "name-looks-alike"


def test_in_a_browser_one_tap_takes_the_copy_that_was_just_chosen(serve, db, corrected, browser):
    served = serve(saves=db)
    context = browser.new_context(viewport={"width": 390, "height": 750})
    cookies = served.host().cookies.items()
    context.add_cookies([{"name": name, "value": value, "url": served.url} for name, value in cookies])
    page = context.new_page()
    page.goto(f"{served.url}nights")
    page.locator("input[type=file]").set_input_files(corrected)
    page.get_by_role("button", name="Take their copy").click()
    page.get_by_text("their copy is now night 2").wait_for()
    assert champions() == {2: "Bob"}
