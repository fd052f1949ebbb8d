import os
import signal

import pytest
from hypothesis import settings

from tests import process
from tests.saves import hosts

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Started as a background job, the suite ignores Ctrl-C, and so would every program that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

_LOOK_AND_LANGUAGE = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    """Every test saves to a file of its own, and speaks English unless it asks otherwise."""
    for variable in _LOOK_AND_LANGUAGE:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("BLM_DB", os.fspath(tmp_path / "nights.db"))
    return tmp_path / "nights.db"


def pytest_collection_modifyitems(items):
    """Mark the tests that `make quick` leaves out, by their fixtures and by what their file imports."""
    for item in items:
        names = vars(item.module).keys()
        if {"shared_browser", "iphones"} & set(item.fixturenames):
            item.add_marker(pytest.mark.browser)
        elif names & {"Laptop", "pexpect"}:
            item.add_marker(pytest.mark.terminal)
        elif names & {"BLM", "subprocess"} or _uses(item, process.blm) or _uses(item, hosts.Host):
            item.add_marker(pytest.mark.process)


def _uses(item, helper):
    return vars(item.module).get(helper.__name__) is helper
