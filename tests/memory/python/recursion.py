import sys

sys.setrecursionlimit(10**9)
T = []
i = 0


def f(n):
    return f(n + 1) + 1


f(0)
