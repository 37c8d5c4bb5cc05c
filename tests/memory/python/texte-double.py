T = "a"
i = 0
while True:
    T += T
