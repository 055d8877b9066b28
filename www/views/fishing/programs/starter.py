rows, cols, m = map(int, input().split())
sharks = []
for _ in range(m):
    row, col, speed, direction, size = map(int, input().split())
    sharks.append([row, col, speed, direction, size])

# YOUR_PART
