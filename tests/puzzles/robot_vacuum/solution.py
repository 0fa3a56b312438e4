def show(grid):
    pass  # For a debug print.


n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
DR, DC = [-1, 0, 1, 0], [0, 1, 0, -1]
count, earlier = 0, []
while True:
    if room[r][c] == 0:
        room[r][c] = 2
        count += 1
        earlier.append((r, c))
    show(room)
    if any(room[r + DR[k]][c + DC[k]] == 0 for k in range(4)):
        d = (d + 3) % 4
        if room[r + DR[d]][c + DC[d]] == 0:
            r, c = r + DR[d], c + DC[d]
    elif room[r - DR[d]][c - DC[d]] == 1:
        break
    else:
        r, c = r - DR[d], c - DC[d]
print(count)
