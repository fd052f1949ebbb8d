"""What a person can see of a page, and what axe-core makes of it. Each check gives a list of faults."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

_SIGHT = Path(__file__).with_name("sight.js").read_text(encoding="utf-8")


def unreadable(page, *, scrolls=False, smallest=0):
    """Text or pictures that are cut off, broken inside a word, printed over others, or under `smallest` px.

    With `scrolls`, what can be reached by scrolling down counts as seen. A TV has nobody to scroll it.
    """
    return page.evaluate(_SIGHT, {"scrolls": scrolls, "smallest": smallest})["faults"]


def seen_text(page):
    """The text that is whole and in view just now, with single spaces."""
    return " ".join(" ".join(page.evaluate(_SIGHT, {"scrolls": False, "smallest": 0})["seen"]).split())


def serious_faults(page):
    return [
        f"{fault['id']}: {node['html'][:120]}"
        for fault in Axe().run(page).response["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
