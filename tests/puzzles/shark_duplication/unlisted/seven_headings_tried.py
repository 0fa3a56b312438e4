# Bug: a fish tries only seven headings, so it stays put when just the eighth is open.
import sys

DR = (0, -1, -1, -1, 0, 1, 1, 1)
DC = (-1, -1, 0, 1, 1, 1, 0, -1)


def routes(row, col, left):
    if left == 0:
        yield []
        return
    for nr, nc in ((row - 1, col), (row, col - 1), (row + 1, col), (row, col + 1)):
        if 0 <= nr < 4 and 0 <= nc < 4:
            for rest in routes(nr, nc, left - 1):
                yield [nr * 4 + nc, *rest]


def main():  # noqa: C901 - kept as a contestant would write it
    count, rounds, *data = map(int, sys.stdin.read().split())
    fish = [[0] * 8 for _ in range(16)]
    for i in range(count):
        row, col, way = (value - 1 for value in data[3 * i : 3 * i + 3])
        fish[row * 4 + col][way] += 1
    shark = (data[-2] - 1) * 4 + data[-1] - 1
    until = [-1] * 16
    for now in range(rounds):
        moved = [[0] * 8 for _ in range(16)]
        for cell in range(16):
            for way in range(8):
                for spin in range(7):
                    new = (way - spin) % 8
                    row, col = cell // 4 + DR[new], cell % 4 + DC[new]
                    to = row * 4 + col
                    if 0 <= row < 4 and 0 <= col < 4 and to != shark and until[to] < now:
                        moved[to][new] += fish[cell][way]
                        break
                else:
                    moved[cell][way] += fish[cell][way]
        options = routes(shark // 4, shark % 4, 3)
        best = max(options, key=lambda path: sum(sum(moved[cell]) for cell in set(path)))
        for shark in best:
            if any(moved[shark]):
                moved[shark] = [0] * 8
                until[shark] = now + 2
        for cell in range(16):
            for way in range(8):
                fish[cell][way] += moved[cell][way]
    print(sum(map(sum, fish)))


main()
