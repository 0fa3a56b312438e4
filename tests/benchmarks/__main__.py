"""Prints each figure beside its baseline from the same run. docs/performance.md has the method."""

import sys

from tests.benchmarks import (
    blind,
    browser,
    cost,
    crowd,
    engine,
    exports,
    first_board,
    frames,
    judge,
    limits,
    load,
    server,
    strength,
    submit,
    watching,
)

BENCHMARKS = {
    job.__name__: job
    for job in (
        browser.keys,
        browser.stalls,
        browser.drag,
        browser.jump,
        first_board.first,
        frames.frames,
        server.cold,
        server.size,
        engine.shark_timeline,
        engine.snake_timeline,
        browser.memory,
        limits.refusals,
        limits.tenfold,
        judge.check,
        judge.rate,
        judge.diff,
        submit.submit,
        submit.resubmit,
        strength.strength,
        blind.tuning,
        blind.held_back,
        watching.watch_time,
        watching.watch_tuning,
        watching.watch_held_back,
        exports.exports,
        exports.busy,
        load.load,
        cost.cost,
        cost.export_cost,
        crowd.crowd,
    )
}


def main(names):
    if not set(names) <= {*BENCHMARKS, *server.LARGEST}:
        sys.exit(
            f"Choose from: {' '.join(BENCHMARKS)}\nand, if not all: {' '.join(server.LARGEST)}"
        )
    if games := set(names) & set(server.LARGEST):
        for other in set(server.LARGEST) - games:
            del server.LARGEST[other]
        names = [name for name in names if name not in games]
    print("| what | measured | baseline | target | met |\n|---|---|---|---|---|")
    missed = False
    for name in names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            verdict = {True: "yes", False: "NO", None: "-"}[figure.met]
            cells = (figure.what, figure.measured, figure.baseline, figure.target, verdict)
            print(f"| {' | '.join(cells)} |", flush=True)
            missed |= figure.met is False
    return int(missed)


sys.exit(main(sys.argv[1:]))
