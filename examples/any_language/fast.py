"""The same in one pass: a stretch is worth extending only while its sum is above zero."""

values = list(map(int, input().split()))
best = ending_here = values[0]
for value in values[1:]:
    ending_here = max(ending_here, 0) + value
    best = max(best, ending_here)
print(best)
