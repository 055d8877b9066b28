import sys
from collections import deque


def read_cells(numbers):
    count = next(numbers)
    return {(next(numbers), next(numbers)) for _ in range(count)}


def main():
    numbers = map(int, sys.stdin.read().split())
    level = next(numbers)
    n = next(numbers)
    moves = next(numbers)
    walls = read_cells(numbers)
    apples = read_cells(numbers)
    head = (1, 1)
    body = deque([head])
    taken = {head}
    dr, dc = 0, 1
    while moves > 0:
        cell = ((head[0] + dr - 1) % n + 1, (head[1] + dc - 1) % n + 1)
        if cell in walls:
            dr, dc = dc, -dr
            continue
        # The head may enter the cell that the tail is leaving.
        if cell in taken and cell != body[0]:
            break
        if cell in apples:
            apples.remove(cell)
        else:
            taken.remove(body.popleft())
        head = cell
        body.append(head)
        taken.add(head)
        moves -= 1
    answer = list(head)
    if level >= 2:
        answer.append(len(body))
    if level == 3:
        answer.extend(body[0])
    print(*answer)


main()
