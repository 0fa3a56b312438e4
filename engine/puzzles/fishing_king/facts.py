"""What a solution to Fishing King keeps in its variables."""

from collections.abc import Mapping

from engine.board.cells import Cell, Direction
from engine.puzzles.fishing_king.pool import Pool, Shark, lap_along
from engine.simulation.facts import Fact, Kind


def _with_sizes(pool: Pool, sizes: Mapping[Cell, int]) -> Pool:
    """Returns a pool whose sharks stand still on some cells, facing as those of their size do."""
    headings = {shark.size: pool.heading(index) for index, shark in enumerate(pool.sharks)}
    sharks, places = list[Shark](), bytearray()
    for size, cell in sorted((size, cell) for cell, size in sizes.items() if size):
        lap = lap_along(pool.shape, cell[0], True, 0)
        sharks.append(Shark(size, 0, lap, 0, headings.get(size, Direction.RIGHT), len(sharks) + 1))
        places.append(lap.places[cell, Direction.RIGHT])
    return pool._replace(sharks=sharks, places=bytes(places))


def _numbered(pool: Pool) -> dict[int, Cell]:
    return {shark.number: cell for shark, cell in zip(pool.sharks, pool.cells(), strict=True)}


FACTS = (
    Fact("sizes", Kind.GRID, Pool.sizes, _with_sizes),
    Fact("cells", Kind.POSITIONS, _numbered, form_of="sizes"),
    Fact(
        "caught", Kind.COUNTER, lambda it: it.caught, usual_names="ans|res|sum|total|score|caught"
    ),
)
