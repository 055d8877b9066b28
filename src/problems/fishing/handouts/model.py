# Fishing King.


def main():
    rows, cols, count = map(int, input().split())
    # A cell holds None, or a shark: (size, speed, is_vertical, place).
    sea = [[None] * (cols + 1) for _ in range(rows + 1)]
    for _ in range(count):
        row, col, speed, direction, size = map(int, input().split())
        is_vertical = direction <= 2
        # In a line of n cells, places 0 to n - 1 are the way there, and the rest are the way back.
        # Up and left are the way back.
        loop = 2 * ((rows if is_vertical else cols) - 1)
        place = (row if is_vertical else col) - 1
        if direction == 1 or direction == 4:
            place = (loop - place) % loop
        sea[row][col] = (size, speed, is_vertical, place)

    total = 0
    for fisherman in range(1, cols + 1):
        for row in range(1, rows + 1):
            if sea[row][fisherman]:
                total += sea[row][fisherman][0]
                sea[row][fisherman] = None
                break
        # The sharks swim into a second grid, so that none meets one that has not moved yet.
        moved = [[None] * (cols + 1) for _ in range(rows + 1)]
        for row in range(1, rows + 1):
            for col in range(1, cols + 1):
                if not sea[row][col]:
                    continue
                size, speed, is_vertical, place = sea[row][col]
                n = rows if is_vertical else cols
                loop = 2 * (n - 1)
                place = (place + speed) % loop
                cell = place + 1 if place < n else loop - place + 1
                new_row, new_col = (cell, col) if is_vertical else (row, cell)
                other = moved[new_row][new_col]
                if not other or size > other[0]:
                    moved[new_row][new_col] = (size, speed, is_vertical, place)
        sea = moved
    print(total)


main()
