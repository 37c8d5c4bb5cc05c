"""How far an endless recursion goes when it prints. CPython runs unbuffered, as on a terminal."""

import sys

sys.setrecursionlimit(60)


def count(n):
    print(n, end=" ")
    count(n + 1)


try:
    count(1)
except RecursionError:
    print("stop")
