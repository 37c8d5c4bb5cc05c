def f(n): return n
assert f(2) == 3
