R, C, M = map(int, input().split())
board = [[None] * C for _ in range(R)]
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    board[r - 1][c - 1] = [s, d, z]

answer = 0
for man in range(C):
    for i in range(R):
        if board[i][man]:
            answer += board[i][man][2]
            board[i][man] = None
            break

    temp = [[None] * C for _ in range(R)]
    for i in range(R):
        for j in range(C):
            if not board[i][j]:
                continue
            s, d, z = board[i][j]
            x, y = i, j
            if d == 1 or d == 2:
                cycle = (R - 1) * 2
                if d == 1:
                    x = cycle - x
                x = (x + s) % cycle
                d = 2
                if x >= R:
                    x = cycle - x
                    d = 1
            else:
                cycle = (C - 1) * 2
                if d == 4:
                    y = cycle - y
                y = (y + s) % cycle
                d = 3
                if y >= C:
                    y = cycle - y
                    d = 4
            if temp[x][y] is None or temp[x][y][2] < z:
                temp[x][y] = [s, d, z]
    board = temp

print(answer)
