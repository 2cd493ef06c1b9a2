"""As halves.py, but it takes equal values for rising."""

from bisect import bisect_right

input()
tails: list[int] = []
for value in map(int, input().split()):
    length = bisect_right(tails, value)
    tails[length : length + 1] = [value]
print(len(tails))
