from collections import deque

size = int(input())
apples = set()
for _ in range(int(input())):
    row, column = map(int, input().split())
    apples.add((row, column))
turns = {}
for _ in range(int(input())):
    time, side = input().split()
    turns[int(time)] = side

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
head = tail = (1, 1)
way = second = 0
queue, body = deque([head]), {head}
while True:
    second += 1
    head = (head[0] + WAYS[way][0], head[1] + WAYS[way][1])
    if not (1 <= head[0] <= size and 1 <= head[1] <= size):
        break
    if head in body:
        break
    queue.append(head)
    body.add(head)
    if head in apples:
        apples.remove(head)
    else:
        body.discard(queue.popleft())
    if second in turns:
        way = (way + (1 if turns[second] == "D" else -1)) % 4
print(second)
