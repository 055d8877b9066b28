import random
import sys

# The size runs from 1 (the smallest inputs) to 100 (the limits).
seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)

# Change the rest so that it prints one legal input of your problem.
n = random.randint(1, 2 + size)
print(n)
print(*(random.randint(1, 10 * size) for _ in range(n)))
