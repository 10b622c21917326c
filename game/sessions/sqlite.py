"""Sessions in Django's own table."""

from datetime import datetime

from django.contrib.sessions.backends import db
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.utils import timezone

from game.sessions.base import GuardedSession

# Every move runs these two, and the ORM takes several times longer to write them than SQLite does
# to run them.
READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
SWAP = (
    "UPDATE django_session SET session_data = %s, expire_date = %s"
    " WHERE session_key = %s AND session_data = %s"
)
PURGE_BATCH = 50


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
        sessions = self.model.objects
        expired = sessions.filter(expire_date__lt=timezone.now()).values("pk")
        sessions.filter(pk__in=expired[:PURGE_BATCH]).delete()
        super().create()

    @classmethod
    def prepare(cls) -> None:
        call_command("migrate", verbosity=0)
        cls.clear_expired()
        connection.close()  # An SQLite connection must not cross a fork.


def _as_stored(moment: datetime) -> str | None:
    return connection.ops.adapt_datetimefield_value(moment)
