from collections import deque


def read_cells(numbers):
    cells = set()
    for _ in range(next(numbers, 0)):
        row = next(numbers)
        col = next(numbers)
        cells.add((row - 1, col - 1))
    return cells


def play(n, moves, walls, apples):
    snake = deque([(0, 0)])
    taken = {(0, 0)}
    dr, dc = 0, 1
    for _ in range(moves):
        r, c = snake[-1]
        while ((r + dr) % n, (c + dc) % n) in walls:
            dr, dc = dc, -dr
        head = ((r + dr) % n, (c + dc) % n)
        if head in taken and head != snake[0]:
            break
        if head in apples:
            apples.remove(head)
        else:
            taken.discard(snake.popleft())
        snake.append(head)
        taken.add(head)
    return snake


def main():
    with open("snake.in") as f:
        numbers = iter(map(int, f.read().split()))
    level = next(numbers)
    n = next(numbers)
    moves = next(numbers)
    walls = read_cells(numbers)
    apples = read_cells(numbers)
    snake = play(n, moves, walls, apples)
    answer = [snake[-1][0] + 1, snake[-1][1] + 1]
    if level >= 2:
        answer.append(len(snake))
    if level == 3:
        answer += [snake[0][0] + 1, snake[0][1] + 1]
    with open("snake.out", "w") as f:
        print(*answer, file=f)


main()
