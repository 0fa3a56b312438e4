"""The app factory."""

from flask import Flask, Response
from flask_compress import Compress

from webapp.views import (
    compare,
    errors,
    find,
    frames,
    home,
    player,
    preferences,
    prints,
    rules,
    static,
)

LARGEST_REQUEST = 1_000_000

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def create_app() -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=None)
    app.config.update(
        # The form limit alone does not cover URL-encoded bodies.
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
    )
    Compress(app)
    for view in (preferences, home, player, compare, frames, find, prints, rules, static, errors):
        app.register_blueprint(view.blueprint)
    app.add_url_rule("/healthz", view_func=_health)
    app.after_request(_secure)
    return app


def _health() -> Response:
    return Response("ok\n", mimetype="text/plain")


def _secure(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
