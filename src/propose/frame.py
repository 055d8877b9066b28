"""Prints one legal input. The arguments are a seed, and a size from 1 (the least) to 100 (the limits)."""

import random
import sys

{settings}

def make():
    """Gives the lines of an input, each as a list. To reject them, raise ValueError."""
    lines = []
{body}    return lines


{helpers}


seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(100 * seed + size)
for _ in range(200):
    # Each input draws its values in only a few ways, so that some have many ties and others many limits.
    ways = random.sample(["any", "small", "short", "limit", "special", "again"], random.randint(1, 3))
    ways, numbers, words = ways if size > 2 else ["small"], [], []
    try:
        print("\n".join(" ".join(map(str, line)) for line in make()){end})
        break
    except (ValueError, ZeroDivisionError):
        size += 1 if size < 10 else -1
else:
    sys.exit("The limits and the rules cannot all be met.")
