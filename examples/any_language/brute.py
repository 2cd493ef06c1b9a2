"""The largest sum of a stretch of the list, by trying every stretch."""

from itertools import accumulate

values = list(map(int, input().split()))
print(max(max(accumulate(values[first:])) for first in range(len(values))))
