import sys


def build_table():
    # table[d] is the score of a dart whose squared distance is d.
    table = []
    for points in range(10, 0, -1):
        radius = 20 * (11 - points)
        while len(table) <= radius * radius:
            table.append(points)
    return table


def main():
    table = build_table()
    limit = len(table)
    numbers = map(int, sys.stdin.buffer.read().split())
    tests = next(numbers)
    for test in range(1, tests + 1):
        count = next(numbers)
        total = 0
        for _ in range(count):
            x = next(numbers)
            y = next(numbers)
            squared = x * x + y * y
            if squared < limit:
                total += table[squared]
        print(f"#{test} {total}")


main()
