numbers = iter(map(int, open("snake.in").read().split()))
level, n, m = next(numbers), next(numbers), next(numbers)
walls = {(next(numbers), next(numbers)) for _ in range(next(numbers))}
apples = {(next(numbers), next(numbers)) for _ in range(next(numbers))}
out = open("snake.out", "w")

# YOUR_PART
