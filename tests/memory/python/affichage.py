T = "a" * 1000
i = 0
while True:
    print(T)
