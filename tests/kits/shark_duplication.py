from tests.inputs import HEAVY_SHARK
from tests.kits import Kit
from tests.strategies import shark_inputs

_SMELL = "smell[cell] = 2"
_EDITS = {
    "no-revisit": [("if not to:", "if not to or to in path:")],
    "double-count": [("(on_cell[to] if fresh else 0)", "on_cell[to]")],
    "visited-flag-cleared": [("if fresh:", "if True:")],
    "best-starts-at-zero": [("= -1, []", "= 0, []")],
    "start-cell-scores-zero": [("[], set()", "[], {shark}")],
    "eats-start-cell": [("set(best_path)", "{shark, *best_path}")],
    "offgrid-step-skipped": [("continue", "search(cell, path, score, depth + 1); continue")],
    "order-udlr": [("[2, 0, 6, 4]", "[2, 6, 0, 4]")],
    "tie-last": [("score > best", "score >= best")],
    "smell-whole-path": [("if on_cell[cell]:", "if True:")],
    "smell-1-round": [(_SMELL, "smell[cell] = 1")],
    "smell-3-rounds": [(_SMELL, "smell[cell] = 3")],
    "smell-forever": [(_SMELL, "smell[cell] = 1000")],
    "smell-accumulates": [(_SMELL, "smell[cell] += 2")],
    "clockwise": [("heading - turn", "heading + turn")],
    "stuck-vanishes": [("moved[cell, heading] += count", "pass")],
    "shark-and-row-col": [("to != shark", "to[0] != shark[0] and to[1] != shark[1]")],
    "shark-not-blocking": [(" and to != shark", "")],
    "shallow-copy": [("fish = swim(fish)", "copies = fish = swim(fish)")],
    "copies-before-shark": [
        ("fish = fish + copies", "pass"),
        ("= swim(fish)", "= swim(fish) + copies"),
    ],
}

KIT = Kit("shark.py", _EDITS, shark_inputs(), HEAVY_SHARK)
