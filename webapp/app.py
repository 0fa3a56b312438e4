"""Builds the Flask app from its settings, request hooks and blueprints."""

from threading import Event
from typing import Any

from flask import Flask, Response
from flask_compress import Compress

from webapp.hosting import headers, logs
from webapp.hosting.dispatch import Dispatcher
from webapp.hosting.proxy import at_public_address
from webapp.hosting.rates import Rates
from webapp.replays.cache import ReplayCache
from webapp.settings import Settings, read_settings
from webapp.views import (
    compare,
    editor,
    embed,
    errors,
    export,
    find,
    frames,
    home,
    player,
    preferences,
    prints,
    progress,
    punctuation,
    puzzle_set,
    random_input,
    rules,
    runtimes,
    share,
    static,
    submit,
    watch,
)

LARGEST_REQUEST = 3_000_000


class _App(Flask):
    dispatcher: Dispatcher

    def log_exception(self, exc_info: Any) -> None:  # noqa: ANN401 - Flask's own signature
        logs.log_error(exc_info[1])

    def dispatch_request(self) -> Response:
        view = super().dispatch_request
        return self.dispatcher.run(lambda: self.make_response(view()))


def create_app(settings: Settings | None = None) -> Flask:
    """Builds the app with the given settings, or else with those of the environment.

    Raises `SettingError` if an environment variable has a value that is not allowed.
    """
    settings = settings or read_settings()
    app = _App(__name__, static_folder=None, template_folder=None)
    app.config.update(
        SETTINGS=settings,
        # The form limit alone does not cover URL-encoded bodies.
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
    )
    rates = Rates(settings)
    app.dispatcher = Dispatcher(rates)
    app.extensions["scheduler"] = app.dispatcher.scheduler
    app.extensions["replays"] = ReplayCache(settings, rates.charge)
    # Set while `serve` is fetching the browser's runtimes.
    app.extensions["fetching"] = Event()
    # Empty unless `check --open` is serving its own result.
    app.extensions["watched"] = {}
    app.wsgi_app = at_public_address(app.wsgi_app, settings)  # type: ignore[method-assign, assignment]
    app.before_request(logs.start_clock)
    app.before_request(rates.charge_route)
    # These hooks run in reverse order, so the log comes last and sees the compressed size.
    app.after_request(logs.log_request)
    app.after_request(headers.secure)
    Compress(app)
    for module in (
        punctuation,
        preferences,
        home,
        player,
        compare,
        frames,
        find,
        prints,
        editor,
        share,
        embed,
        export,
        rules,
        puzzle_set,
        submit,
        watch,
        runtimes,
        random_input,
        progress,
        static,
        errors,
    ):
        app.register_blueprint(module.blueprint)
    app.add_url_rule("/healthz", "health", _health)
    return app


def _health() -> Response:
    return Response("ok\n", mimetype="text/plain")
