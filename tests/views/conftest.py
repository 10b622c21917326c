import pytest

from tests.pages import Tab


@pytest.fixture(autouse=True)
def _sessions(db):
    pass


@pytest.fixture
def tab(client):
    return Tab(client)


@pytest.fixture
def tab_at(client, stand_in):
    """Opens a table whose deal is any position."""

    return lambda position: Tab(client, stand_in(position), position.draw, level="random")
