import random
import sys

seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)

n = random.randint(2, max(2 + size, size * size // 5))
prices = [random.randint(1, max(5 + size, size * size)) for _ in range(n)]
print(n, random.choice(prices) + random.choice(prices))
print(*prices)
