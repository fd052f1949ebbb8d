import pytest

from blm.bots import expert


@pytest.fixture
def hasty(monkeypatch):
    """An expert that thinks less, for tests of what it may do rather than of how well."""
    monkeypatch.setattr(expert, "WORK", 1_500)
