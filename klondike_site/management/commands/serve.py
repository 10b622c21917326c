"""`klondike serve`: from nothing to a running production server."""

import gc
import os
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable
from importlib import import_module
from threading import Timer
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.core.servers.basehttp import get_internal_wsgi_application
from django.urls import get_resolver

from game import solver
from game.advice import hints
from klondike_site.servers import listening

if sys.platform == "win32":
    from klondike_site.servers.waitress import run
else:
    from klondike_site.servers.gunicorn import run

MOST_WORKERS_BY_DEFAULT = 4
SLOW_START_SECONDS = 3


class Command(BaseCommand):
    help = "Serve the site, with everything it needs prepared."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="the address to listen on; 0.0.0.0 lets other devices in (default: %(default)s)",
        )
        parser.add_argument(
            "--port",
            type=_between(0, 65535),
            default=8000,
            help="0 picks a free one (default: %(default)s)",
        )
        parser.add_argument(
            "--workers",
            type=_between(1, 256),
            default=min(os.cpu_count() or 1, MOST_WORKERS_BY_DEFAULT),
            help=f"processes to run (default: one a core, at most {MOST_WORKERS_BY_DEFAULT})",
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        # The port comes first, so that nobody waits for a compile only to hear that it is taken.
        listener = listening.claim(host, port)
        application = get_internal_wsgi_application()
        self._warm_up()
        listening.listen(listener)
        greeting = f"Klondike is ready at {listening.describe(listener)} (Ctrl+C stops it)"
        run(application, listener, workers, on_ready=lambda: self._say(greeting))

    def _warm_up(self) -> None:
        """Load everything before forking, so that workers share it and no player waits for it."""
        notice = "Compiling the solver. This takes a minute or so, the first time only."
        if_slow = Timer(SLOW_START_SECONDS, self._say, [notice])
        if_slow.start()
        try:
            solver.warm_up()
            hints.warm_up()
        finally:
            if_slow.cancel()
            if_slow.join()
        get_resolver().url_patterns  # noqa: B018 - reading it imports every view.
        try:
            import_module("weasyprint")
        except OSError:
            self._say("Pango is not installed, so there will be no PDFs. All the rest works.")
        gc.collect()
        gc.freeze()  # Or each worker's collector would touch, and so copy, the shared pages.

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"must be a number from {least} to {most}")
        return int(text)

    return parse
