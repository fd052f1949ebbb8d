"""The checks that the pages are held to can fail."""

import pytest

from tests.web.sight import seen_text, serious_faults, unreadable


@pytest.mark.parametrize(
    ("html", "on_a_tv", "scrolling"),
    [
        ("<p>Marie-Ève</p>", None, None),
        ('<p style="width: 3em; overflow-wrap: anywhere">Christopher</p>', "broken", "broken"),
        ('<p style="width: 3em; overflow: hidden">Christopher</p>', "cut off", "cut off"),
        ('<p style="height: 1em; overflow: hidden">One<br>Two</p>', "cut off", "cut off"),
        ('<p style="height: 1em; overflow: auto">One<br>Two</p>', "cut off", None),
        ('<p style="margin-top: 200vh">Below</p>', "cut off", None),
        ('<p>One</p><p style="margin-top: -2.1em">Two</p>', "overlap", None),
        ('<p style="font-size: 8px">Tiny</p>', "too small", "too small"),
    ],
)
def test_what_cannot_be_read_is_found(browser, html, on_a_tv, scrolling):
    page = browser.new_page()
    page.set_content(f"<!doctype html>{html}")
    for scrolls, fault in ((False, on_a_tv), (True, scrolling)):
        found = unreadable(page, scrolls=scrolls, smallest=12)
        assert [it.partition(":")[0] for it in found] == [fault] * bool(fault)


def test_hidden_text_is_not_seen_and_axe_finds_a_fault(browser):
    page = browser.new_page()
    page.set_content('<p>Here</p><p hidden>Not</p><p style="margin-top: 200vh">Below</p><button></button>')
    assert seen_text(page) == "Here"
    assert "button-name: <button></button>" in serious_faults(page)
