"""Phones with no browser: each reads the buttons off its page, and sends what the page's script would."""

import html
import re
from typing import NamedTuple

_DEALINGS = ("draft", "spend")


class Page(NamedTuple):
    revision: int
    lines: list[str]
    """Of its buttons."""
    text: str

    def buttons(self, *verbs):
        return [line for line in self.lines if line.split()[0] in verbs]

    @property
    def dealings(self):
        return self.buttons(*_DEALINGS)


class Thumb:
    def __init__(self, served, name):
        self.name, self.client = name, served.phone(name)

    def look(self):
        return page_of(self.client, "/play")

    def send(self, line, page, **answer):
        return self.client.post("/api/move", json={"move": line, "at": page.revision, **answer})

    def tap(self, line, page=None):
        """Says yes to any question, and fails on any refusal."""
        page = page or self.look()
        assert line in page.lines, page.lines
        answer = self.send(line, page, ask=True)
        if answer.json().get("doubt"):
            answer = self.send(line, page, sure=True)
        assert answer.is_success, (self.name, line, answer.json()["message"])

    def get_ready(self):
        page = self.look()
        self.tap(page.buttons("ready")[0], page)


def page_of(client, path):
    source = client.get(path).text
    lines = [html.unescape(it) for it in re.findall(r'data-move="([^"]*)"', source)]
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", source)).split())
    return Page(int(re.search(r'data-revision="(\d+)"', source)[1]), list(dict.fromkeys(lines)), text)


def thumbs_at(served):
    """By seat, for every person."""
    view = served.table.view()
    return {seat: Thumb(served, view.names[seat]) for seat in view.people}
