import sys
input = sys.stdin.readline


def bounce(pos, step, speed, length):
    pos += step * (speed % (2 * length - 2))
    while pos < 1 or pos > length:
        if pos < 1:
            pos = 2 - pos
        else:
            pos = 2 * length - pos
        step = -step
    return pos, step


def move_all(sharks):
    moved = {}
    for (r, c), (size, speed, dr, dc) in sharks.items():
        if dr != 0:
            r, dr = bounce(r, dr, speed, R)
        else:
            c, dc = bounce(c, dc, speed, C)
        if (r, c) not in moved or moved[r, c][0] < size:
            moved[r, c] = (size, speed, dr, dc)
    return moved


def fish(sharks, col):
    for row in range(1, R + 1):
        if (row, col) in sharks:
            return sharks.pop((row, col))[0]
    return 0


DIRS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
R, C, M = map(int, input().split())
sharks = {}
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sharks[r, c] = (z, s) + DIRS[d]

caught = 0
for col in range(1, C + 1):
    caught += fish(sharks, col)
    sharks = move_all(sharks)
print(caught)
