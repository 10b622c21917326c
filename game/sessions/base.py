"""The guard against lost updates that every session engine shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from django.contrib.sessions.backends.base import SessionBase

SessionData = dict[str, Any]

# Every lost attempt is another request's success, so only a flood from one browser gets this far.
MAX_ATTEMPTS = 100


class Contended(Exception):
    """Other requests kept changing the session first. Nothing was written."""


class GuardedSession(SessionBase, ABC):
    """A session that is written only if nobody else has written it since it was read."""

    failure: ClassVar[type[Exception]]
    """What the store raises when it cannot answer."""

    @abstractmethod
    def read_stored(self) -> str | None:
        """The encoded session as the store has it now, or None if it is missing or expired."""

    @abstractmethod
    def swap_stored(self, expected: str, replacement: str) -> bool:
        """Atomically store `replacement` if the store still has `expected`, and say if it did."""

    @classmethod
    def ping(cls) -> None:
        """Raise `failure` unless the store answers."""
        cls("nobody's key").read_stored()

    @classmethod
    def prepare(cls) -> None:
        """Make the store ready for a server that is starting, or raise `failure`."""
        cls.ping()

    def change(self, edit: Callable[[SessionData], SessionData]) -> None:
        """Store `edit(data)`, calling it again with newer data whenever another request wins.

        Data that comes back equal is not written, so looking never creates a session. `modified`
        stays false for an existing session, or Django's middleware would save it again unguarded.
        """
        self.accessed = True
        for _ in range(MAX_ATTEMPTS):
            stored = self.read_stored() if self.session_key else None
            if stored is None:
                # Nobody else knows a new session's key, so the middleware can create it safely.
                if edited := edit(dict(self.items()) if self.modified else {}):
                    self._session_key = None
                    self._session_cache = edited
                    self.modified = True
                return
            data = self.decode(stored)
            edited = edit(data)
            if edited == data or self.swap_stored(stored, self.encode(edited)):
                self._session_cache = edited
                return
        raise Contended
