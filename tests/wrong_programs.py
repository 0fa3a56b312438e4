"""For each known mistake, the edits that put it into a standalone program in tests/programs."""

from pathlib import Path

PROGRAMS = Path(__file__).with_name("programs")

_TRAIL = "body.discard(queue.popleft())"
_SMELL = "smell[cell] = 2"
_SNAKE = {
    "tail-first": [
        (
            "    if head in body:",
            f"    if head not in apples:\n        {_TRAIL}\n    if head in body:",
        ),
        (f"    else:\n        {_TRAIL}\n", ""),
    ],
    "apple-stays": [("apples.remove(head)", "pass")],
    "start-unmarked": [(", {head}", ", set()")],
    "tail-by-neighbour": [
        (
            _TRAIL,
            "body.discard(tail)\n"
            "        near = [(tail[0]+r, tail[1]+c) for r, c in ((1,0), (0,1), (0,-1), (-1,0))]\n"
            "        tail = next((cell for cell in near if cell in body), tail)",
        )
    ],
    "tail-follows-head": [
        (_TRAIL, "body.discard(tail); tail = (tail[0] + WAYS[way][0], tail[1] + WAYS[way][1])")
    ],
    "relative-times": [("turns[int(time)]", "turns[max(turns, default=0) + int(time)]")],
    "turn-early": [
        ("    if second in turns:", "    if False:"),
        (
            "second += 1",
            'second += 1; way = (way + {"D": 1, "L": 3}.get(turns.get(second), 0)) % 4',
        ),
    ],
    "turn-late": [("turns[int(time)]", "turns[int(time) + 1]")],
    "apple-zero-based": [("add((row, column))", "add((row + 1, column + 1))")],
    "apple-transposed": [("add((row, column))", "add((column, row))")],
    "count-survived": [("print(second)", "print(second - 1)")],
    "stop-at-last-turn": [("while True:", "while second < max(turns):")],
    "no-self-collision": [("if head in body:", "if False:")],
    "swap-ld": [('== "D"', '== "L"')],
    "never-grows": [("if head in apples:", "if False:")],
}
_SHARK = {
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
EDITS = _SNAKE | _SHARK


def edited(source, edits):
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def wrong_source(*ids):
    source = (PROGRAMS / ("snake.py" if ids[0] in _SNAKE else "shark.py")).read_text()
    return edited(source, [edit for id in ids for edit in EDITS[id]])
