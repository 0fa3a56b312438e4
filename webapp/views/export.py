"""Serves a replay or a comparison as a GIF, PNG, SVG or HTML file."""

from flask import Blueprint, Response, request

from webapp.export import workers
from webapp.export.jobs import MEDIA_TYPES, BackwardsError, TooLongError, export_job
from webapp.web import addresses
from webapp.web.export_query import ExportQueryError, read_export_options
from webapp.web.pages import error_page, playable_named
from webapp.web.preferences import current_display, current_translations
from webapp.work.tasks import current_task

blueprint = Blueprint("export", __name__)


@blueprint.get("/export/<slug>/<token>.<any(gif,png,svg,html):format>")
@blueprint.get("/export/<slug>/<token>/<ids>.<any(gif,png,svg):format>")
def file(slug: str, token: str, format: str, ids: str | None = None) -> Response:
    playable = playable_named(slug, token, ids)
    try:
        job = export_job(playable, format, read_export_options(request.args), current_display())
    except (ExportQueryError, BackwardsError, TooLongError) as error:
        # Link back to the Share page, which offers ways to fix the request.
        query = {name: value for name, value in request.args.items() if name != "lang"}
        query |= {"no-captions": "1"} if query.pop("captions", "") == "0" else {}
        kind = "picture" if format in ("png", "svg") else format
        back = addresses.share(playable, query | {"kind": kind})
        return error_page(422, "export", cause=error.message(current_translations()), back=back)
    saved = "attachment" if format == "html" else "inline"
    headers = {
        "Content-Disposition": f'{saved}; filename="{job.file_name}"',
        "Cache-Control": "public, max-age=86400",
        "Vary": "Accept-Language, Cookie",
    }
    task = current_task()
    assert task
    return Response(workers.make(job, task), mimetype=MEDIA_TYPES[format], headers=headers)
