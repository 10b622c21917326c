"""The server's socket. We open it ourselves, to say plainly what is wrong when we cannot."""

import errno
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address

from django.core.management import CommandError

# The workers of a server that was killed keep its port for a moment.
PATIENCE_SECONDS = 4


def claim(host: str, port: int) -> socket.socket:
    """A socket bound to the address. Until `listen`, visitors are refused, not left waiting."""
    host = host.strip("[]")
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if sys.platform != "win32":  # There it would let two servers share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    deadline = time.monotonic() + PATIENCE_SECONDS
    with _explained(host, port):
        while True:
            try:
                listener.bind((host, port))
            except OSError as error:
                if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                    listener.close()
                    raise
                time.sleep(0.2)
            else:
                return listener


def listen(listener: socket.socket) -> None:
    with _explained(*listener.getsockname()[:2]):
        listener.listen()


def describe(listener: socket.socket) -> str:
    """Where to point a browser."""
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        return f"http://localhost:{port}/ and http://{socket.gethostname()}:{port}/"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"


@contextmanager
def _explained(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "Choose another with --port, or with PORT for make run."
            raise CommandError(f"Port {port} is already in use. {advice}") from error
        raise CommandError(f"Cannot listen on {host} port {port}: {error.strerror}.") from error
