"""Settings as a host writes them: KLONDIKE_NAME=value. An empty value counts as none."""

import os

YES = {"1", "true", "yes", "on"}
NO = {"", "0", "false", "no", "off"}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str) -> bool:
    value = text(name).lower()
    if value not in YES | NO:
        raise SystemExit(f"{name} must be 1 or 0, not {value!r}.")
    return value in YES


def count(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise SystemExit(f"{name} must be a whole number, not {value!r}.")
    return int(value)
