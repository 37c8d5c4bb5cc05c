t = [3, 1]
t = t.sort()
print(t[0])
