T = [0]
i = 0
while True:
    T += T
