"""Makes the file that an export job asks for."""

from engine import catalog
from webapp.export import animation, offline, pictures, rasters
from webapp.export.jobs import ExportJob
from webapp.replays import tokens
from webapp.replays.replay import Playable, uncached_replay
from webapp.replays.side_by_side import compare


def make(job: ExportJob) -> bytes:
    """Returns the content of the job's file."""
    puzzle = catalog.find(job.slug)
    assert puzzle
    replay = uncached_replay(puzzle, job.setup)
    playable: Playable = replay
    if job.mistake_ids:
        playable = compare(replay, tokens.split_mistakes(puzzle, job.mistake_ids))
    if job.format == "gif":
        return animation.gif(playable, job)
    if job.format == "html":
        return offline.html(replay, job)
    is_large = job.steps[1:] or job.size > rasters.WIDEST_WHOLE
    if job.format == "png" and is_large and not job.card:
        return rasters.strip(playable, job)
    if job.card:
        picture = pictures.card(playable, job)
    else:
        picture = pictures.svg(playable, job, pictures.panels(playable, job))
    return pictures.png(picture) if job.format == "png" else picture.encode()
