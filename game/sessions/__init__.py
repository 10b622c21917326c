"""Session engines that save by compare-and-swap, so parallel requests lose nothing."""

from django.conf import settings
from django.utils.module_loading import import_string

from game.sessions.base import GuardedSession


def store_class() -> type[GuardedSession]:
    """The engine that the settings name."""
    store: type[GuardedSession] = import_string(f"{settings.SESSION_ENGINE}.SessionStore")
    return store
