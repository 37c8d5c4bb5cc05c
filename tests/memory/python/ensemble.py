T = set()
i = 0
while True:
    i += 1
    T.add((i, i))
