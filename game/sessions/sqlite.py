"""Sessions in Django's own table."""

from django.contrib.sessions.backends import db
from django.utils import timezone

from game.sessions.base import GuardedSession


class SessionStore(GuardedSession, db.SessionStore):
    def read_stored(self) -> str | None:
        live = self.model.objects.filter(pk=self.session_key, expire_date__gt=timezone.now())
        return live.values_list("session_data", flat=True).first()

    def swap_stored(self, expected: str, replacement: str) -> bool:
        unchanged = self.model.objects.filter(pk=self.session_key, session_data=expected)
        expiry = self.get_expiry_date(expiry=None)
        return bool(unchanged.update(session_data=replacement, expire_date=expiry))
