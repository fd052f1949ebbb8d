import pytest

from blm.bots import card_search


@pytest.fixture
def hasty(monkeypatch):
    """An expert that thinks less, for tests of what it may do rather than of how well."""
    monkeypatch.setattr(card_search, "WORK", 1_500)
