"""Tells a page how far the server has got with one of its requests. This route is internal."""

from flask import Blueprint, Response, current_app, jsonify

from webapp.hosting.rates import visitor

blueprint = Blueprint("progress", __name__)


@blueprint.get("/progress/", defaults={"path": ""})
@blueprint.get("/progress/<path:path>")
def show(path: str) -> Response:
    """Describes the visitor's running request for a path, or says where that was redirected."""
    scheduler, asked = current_app.extensions["scheduler"], (visitor(), f"/{path}")
    task = scheduler.find(*asked)
    if not task:
        return jsonify(state="none", share=None, moved=scheduler.redirect_of(*asked))
    return jsonify(state="queued" if task.is_queued else "running", share=task.share)
