import os
from contextlib import ExitStack

import httpx
import pytest

from blm.web.server import Server
from tests.web.browsing import chromium, chromium_path


class Served:
    """A table on a real server on loopback, with a client for the room and one for each phone."""

    def __init__(self, table, lang, cleanup):
        self.table, self._cleanup = table, cleanup
        self.server = Server("127.0.0.1", 0)
        cleanup.callback(self.server.stop)
        self.server.start(table, lang)
        self.url = self.server.urls[0]
        self.room = self.client()

    def client(self, **settings):
        client = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=60, **settings)
        return self._cleanup.enter_context(client)

    def phone(self, name, **settings):
        client = self.client(**settings)
        client.post("/api/claim", json={"seat": self.table.view().names.index(name)}).raise_for_status()
        return client

    def send(self, client, move, at=None):
        at = self.table.snapshot().revision if at is None else at
        return client.post("/api/move", json={"move": move, "at": at})


@pytest.fixture
def serve():
    with ExitStack() as cleanup:
        yield lambda table, lang="en": Served(table, lang, cleanup)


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
