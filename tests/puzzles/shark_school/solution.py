def show(grid):
    pass  # For a debug print.


def around(r, c):
    cells = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [room[y][x] for y, x in cells if 0 <= y < n and 0 <= x < n]


def score(r, c):
    return [0, 1, 10, 100, 1000][sum(who in likes[room[r][c]] for who in around(r, c))]


n = int(input())
lines = [list(map(int, input().split())) for _ in range(n * n)]
likes = {pupil: liked for pupil, *liked in lines}
room = [[0] * n for _ in range(n)]
seats, total = [(r, c) for r in range(n) for c in range(n)], 0
for pupil, *liked in lines:
    best = ()
    for r, c in seats:
        if not room[r][c]:
            beside = around(r, c)
            counts = sum(who in liked for who in beside), beside.count(0)
            if counts > best:
                best, y, x = counts, r, c
    room[y][x] = pupil
    show(room)
total += sum(score(r, c) for r, c in seats if room[r][c])
print(total)
