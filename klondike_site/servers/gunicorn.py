import ctypes
import platform
import resource
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.workers.base import Worker

from klondike_site.servers import IDLE_SECONDS, THREADS

# A worker keeps up to a thousand connections, and some systems start a process with room for 256.
OPEN_FILES = 4096
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # From glibc's malloc.h.


def run(
    application: WSGIApplication,
    listener: socket.socket,
    workers: int,
    on_ready: Callable[[], None],
) -> None:
    def on_worker_ready(worker: Worker) -> None:
        for its_listener in worker.sockets:
            _ignore_silent_connections(its_listener)
        if worker.age == workers:
            on_ready()

    options = {
        **_binding(listener),
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": IDLE_SECONDS,
        "graceful_timeout": 8,  # Container runtimes kill after ten seconds.
        "post_worker_init": on_worker_ready,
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
    _return_freed_memory()
    Server().run()


def _binding(listener: socket.socket) -> dict[str, object]:
    """Where Linux can deal connections out evenly, give each worker a socket of its own.

    On a shared socket one worker accepts most of them, and its players keep that connection.
    """
    if sys.platform != "linux":
        return {"bind": f"fd://{listener.detach()}"}
    with listener:
        host, port = listener.getsockname()[:2]
    return {"bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}", "reuse_port": True}


def _ignore_silent_connections(listener: socket.socket) -> None:
    """Browsers open spare connections and leave them silent. Each would tie up a thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 30)


def _return_freed_memory() -> None:
    """Left to itself, glibc keeps a heap for each thread, and a freed search table in each."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_ARENA_MAX, 1)
        libc.mallopt(M_MMAP_THRESHOLD, 512 * 1024)


def _allow_open_files() -> None:
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(OPEN_FILES, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
