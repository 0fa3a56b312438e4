"""Runs each view as a task of the scheduler. docs/architecture.md explains the design."""

import hashlib
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import Response, request

from webapp.hosting.rates import Rates, is_costly, visitor
from webapp.work.errors import BusyError
from webapp.work.sharing import SharedWork
from webapp.work.tasks import Scheduler, Task
from webapp.work.turns import Kind

RETRY_SECONDS = 2
_NEVER_WAITING = ("health", "progress.show", "static.file", "static.styles", "runtimes.package")
_HEADERS_THAT_MATTER = ("Host", "Accept-Language", "Cookie", "HX-Request")
_BRAKE_SECONDS = 0.25
"""How long a refusal is held back from a visitor who did not wait after the last one."""


class Dispatcher:
    def __init__(self, rates: Rates) -> None:
        self.scheduler = Scheduler()
        self._rates = rates
        self._replies = SharedWork[Response]()
        self._refused: dict[str, float] = {}

    def run(self, view: Callable[[], Response]) -> Response:
        if not request.endpoint or request.endpoint in _NEVER_WAITING:
            return view()
        has_left = request.environ.get("waitress.client_disconnected", lambda: False)
        task = Task(self.scheduler, visitor(), request.path, has_left, self._rates.check_work)
        token = (request.view_args or {}).get("token")
        kind = Kind.FRAMES if request.endpoint == "frames.window" else Kind.PLAYBACK
        try:
            with task.running(token, Kind.WORK if is_costly() else kind):
                reply = self._shared(view) if is_costly() and not _is_random() else view()
        except BusyError:
            self._brake(task.visitor)
            raise
        finally:
            self._rates.count_work(task.work_seconds)
        if reply.location:
            target = urlsplit(reply.location).path.removeprefix(request.script_root)
            self.scheduler.note_redirect(task.visitor, task.path, target)
        return reply

    def _shared(self, view: Callable[[], Response]) -> Response:
        reply = self._replies.get(_identity(), view)
        # A copy, because each request's hooks add their own headers and compression.
        return Response(reply.get_data(), reply.status, reply.headers.copy())

    def _brake(self, visitor: str) -> None:
        """Slows a client that asks again at once, as even a refusal takes time to send."""
        now = time.monotonic()
        recent = {
            who: when for who, when in list(self._refused.items()) if now < when + RETRY_SECONDS
        }
        self._refused = recent | {visitor: now}
        if visitor in recent:
            time.sleep(_BRAKE_SECONDS)


def _is_random() -> bool:
    return request.blueprint == "random_input" or request.form.get("action") == "random"


def _identity() -> bytes:
    """Returns a hash that two requests share only if they must get the same reply."""
    files = [(name, each.filename, each.stream.read()) for name, each in request.files.items()]
    for each in request.files.values():
        each.stream.seek(0)
    headers = [request.headers.get(name) for name in _HEADERS_THAT_MATTER]
    sent = [*request.form.items(multi=True)], files, request.get_data(), request.mimetype
    return hashlib.sha256(repr((request.method, request.url, headers, sent)).encode()).digest()
