"""Hypothesis strategies that draw legal inputs, as text, for the property tests."""

from hypothesis import strategies as st

from engine.puzzles.shark_duplication import SHARK_DUPLICATION
from engine.puzzles.snake import SNAKE


def as_text(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def grids(rows, columns, values):
    return st.lists(
        st.lists(values, min_size=columns, max_size=columns), min_size=rows, max_size=rows
    )


@st.composite
def snake_inputs(draw):
    """Draws a game that steers clear of the walls; random turns would end most within seconds."""
    size = draw(st.integers(2, 12))
    cells = st.tuples(st.integers(1, size), st.integers(1, size)).filter(lambda at: at != (1, 1))
    apples = draw(st.lists(cells, unique=True, max_size=min(size * size - 1, 30)))
    place, heading, second, turns = 1 + 1j, 1j, 0, []

    def room(way):
        ahead = (place + way * distance for distance in range(1, size))
        return sum(1 <= at.real <= size and 1 <= at.imag <= size for at in ahead)

    for _ in range(draw(st.integers(1, 60))):
        distance = draw(st.integers(1, room(heading)))
        place, second = place + heading * distance, second + distance
        sides = {"L": heading * 1j, "D": heading * -1j}
        side = draw(st.sampled_from([side for side, way in sides.items() if room(way)]))
        heading = sides[side]
        turns.append((second, side))
    return as_text([[size], [len(apples)], *apples, [len(turns)], *turns])


@st.composite
def shark_inputs(draw, most_rounds=8):
    side = st.integers(1, 4)
    fish = draw(st.lists(st.tuples(side, side, st.integers(1, 8)), min_size=1, max_size=10))
    rounds = draw(st.integers(1, most_rounds))
    return as_text([(len(fish), rounds), *fish, (draw(side), draw(side))])


puzzles_with_inputs = st.one_of(
    st.tuples(st.just(SNAKE), snake_inputs()),
    st.tuples(st.just(SHARK_DUPLICATION), shark_inputs(most_rounds=100)),
)
