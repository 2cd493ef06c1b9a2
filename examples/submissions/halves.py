"""The least last value of a rising run of each length, searched by halves."""

from bisect import bisect_left

input()
tails: list[int] = []
for value in map(int, input().split()):
    length = bisect_left(tails, value)
    tails[length : length + 1] = [value]
print(len(tails))
