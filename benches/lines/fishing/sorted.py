import sys


def bounce(place, velocity, limit):
    place += velocity
    while place < 1 or place > limit:
        if place < 1:
            place = 2 - place
        else:
            place = 2 * limit - place
        velocity = -velocity
    return place, velocity


def solve():
    rows, cols, count = map(int, sys.stdin.readline().split())
    sharks = []
    for _ in range(count):
        r, c, s, d, z = map(int, sys.stdin.readline().split())
        vr, vc = 0, 0
        if d <= 2:
            vr = s % (2 * rows - 2)
        else:
            vc = s % (2 * cols - 2)
        if d == 1 or d == 4:
            vr, vc = -vr, -vc
        sharks.append((z, r, c, vr, vc))
    sharks.sort(reverse=True)

    caught = 0
    for king in range(1, cols + 1):
        below = [shark for shark in sharks if shark[2] == king]
        if below:
            top = min(below, key=lambda shark: shark[1])
            caught += top[0]
            sharks.remove(top)
        taken = set()
        survivors = []
        for z, r, c, vr, vc in sharks:
            r, vr = bounce(r, vr, rows)
            c, vc = bounce(c, vc, cols)
            if (r, c) not in taken:
                taken.add((r, c))
                survivors.append((z, r, c, vr, vc))
        sharks = survivors
    print(caught)


solve()
