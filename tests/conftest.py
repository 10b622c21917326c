import pytest
from hypothesis import settings

from game.rules import Deal

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def stand_in(monkeypatch):
    """Makes any position a numbered deal's. Open it unchecked, since it may lack some cards."""

    def number_for(position, number=5):
        real = Deal.position
        monkeypatch.setattr(
            Deal, "position", lambda it: position if it.number == number else real(it)
        )
        return number

    return number_for
