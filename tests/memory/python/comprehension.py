i = 0
T = []
T = [k for k in range(10**10)]
