def main():
    with open("snake.in") as f:
        numbers = iter([int(word) for word in f.read().split()])
    level = next(numbers)
    n = next(numbers)
    moves = next(numbers)

    def cells():
        found = set()
        for _ in range(next(numbers)):
            r = next(numbers) - 1
            c = next(numbers) - 1
            found.add(r * n + c)
        return found

    walls = cells()
    apples = cells()
    last_visit = {0: 0}
    history = [0]
    row, col = 0, 0
    down, right = 0, 1
    length = 1
    for time in range(1, moves + 1):
        while (row + down) % n * n + (col + right) % n in walls:
            down, right = right, -down
        row = (row + down) % n
        col = (col + right) % n
        cell = row * n + col
        if cell in last_visit and time - last_visit[cell] < length:
            break
        if cell in apples:
            apples.remove(cell)
            length += 1
        last_visit[cell] = time
        history.append(cell)

    head = history[-1]
    tail = history[-length]
    answer = [head // n + 1, head % n + 1]
    if level > 1:
        answer.append(length)
    if level > 2:
        answer += [tail // n + 1, tail % n + 1]
    with open("snake.out", "w") as f:
        print(*answer, file=f)


main()
