"""Runs the app in waitress, with our error pages and a shutdown that finishes open requests."""

import logging
import socket
import sys
import threading
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask, ThreadedTaskDispatcher
from werkzeug.exceptions import default_exceptions

from webapp.export import workers
from webapp.settings import Settings

_GRACE_SECONDS = 20
_MOST_CONNECTIONS = 500
"""The connection limit. A browser opens six; on Windows, one process can watch 512 sockets."""


class Server:
    def __init__(self, app: Flask, listener: socket.socket, settings: Settings) -> None:
        self.stopping = threading.Event()
        self._sockets: dict[int, Any] = {}
        proxy: dict[str, Any] = {
            "trusted_proxy": settings.trusted_proxy,
            "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
        }
        server: Any = create_server(
            app,
            self._sockets,
            sockets=[listener],
            ident="gridreplay",
            _dispatcher=_ThreadForEachRequest(),
            # Keeps reading from a client during its request, and so notices when it leaves.
            channel_request_lookahead=1,
            connection_limit=_MOST_CONNECTIONS,
            channel_timeout=30,
            # Above the app's own limit, so that a browser finishes sending and reads the refusal.
            max_request_body_size=5 * app.config["MAX_CONTENT_LENGTH"],
            **(proxy if settings.trusted_proxy else {}),
        )
        server.channel_class = _channel_with_pages(app)
        self._waitress = server
        _allow_open_files(4 * _MOST_CONNECTIONS)

    def run(self) -> None:
        """Serves requests until `stopping` is set or Ctrl-C is pressed."""
        try:
            while not self.stopping.is_set():
                self._turn()
            # waitress's own `close` would also close the trigger that threads wake this loop with.
            wasyncore.dispatcher.close(self._waitress)
            deadline = time.monotonic() + _GRACE_SECONDS
            self._turn()
            while self._is_busy() and time.monotonic() < deadline:
                self._turn()
        finally:
            workers.stop()
            self._waitress.task_dispatcher.shutdown()

    def _turn(self) -> None:
        wasyncore.loop(timeout=0.2, map=self._sockets, use_poll=True, count=1)

    def _is_busy(self) -> bool:
        channels = self._waitress.active_channels.values()
        return any(each.request or each.requests or each.total_outbufs_len for each in channels)


class _ThreadForEachRequest(ThreadedTaskDispatcher):
    """Adds a thread when none is idle, so that only the app's scheduler makes a request wait.

    The limit on connections bounds their number.
    """

    def __init__(self) -> None:
        super().__init__()
        self._adding = threading.Lock()
        # A thread that is starting counts as busy, which waitress would log as a queue.
        self.queue_logger.setLevel(logging.ERROR)

    def add_task(self, task: Any) -> None:  # noqa: ANN401 - waitress's own signature
        with self._adding:
            if self.active_count + len(self.queue) >= len(self.threads):
                self.set_thread_count(min(len(self.threads) + 1, _MOST_CONNECTIONS))
            super().add_task(task)


def _channel_with_pages(app: Flask) -> type[HTTPChannel]:
    """Returns a channel class that sends our error pages when waitress refuses a request.

    waitress refuses some requests before the app sees them, and would answer in plain English text.
    """

    class ErrorPage(ErrorTask):
        def execute(self) -> None:
            refused: Any = self.request
            headers = {"Accept-Language": refused.headers.get("ACCEPT_LANGUAGE", "")}
            root = app.config["SETTINGS"].path_prefix
            environ = {"SCRIPT_NAME": root, "REMOTE_ADDR": self.channel.addr[0]}
            with app.test_request_context(headers=headers, environ_overrides=environ) as context:
                context.request.url_rule = None
                error = default_exceptions[refused.error.code]()
                page = app.process_response(app.make_response(app.handle_http_exception(error)))
            self.status = page.status
            self.response_headers = list(page.headers)
            self.set_close_on_finish()
            self.write(page.get_data())

    class Channel(HTTPChannel):
        error_task_class = ErrorPage

    return Channel


def _allow_open_files(count: int) -> None:
    """Raises the limit on open files to `count`, as far as the system allows.

    macOS starts a process with 256, which the browsers of one classroom would use up.
    """
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
