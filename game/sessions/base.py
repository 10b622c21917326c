"""The guard against lost updates that every session engine shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from django.contrib.sessions.backends.base import SessionBase

SessionData = dict[str, Any]


class GuardedSession(SessionBase, ABC):
    """A session that is written only if nobody else has written it since it was read."""

    @abstractmethod
    def read_stored(self) -> str | None:
        """The encoded session as the store has it now, or None if it is missing or expired."""

    @abstractmethod
    def swap_stored(self, expected: str, replacement: str) -> bool:
        """Atomically store `replacement` if the store still has `expected`, and say if it did."""

    def change(self, edit: Callable[[SessionData], SessionData]) -> None:
        """Store `edit(data)`, calling it again with newer data whenever another request wins.

        Data that comes back equal is not written, so looking never creates a session. `modified`
        stays false for an existing session, or Django's middleware would save it again unguarded.
        """
        self.accessed = True
        while (stored := self.read_stored()) is not None:
            data = self.decode(stored)
            edited = edit(data)
            if edited == data or self.swap_stored(stored, self.encode(edited)):
                return
        if edited := edit({}):
            # Nobody else knows a new session's key, so the middleware can create it safely.
            self.update(edited)
