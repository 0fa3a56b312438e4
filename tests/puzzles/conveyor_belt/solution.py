def show(grid):
    pass  # For a debug print.


def load():
    if belt[0] > 0 and 0 not in robots:
        belt[0] -= 1
        robots.append(0)


n, k = map(int, input().split())
belt = list(map(int, input().split()))
robots, out, rounds = [], n - 1, 0
while belt.count(0) < k:
    rounds += 1
    belt.insert(0, belt.pop())
    robots = [(at + 1) % (2 * n) for at in robots]
    robots = [at for at in robots if at != out]  # It rode there.
    for i, at in enumerate(robots):
        ahead = (at + 1) % (2 * n)
        if belt[ahead] > 0 and ahead not in robots:
            belt[ahead] -= 1
            robots[i] = ahead
    robots = [at for at in robots if at != out]  # It walked there.
    load()
    show([belt[:n], belt[n:][::-1]])
print(rounds)
