import pytest

from game.rules import Deal
from tests.pages import Tab


@pytest.fixture(autouse=True)
def _sessions(db):
    pass


@pytest.fixture
def tab(client):
    return Tab(client)


@pytest.fixture
def tab_at(client, monkeypatch):
    """Opens a table whose deal is any position."""

    def open_tab(position):
        monkeypatch.setattr(Deal, "position", lambda deal: position)
        # Unchecked, so that no verdict on this stand-in is cached for the real deal.
        return Tab(client, 5, position.draw, level="random")

    return open_tab
