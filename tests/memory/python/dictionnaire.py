T = {}
i = 0
while True:
    i += 1
    T["k" + str(i)] = i
