def double(x):
    print(2 * x)
print(double(2) + 1)
