"""The name and the arrow of each direction."""

from engine.board.cells import Direction
from webapp.wording.languages import N_

DIRECTION_NAMES = {
    Direction.UP: N_("up"),
    Direction.UP_RIGHT: N_("up-right"),
    Direction.RIGHT: N_("right"),
    Direction.DOWN_RIGHT: N_("down-right"),
    Direction.DOWN: N_("down"),
    Direction.DOWN_LEFT: N_("down-left"),
    Direction.LEFT: N_("left"),
    Direction.UP_LEFT: N_("up-left"),
}
# Without the selector, a phone would draw the diagonal ones as emoji.
ARROWS = {
    direction: arrow + "\N{VARIATION SELECTOR-15}"
    for direction, arrow in zip(Direction, "↑↗→↘↓↙←↖", strict=True)
}
