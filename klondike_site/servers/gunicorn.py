import resource
import socket
from collections.abc import Callable
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.workers.base import Worker

from klondike_site.servers import IDLE_SECONDS, THREADS

# A worker keeps up to a thousand connections, and some systems start a process with room for 256.
OPEN_FILES = 4096


def run(
    application: WSGIApplication,
    listener: socket.socket,
    workers: int,
    on_ready: Callable[[], None],
) -> None:
    def announce_first(worker: Worker) -> None:
        if worker.age == 1:
            on_ready()

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": IDLE_SECONDS,
        "graceful_timeout": 8,  # Container runtimes kill after ten seconds.
        "post_worker_init": announce_first,
        "forwarded_allow_ips": "",  # KLONDIKE_PROXIES decides whom to believe.
        "control_socket_disable": True,
        "loglevel": "warning",
        "proc_name": "klondike",
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return application

    _allow_open_files()
    Server().run()


def _allow_open_files() -> None:
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(OPEN_FILES, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
