T = []
i = 0
while True:
    T.append([0] * 1000)
