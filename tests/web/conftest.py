import os
from contextlib import ExitStack
from itertools import count

import httpx
import pytest

from blm.evening.evening import Evening
from blm.saves.archive import Archive
from blm.table.commands import Free
from blm.table.roles import HOST, ROOM
from blm.web.server import Server
from tests.web.browsing import chromium, chromium_path


class Served:
    """A table, or with None a lobby, on a real server on loopback, with a client for each role.

    The host has freed every vacant seat, so that a phone can take one that already holds cards.
    """

    def __init__(self, table, lang, saves, cleanup):
        self.evening, self._cleanup = Evening(Archive(saves)), cleanup
        if table:
            for seat in table.snapshot(ROOM).without_phones:
                table.submit(Free(seat), HOST)
            self.evening.serve(1, table)
        self.server = Server("127.0.0.1", 0)
        cleanup.callback(self.server.close)
        self.server.start(self.evening, lang, clock=None)
        self.url = self.server.urls[0]
        self.room = self.client()
        self._now = 0.0

    @property
    def table(self):
        return self.evening.night.table

    def let_pass(self, seconds):
        """No time passes at the table but by this."""
        self.table.tick(self._now)
        self._now += seconds
        self.table.tick(self._now)

    def hosts_link(self):
        return self.server.new_hosts_link()

    def host(self, **settings):
        client = self.client(**settings)
        client.get(self.hosts_link())
        return client

    def client(self, **settings):
        client = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=60, **settings)
        return self._cleanup.enter_context(client)

    def phone(self, name, **settings):
        client = self.client(**settings)
        client.post("/api/claim", json={"seat": self.table.view().names.index(name)}).raise_for_status()
        return client

    def joined(self, name, team=""):
        client = self.client()
        client.post("/api/lobby/join", json={"name": name, "team": team}).raise_for_status()
        return client

    def send(self, client, move, at=None):
        at = self.table.snapshot(ROOM).revision if at is None else at
        return client.post("/api/move", json={"move": move, "at": at})


@pytest.fixture
def serve(tmp_path):
    files = (tmp_path / f"served-{number}.db" for number in count())
    with ExitStack() as cleanup:
        yield lambda table=None, lang="en", saves=None: Served(table, lang, saves or next(files), cleanup)


@pytest.fixture(scope="module")
def shared_browser():
    if not chromium_path():
        (pytest.fail if os.environ.get("BLM_NEEDS_BROWSER") else pytest.skip)("Chromium is not installed.")
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(shared_browser):
    yield shared_browser
    for context in shared_browser.contexts:
        context.close()
