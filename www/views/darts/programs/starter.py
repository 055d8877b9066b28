tests = int(input())
for t in range(1, tests + 1):
    n = int(input())
    for _ in range(n):
        x, y = map(int, input().split())

        # YOUR_PART
