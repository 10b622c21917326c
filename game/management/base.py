"""What the commands that work through a file of deals have in common."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from game.management.deal_files import MAX_LINE_LENGTH, BadEntry, Entry, read_entries
from game.rules import DrawMode

Result = dict[str, Any]

_DJANGO_OPTIONS = {"--version", "--verbosity", "--settings", "--pythonpath", "--traceback"}


class PlainCommand(BaseCommand):
    """A command that needs no database, and whose help shows only its own options."""

    requires_system_checks = ()
    suppressed_base_arguments = _DJANGO_OPTIONS | {"--no-color", "--force-color"}


class DealFileCommand(PlainCommand):
    """Gives each entry of FILE to `examine`, and prints the results in order.

    A bad entry is reported, the rest are still examined, and the exit status is then 1.
    """

    def prepare(self) -> None:
        """Do any slow start-up, so that it is not charged to the first deal."""

    def examine(self, entry: Entry, options: dict[str, Any]) -> Result:
        """The result for one entry, as `--json` prints it."""
        raise NotImplementedError

    def describe(self, result: Result) -> str:
        """One result, for people."""
        raise NotImplementedError

    def summarise(self, results: list[Result]) -> str:
        """The last line for people, after two or more results. Their `moves` are not kept."""
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            help="deal numbers, deals or positions, one a line of at most "
            f"{MAX_LINE_LENGTH:,} characters; - is standard input",
        )
        parser.add_argument(
            "--draw", type=int, choices=(1, 3), required=True, help="cards turned at a time"
        )
        parser.add_argument("--json", action="store_true", help="print JSON Lines")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            results, bad = self._work_through(options)
        except BrokenPipeError:
            # The reader, such as `head`, has seen enough. Keep Python's last flush quiet too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        if len(results) > 1 and not options["json"]:
            self.stdout.write(self.summarise(results))
        if bad:
            raise CommandError(f"{bad} of {bad + len(results)} deals could not be read.")
        if not results:
            raise CommandError("There are no deals to read. Lines that start with # are comments.")

    def _work_through(self, options: dict[str, Any]) -> tuple[list[Result], int]:
        results: list[Result] = []
        bad = 0
        for entry in self._entries(options["file"], DrawMode(options["draw"])):
            if isinstance(entry, BadEntry):
                bad += 1
                with tqdm.external_write_mode():
                    self.stderr.write(f"Line {entry.line}: {entry.cause}")
                if options["json"]:
                    self._print(json.dumps({"line": entry.line, "error": entry.cause}))
                continue
            if not results:
                self.prepare()
            result = self.examine(entry, options)
            if options["json"]:
                number = {"deal": str(entry.number)} if entry.number else {}
                self._print(json.dumps({"line": entry.line, **number, **result}))
            else:
                name = f", deal {entry.number}" if entry.number else ""
                self._print(f"Line {entry.line}{name}: {self.describe(result)}")
            results.append({key: value for key, value in result.items() if key != "moves"})
        return results, bad

    def _entries(self, name: str, draw: DrawMode) -> Iterable[Entry | BadEntry]:
        """The entries of a file, with a progress bar if someone is watching and not typing."""
        with _opened(name) as file:
            watched = self.stderr.isatty() and not file.isatty()
            total = None
            if watched and name != "-" and file.seekable():
                with _opened(name) as again:
                    total = sum(1 for _ in read_entries(again, draw))
            entries = read_entries(file, draw)
            yield from tqdm(entries, total=total, unit="deal", leave=False, disable=not watched)

    def _print(self, text: str) -> None:
        with tqdm.external_write_mode():
            self.stdout.write(text)
            self.stdout.flush()


@contextmanager
def _opened(name: str) -> Iterator[BinaryIO]:
    try:
        if name == "-":
            yield sys.stdin.buffer
        else:
            with Path(name).open("rb") as file:
                yield file
    except OSError as error:
        hint = " To give a deal number, pipe it in and use - as FILE." if name.isdigit() else ""
        raise CommandError(f"Cannot read {name}: {error.strerror}.{hint}") from None
