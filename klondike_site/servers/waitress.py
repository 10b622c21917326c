import socket
from collections.abc import Callable
from wsgiref.types import WSGIApplication

from waitress import create_server

from klondike_site.servers import IDLE_SECONDS, THREADS


def run(
    application: WSGIApplication,
    listener: socket.socket,
    workers: int,
    on_ready: Callable[[], None],
) -> None:
    """Waitress has one process, so it gets the threads of all the workers."""
    server = create_server(
        application,
        sockets=[listener],
        threads=THREADS * workers,
        channel_timeout=IDLE_SECONDS,
        connection_limit=500,
        max_request_body_size=1024 * 1024,  # It stores a whole body before the site can refuse it.
        clear_untrusted_proxy_headers=False,  # KLONDIKE_PROXIES decides whom to believe.
    )
    on_ready()
    server.run()
