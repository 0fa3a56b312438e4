"""A replay as a file."""

from flask import Blueprint, Response, request

from webapp import addresses
from webapp.export import workers
from webapp.export.orders import MEDIA_TYPES, BackwardsError, TooLongError, place_order
from webapp.views.pages import page, replay_named
from webapp.views.preferences import current_view, current_words
from webapp.views.wishes import WishError, read_wish

blueprint = Blueprint("export", __name__)

_RETRY_SECONDS = 10


@blueprint.get("/export/<slug>/<token>.<any(gif,png,svg,html):format>")
def file(slug: str, token: str, format: str) -> Response:
    replay = replay_named(slug, token)
    try:
        order = place_order(replay, format, read_wish(request.args), current_view())
    except (WishError, BackwardsError, TooLongError) as error:
        # The Share dialog, as a page, offers the ways to mend it.
        query = {name: value for name, value in request.args.items() if name != "lang"}
        kind = "picture" if format in ("png", "svg") else format
        back = addresses.share(replay, query | {"kind": kind})
        return page("error", 422, kind="export", cause=error.message(current_words()), back=back)
    saved = "attachment" if format == "html" else "inline"
    headers = {
        "Content-Disposition": f'{saved}; filename="{order.file_name}"',
        "Cache-Control": "public, max-age=86400",
        "Vary": "Accept-Language, Cookie",
    }
    return Response(workers.make(order), mimetype=MEDIA_TYPES[format], headers=headers)


@blueprint.errorhandler(workers.BusyError)
def _busy(_error: workers.BusyError) -> Response:
    response = page("error", 503, kind="busy")
    response.headers["Retry-After"] = str(_RETRY_SECONDS)
    return response
