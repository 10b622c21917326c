"""Sessions in Django's own table."""

from datetime import UTC, datetime

from django.contrib.sessions.backends import db
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.utils import timezone

from game.sessions.base import GuardedSession

# Each is one statement that commits itself. The ORM would open a transaction, and so hold SQLite's
# only write lock while its thread waits for the GIL.
READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
SWAP = (
    "UPDATE django_session SET session_data = %s, expire_date = %s"
    " WHERE session_key = %s AND session_data = %s"
)
INSERT = "INSERT INTO django_session (session_key, session_data, expire_date) VALUES (%s, %s, %s)"
PURGE = (
    "DELETE FROM django_session WHERE session_key IN"
    " (SELECT session_key FROM django_session WHERE expire_date < %s LIMIT 50)"
)


class SessionStore(GuardedSession, db.SessionStore):
    failure = DatabaseError

    def read_stored(self) -> str | None:
        with connection.cursor() as cursor:
            cursor.execute(READ, [self.session_key, _as_stored(timezone.now())])
            row = cursor.fetchone()
        return row[0] if row else None

    def swap_stored(self, expected: str, replacement: str) -> bool:
        expiry = _as_stored(self.get_expiry_date(expiry=None))
        with connection.cursor() as cursor:
            cursor.execute(SWAP, [replacement, expiry, self.session_key, expected])
            return bool(cursor.rowcount)

    def create(self) -> None:
        """Each new session clears out a few expired ones, so the table needs no cron job."""
        key = self._get_new_session_key()  # type: ignore[attr-defined]
        data = self.encode(self._get_session(no_load=True))  # type: ignore[attr-defined]
        with connection.cursor() as cursor:
            cursor.execute(PURGE, [_as_stored(timezone.now())])
            cursor.execute(INSERT, [key, data, _as_stored(self.get_expiry_date(expiry=None))])
        self._session_key = key
        self.modified = True

    @classmethod
    def prepare(cls) -> None:
        call_command("migrate", verbosity=0)
        cls.clear_expired()
        connection.close()  # An SQLite connection must not cross a fork.


def _as_stored(moment: datetime) -> str:
    return str(moment.astimezone(UTC).replace(tzinfo=None))
