"""The one place that reads and writes tables in the session."""

from collections.abc import Callable
from typing import cast

from django.http import HttpRequest

from game.sessions.base import GuardedSession, SessionData
from game.tables.stored import VERSION, Stored, actions_in, pack, unpack
from game.tables.table import Table

SESSION_KEY = f"tables.v{VERSION}"
MAX_TABLES = 20
MAX_ACTIONS = 10_000


class SessionTables:
    """A browser's tables by key, from the least to the most recently moved."""

    def __init__(self, request: HttpRequest) -> None:
        self._session = cast(GuardedSession, request.session)

    def get(self, key: str) -> Table | None:
        stored = self._session.get(SESSION_KEY, {}).get(key)
        return unpack(stored) if stored else None

    def moved(self) -> list[str]:
        """The keys of the tables that have been played on, most recent first."""
        tables = self._session.get(SESSION_KEY, {})
        return [key for key in reversed(tables) if tables[key]["rev"]]

    def change(self, key: str, edit: Callable[[Table | None], Table]) -> Table:
        """Store and return `edit(table)`. It runs again if another request saves first."""
        edited: Table

        def edit_session(data: SessionData) -> SessionData:
            nonlocal edited
            tables = dict(data.get(SESSION_KEY, {}))
            table = unpack(tables[key]) if key in tables else None
            edited = edit(table)
            if table and edited.rev != table.rev:
                del tables[key]
            tables[key] = pack(edited)
            _evict(tables, keep=key)
            return {**data, SESSION_KEY: tables}

        self._session.change(edit_session)
        return edited


def _evict(tables: dict[str, Stored], keep: str) -> None:
    actions = sum(map(actions_in, tables.values()))
    # A table that holds only a hint or a refusal goes before any game does.
    for key in sorted((key for key in tables if key != keep), key=lambda it: tables[it]["rev"] > 0):
        if len(tables) <= MAX_TABLES and actions <= MAX_ACTIONS:
            return
        actions -= actions_in(tables.pop(key))
