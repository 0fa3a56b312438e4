"""Adds the security headers to every reply."""

from flask import Response, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    # An address holds someone's input, which other sites and a proxy's log should not get.
    "Referrer-Policy": "strict-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}
_OVER_HTTPS = {
    "Strict-Transport-Security": "max-age=31536000",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def secure(response: Response) -> Response:
    is_picture = response.mimetype == "image/svg+xml" and request.blueprint == "export"
    policy = _PICTURE_POLICY if is_picture else _POLICY
    if request.blueprint != "embed":
        policy += "; frame-ancestors 'none'"
        response.headers["X-Frame-Options"] = "DENY"
    response.headers["Content-Security-Policy"] = policy
    response.headers.update(_ALWAYS)
    if request.is_secure:
        response.headers.update(_OVER_HTTPS)
    # A redirect may name the request's Host. Only replies that never do are marked public.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
