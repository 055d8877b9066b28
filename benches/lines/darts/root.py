import math
import sys

read = sys.stdin.readline


def score(x, y):
    distance = math.sqrt(x * x + y * y)
    if distance > 200:
        return 0
    ring = math.ceil(distance / 20)
    if ring == 0:
        ring = 1
    return 11 - ring


lines = []
for case in range(int(read())):
    darts = int(read())
    total = 0
    while darts > 0:
        x, y = map(int, read().split())
        total += score(x, y)
        darts -= 1
    lines.append("#" + str(case + 1) + " " + str(total))
print("\n".join(lines))
