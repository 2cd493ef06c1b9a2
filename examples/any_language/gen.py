"""Prints a list of SIZE numbers: gen.py SIZE SEED."""

import random
import sys

size, seed = map(int, sys.argv[1:])
random.seed(seed)
print(*(random.randint(-100, 100) for _ in range(size)))
