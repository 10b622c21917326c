"""The one folder the site writes to. Several processes may share it."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

LOCK_PATIENCE_SECONDS = 120


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Take turns with other processes. SQLite's lock works everywhere and dies with its holder."""
    with closing(sqlite3.connect(folder / "lock", timeout=LOCK_PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def kept_secret_key(folder: Path) -> str:
    """The folder's key, made on first use.

    It is empty if the folder cannot be used. That is for the server to complain about: the
    commands that only deal and solve need no key.
    """
    kept = folder / "secret-key"
    try:
        if not kept.exists():
            with locked(folder):
                if not kept.exists():
                    draft = kept.with_suffix(".draft")
                    draft.touch(mode=0o600)
                    draft.write_text(secrets.token_urlsafe(48))
                    draft.replace(kept)
        return kept.read_text().strip()
    except (OSError, sqlite3.Error):
        return ""
