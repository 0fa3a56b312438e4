"""Makes the file that an export job asks for."""

from engine import catalog
from webapp.export import animation, offline, pictures, rasters
from webapp.export.jobs import ExportJob
from webapp.replays.replay import uncached_replay


def make(job: ExportJob) -> bytes:
    """Returns the content of the job's file."""
    puzzle = catalog.find(job.slug)
    assert puzzle
    replay = uncached_replay(puzzle, job.setup)
    if job.format == "gif":
        return animation.gif(replay, job)
    if job.format == "html":
        return offline.html(replay, job)
    is_large = job.steps[1:] or job.size > rasters.WIDEST_WHOLE
    if job.format == "png" and is_large and not job.card:
        return rasters.strip(replay, job)
    if job.card:
        picture = pictures.card(replay, job)
    else:
        picture = pictures.svg(replay, job, pictures.panels(replay, job))
    return pictures.png(picture) if job.format == "png" else picture.encode()
