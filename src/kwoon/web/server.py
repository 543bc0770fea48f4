"""Running the server on Uvicorn."""

import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from kwoon.web.garbage import collect_in_spare_time
from kwoon.web.limits import Limits


def configure(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop="kwoon.web.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        # No request is logged, so no log can hold a table's address or a token.
        access_log=False,
        log_level="warning",
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=Limits.socket_message,
        # Compression would cost each socket more memory than its table takes.
        ws_per_message_deflate=False,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve until interrupted."""
    allow_many_sockets()
    collect_in_spare_time()
    # The store's thread may wait this long for the GIL after each statement.
    sys.setswitchinterval(0.0002)
    configure(app).run([listener])


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1024 open files."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * Limits.sockets
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
