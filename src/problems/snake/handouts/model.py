# Snake. For a judge that wants snake.in and snake.out, add these lines before you read:
#   sys.stdin = open("snake.in")
#   sys.stdout = open("snake.out", "w")
import sys

EMPTY, WALL, APPLE, BODY = 0, 1, 2, 3
# The statement does not say whether the head may enter the cell that the tail is leaving.
TAIL_BLOCKS = False
# Right, down, left, up: adding 1 to the index turns right.
dRow = [0, 1, 0, -1]
dCol = [1, 0, -1, 0]


def read_cells(numbers, board, what):
    count = next(numbers)
    for _ in range(count):
        row, col = next(numbers), next(numbers)
        board[row][col] = what
    return count


def main():
    numbers = map(int, sys.stdin.read().split())
    level, n, m = next(numbers), next(numbers), next(numbers)
    board = [[EMPTY] * (n + 1) for _ in range(n + 1)]
    read_cells(numbers, board, WALL)
    capacity = read_cells(numbers, board, APPLE) + 2

    # The body, from index tail to index head. After the last index comes 0 again.
    bodyRow, bodyCol = [0] * capacity, [0] * capacity
    way, head, tail, length, moves = 0, 0, 0, 1, 0
    bodyRow[0] = bodyCol[0] = 1
    board[1][1] = BODY
    while moves < m:
        # The % moves a cell that is off the board to the opposite side.
        row = (bodyRow[head] - 1 + dRow[way]) % n + 1
        col = (bodyCol[head] - 1 + dCol[way]) % n + 1
        if board[row][col] == WALL:
            way = (way + 1) % 4
            continue  # A turn does not count as a move.
        if board[row][col] == BODY:
            if TAIL_BLOCKS or (row, col) != (bodyRow[tail], bodyCol[tail]):
                break
        if board[row][col] == APPLE:
            length += 1
        else:
            board[bodyRow[tail]][bodyCol[tail]] = EMPTY
            tail = (tail + 1) % capacity
        head = (head + 1) % capacity
        bodyRow[head], bodyCol[head] = row, col
        board[row][col] = BODY
        moves += 1

    answer = [bodyRow[head], bodyCol[head]]
    if level >= 2:
        answer.append(length)
    if level == 3:
        answer += [bodyRow[tail], bodyCol[tail]]
    print(*answer)


main()
