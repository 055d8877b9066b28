# Darts.
import sys


def main():
    read = sys.stdin.readline  # Quicker than input() for a million lines.
    # A dart scores p or more if x * x + y * y is at most limit[p]. No square root is needed.
    limit = [(20 * (11 - p)) ** 2 for p in range(11)]

    for test in range(1, int(read()) + 1):
        total = 0
        for _ in range(int(read())):
            x, y = map(int, read().split())
            squared = x * x + y * y
            points = 10
            while points > 0 and squared > limit[points]:
                points -= 1
            total += points
        print(f"#{test} {total}")


main()
