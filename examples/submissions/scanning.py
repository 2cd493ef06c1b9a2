"""As halves.py, but it searches from the start."""

input()
tails: list[int] = []
for value in map(int, input().split()):
    length = 0
    while length < len(tails) and tails[length] < value:
        length += 1
    tails[length : length + 1] = [value]
print(len(tails))
