"""The app factory."""

from flask import Flask, Response, request
from flask_compress import Compress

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
    rules,
    share,
    static,
)

LARGEST_REQUEST = 1_000_000

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)


def create_app() -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=None)
    app.config.update(
        # The form limit alone does not cover URL-encoded bodies.
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
    )
    Compress(app)
    for view in (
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
        static,
        errors,
    ):
        app.register_blueprint(view.blueprint)
    app.add_url_rule("/healthz", view_func=_health)
    app.after_request(_secure)
    return app


def _health() -> Response:
    return Response("ok\n", mimetype="text/plain")


def _secure(response: Response) -> Response:
    policy = CONTENT_SECURITY_POLICY
    if response.mimetype == "image/svg+xml" and request.blueprint == export.blueprint.name:
        policy = "default-src 'none'; style-src 'unsafe-inline'"
    if request.blueprint != embed.blueprint.name:
        policy += "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
