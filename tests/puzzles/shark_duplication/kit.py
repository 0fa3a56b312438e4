from tests.support.inputs import (
    HEAVY_SHARK,
    HUGE_SHARK,
    ONE_FISH,
    TIED_HUNT,
)
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import shark_inputs

_SMELL = "smell[cell] = 2"
_EDITS = {
    "no-revisit": [("if not to:", "if not to or to in path:")],
    "double-count": [("(on_cell[to] if fresh else 0)", "on_cell[to]")],
    "visited-flag-cleared": [("if fresh:", "if True:")],
    "best-starts-at-zero": [("= -1, []", "= 0, []")],
    "start-cell-scores-zero": [("[], set()", "[], {shark}")],
    "eats-start-cell": [("set(best_path)", "{shark, *best_path}")],
    "offgrid-step-skipped": [("continue", "search(cell, path, score, depth + 1); continue")],
    "eaten-fish-return": [
        ("fish = swim(fish)", "fish = swum = swim(fish)"),
        (
            "    fish = fish + copies",
            "    cells = {cell for cell, _ in copies}\n    fish = fish + copies",
        ),
        ("fish + copies", "(fish | Counter({g: swum[g] for g in swum if g[0] in cells})) + copies"),
    ],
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


def shoal(fish, rounds):
    lines = (f"{1 + at % 4} {1 + at // 4 % 4} {1 + at % 7}\n" for at in range(fish))
    return f"{fish} {rounds}\n{''.join(lines)}2 3\n"


KIT = Kit(
    inputs=shark_inputs(),
    largest=HEAVY_SHARK,
    answers={
        "3 1\n3 2 4\n3 4 7\n3 1 6\n1 4\n": "5",
        "8 3\n3 1 4\n3 4 2\n2 1 7\n1 3 1\n1 4 4\n1 1 1\n2 1 6\n3 3 8\n1 4\n": "31",
        "3 8\n1 3 7\n2 2 7\n3 3 1\n3 3\n": "57",
        "3 12\n3 2 4\n3 1 7\n1 4 8\n2 2\n": "677",
        "10 20\n2 1 3\n1 3 1\n3 3 5\n2 1 8\n1 2 4\n2 3 2\n4 2 6\n1 1 8\n1 3 3\n1 1 7\n2 1\n": (
            "128648"
        ),
    },
    edits=_EDITS,
    limits={
        "fish": Limit(shoal(100, 5), shoal(101, 5), shoal(9000, 5)),
        "rounds": Limit(shoal(100, 1000), shoal(1, 1001), shoal(1, 10**9)),
    },
    input_problems={
        "4 100\n1 2 6\n2 4 1\n3 3 3\n4 1 4\n2 2\n": "more than 1,000,000 fish after round 29",
    },
    tabs=[
        (ONE_FISH, "1", "These fish are recorded."),
        (ONE_FISH, "2", "(1, 2) ×1 edge edge shark to (2, 1)"),
        (TIED_HUNT, "8", "2 paths from (1, 3) catch 3."),
        (TIED_HUNT, "8", "223 comes before 343"),
        (ONE_FISH, "14", "(2, 1) Laid in round 1, so it disappears now."),
        (ONE_FISH, "4", "Laid in round 1; it bars fish until the end of round 3."),
        (
            ONE_FISH,
            "5",
            "These fish land, on the cells and with the headings that Cast recorded: (1, 2)",
        ),
        (HUGE_SHARK, "498&tab=cell&row=2&column=2", "91,860,845,317,973,590,148 fish"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/shark-duplication/1M1YwNDDgMlIwUjDlMlQwUTDnMlYwVDDiMlEw5gIA9b4d9301?step=8",
            "1004987780897992865318",
            "The shark goes up, left, left and eats 2 fish",
        ),
    ],
    frozen_tests="6637f7f43ae41b25",
    frozen_mistakes=(
        "no-revisit double-count visited-flag-cleared best-starts-at-zero "
        "start-cell-scores-zero eats-start-cell offgrid-step-skipped order-udlr tie-last "
        "smell-whole-path smell-1-round smell-3-rounds smell-forever smell-accumulates "
        "clockwise stuck-vanishes shark-and-row-col shark-not-blocking shallow-copy "
        "copies-before-shark eaten-fish-return"
    ),
    most_lines=5,
)
