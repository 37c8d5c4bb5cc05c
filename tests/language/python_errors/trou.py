def f(t):
    i = ...
    return t[i]
f([1])
