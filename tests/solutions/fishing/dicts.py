import sys


def swim(pos, velocity, last):
    # Positions run from 0 to last; the way back is the second half of the period.
    pos = (pos + velocity) % (2 * last)
    if pos > last:
        return 2 * last - pos, -velocity
    return pos, velocity


def main():
    rows, cols, count = map(int, sys.stdin.readline().split())
    sharks = {}
    for _ in range(count):
        r, c, speed, direction, size = map(int, sys.stdin.readline().split())
        velocity = speed if direction in (2, 3) else -speed
        sharks[r - 1, c - 1] = (size, direction <= 2, velocity)
    total = 0
    for angler in range(cols):
        for r in range(rows):
            if (r, angler) in sharks:
                total += sharks.pop((r, angler))[0]
                break
        moved = {}
        for (r, c), (size, vertical, velocity) in sharks.items():
            if vertical:
                r, velocity = swim(r, velocity, rows - 1)
            else:
                c, velocity = swim(c, velocity, cols - 1)
            other = moved.get((r, c))
            if other is None or other[0] < size:
                moved[r, c] = (size, vertical, velocity)
        sharks = moved
    print(total)


main()
