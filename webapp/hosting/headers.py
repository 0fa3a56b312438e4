"""Adds the security headers to every reply."""

import re

from flask import Response, g, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_SANDBOX_POLICY = "default-src 'none'; script-src data: 'unsafe-eval'; worker-src data:"
"""Lets the workers that run a user's code load it from memory, and make no request at all."""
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


def _policy(response: Response) -> str:
    if response.mimetype == "image/svg+xml" and request.blueprint == "export":
        return _PICTURE_POLICY
    if request.endpoint == "runtimes.boot":
        return _SANDBOX_POLICY
    if nonce := g.get("nonce"):
        # For the submit page's import map, its editor's styles and the replay in its verdict.
        allowed = rf"\g<0> 'nonce-{nonce}'"
        policy = re.sub("(script|style)-src 'self'", allowed, _POLICY)
        # Chromium sets style attributes of its own when text replaces a selection in the editor.
        return f"{policy}; frame-src 'self'; style-src-attr 'unsafe-inline'"
    return _POLICY


def is_embed() -> bool:
    """Says whether the request is for an embed, even by an address that is cut short."""
    return request.path.startswith("/embed/")


def secure(response: Response) -> Response:
    policy = _policy(response)
    if not is_embed():
        policy += "; frame-ancestors 'none'"
        response.headers["X-Frame-Options"] = "DENY"
    response.headers["Content-Security-Policy"] = policy
    response.headers.update(_ALWAYS)
    if request.is_secure:
        response.headers.update(_OVER_HTTPS)
    # A redirect may name the request's Host. Only replies that never do are marked public.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
