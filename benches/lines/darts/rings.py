import sys
from bisect import bisect_left

limits = []
for k in range(1, 11):
    radius = 20 * k
    limits.append(radius ** 2)


def points(x, y):
    dist = x * x + y * y
    ring = bisect_left(limits, dist)
    return 10 - ring


data = sys.stdin.buffer.read().split()
tests = int(data[0])
pos = 1
for case in range(1, tests + 1):
    n = int(data[pos])
    pos += 1
    total = 0
    for _ in range(n):
        x = int(data[pos])
        y = int(data[pos + 1])
        pos += 2
        total += points(x, y)
    print(f"#{case} {total}")
