"""Makes the file that an order asks for."""

from collections.abc import Callable

from engine import catalog
from webapp.export import animation, offline, pictures
from webapp.export.orders import Order
from webapp.replays import passing_replay


def make(order: Order, tick: Callable[[], None] = lambda: None) -> bytes:
    """`tick` is called for each frame of a GIF or an HTML file."""
    puzzle = catalog.find(order.slug)
    assert puzzle
    replay = passing_replay(puzzle, order.setup)
    if order.format == "gif":
        return animation.gif(replay, order, tick)
    if order.format == "html":
        return offline.html(replay, order, tick).encode()
    if order.card:
        picture = pictures.card(replay, order)
    else:
        picture = pictures.svg(replay, order, pictures.panels(replay, order))
    return pictures.png(picture) if order.format == "png" else picture.encode()
