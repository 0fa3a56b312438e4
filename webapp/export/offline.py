"""Exports a replay as one HTML file: the embedded player, with its scripts and frames inside."""

import base64
import gzip
import hashlib
import io
import json
from collections.abc import Iterator
from functools import cache
from itertools import islice

from markupsafe import Markup

from engine.progress import track
from webapp import assets
from webapp.drawing import frames
from webapp.drawing.rendering import environment
from webapp.export.jobs import ExportJob
from webapp.replays.replay import Replay

_CHUNK = 200
"""How many frames are compressed together, so that the page unpacks only what it shows."""
_ENTRY = "js/player/compact.js"
_STAND_INS = {"js/player/prefetcher.js": "js/offline/prefetcher.js"}


def html(replay: Replay, job: ExportJob) -> bytes:
    """Returns the HTML file for a job.

    Its scrubber counts frames, starting from the first step's number, so it shows the true step
    numbers unless steps are left out.
    """
    steps, display = job.steps, job.display
    opening = min(range(len(steps)), key=lambda at: abs(steps[at] - (job.opens_at or 0)))
    import_map = json.dumps({"imports": _modules()})
    sheets = assets.sheet_names([job.slug], assets.COMPACT_SHEETS)
    parts = (
        environment(display.language)
        .get_template("export/offline.html")
        .generate(
            replay.context(steps[opening]),
            display=display,
            theme=job.theme or "system",
            index=steps[0] + opening,
            span=(steps[0], steps[0] + len(steps) - 1),
            frame=frames.frame(replay, steps[opening], display),
            usual_speed=job.speed,
            chunks=_chunks(replay, job),
            chunk_size=_CHUNK,
            import_map=Markup(import_map),
            import_map_hash=_base64(hashlib.sha256(import_map.encode()).digest()),
            entry=_data("text/javascript", f'import "{_ENTRY}"'.encode()),
            htmx=_data("text/javascript", assets.content("vendor/htmx/htmx.min.js")),
            styles=_data(
                "text/css", b"".join(assets.content(f"css/{name}.css") for name in sheets)
            ),
        )
    )
    # Written as it comes, because the frames may take tens of megabytes.
    file = io.BytesIO()
    file.writelines(part.encode() for part in parts)
    return file.getvalue()


def _chunks(replay: Replay, job: ExportJob) -> Iterator[str]:
    steps = iter(track(job.steps, len(job.steps)))
    for _ in range(0, len(job.steps), _CHUNK):
        packed = io.BytesIO()
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as chunk:
            for number, index in enumerate(islice(steps, _CHUNK)):
                chunk.write(
                    b"\n" * bool(number) + frames.frame(replay, index, job.display).encode()
                )
        yield _base64(packed.getvalue())


@cache
def _modules() -> dict[str, str]:
    """Returns the player's scripts as data addresses, keyed by name, for an import map.

    Relative imports are rewritten to those names, because a module in a data address has no folder
    to import from.
    """
    modules: dict[str, str] = {}

    def add(name: str) -> str:
        if name not in modules:
            modules[name], file = "", _STAND_INS.get(name, name)
            source = assets.IMPORT.sub(
                lambda found: found[1] + add(assets.resolve(file, found[2])) + found[3],
                assets.content(file).decode(),
            )
            modules[name] = _data("text/javascript", source.encode())
        return name

    add(_ENTRY)
    return modules


def _data(media_type: str, content: bytes) -> str:
    return f"data:{media_type};charset=utf-8;base64,{_base64(content)}"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
