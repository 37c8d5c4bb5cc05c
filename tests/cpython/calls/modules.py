import copy
import functools
import heapq
import math
import random
import string
import sys
import time
import unicodedata
from typing import Generic, List, Optional, TypeVar

from table import INF, functions, table

REALS = [0, -0.0, 1, -1, 0.5, 2, 10, 1000, -2.5, 1e-300, 710, 10**400, INF, -INF, True, "1", None]
functions([math.sqrt, math.exp, math.log, math.log2, math.log10, math.sin, math.cos, math.tan, math.asin, math.acos, math.atan], REALS)
functions([math.floor, math.ceil, math.trunc, math.fabs, math.degrees, math.radians, math.isnan, math.isinf, math.isfinite, math.modf, math.frexp], REALS)
functions([math.sinh, math.cosh, math.tanh], [0, 1, -8, 1000, INF])
functions([math.pow, math.atan2, math.fmod, math.copysign, math.hypot, math.log, math.isclose], *[[0, -0.0, 1, -2, 0.5, 8, 1e300, INF]] * 2)
functions([math.factorial, math.isqrt, math.perm], [0, 1, 5, 25, -1, 2.0])
functions([math.gcd, math.lcm, math.comb, math.perm], [0, 12, -18, 60, 10**20, 1.0], [0, 1, 8, -3, 30])
functions([math.fsum, math.prod], [[], [0.1] * 10, [1e100, 1, -1e100], [INF, -INF], [INF, 1], [2, 3], 3])
functions([math.dist], [(0, 0), [1.5, -2]], [(3, 4), (0.1, 0.2), (1,)])
table("isclose", lambda a, tolerance: math.isclose(a, 0.3, abs_tol=tolerance), [0.1 + 0.2, 0.31], [0, 0.1, -1])
print(math.pi, math.e, math.tau, math.inf, math.nan, math.gcd(), math.hypot(1, 2, 2))


def drawing(name, *arguments, **options):
    def call(seed, *rest):
        random.seed(seed)
        return [getattr(random, name)(*rest, **options) for _ in range(3)]

    table(name, call, [12], *arguments)


table("seed", lambda seed: (random.seed(seed), random.random()), [0, 1, -1, 2**32, 10**30, 2.5, "été", "", True, [1]])
drawing("randint", [0, 1, -5, 1.0, 1.5], [0, 1, 6, 2**32, 10**20])
drawing("randrange", [1, 10, 0, "a"])
drawing("randrange", [0, 10], [0, 7, 100], [1, 3, -2, 0])
drawing("getrandbits", [0, 1, 32, 33, 100, -1])
drawing("choice", ["abc", [], range(100), (1,), {1}, {0: "a"}])
drawing("sample", ["abcdef", range(22), range(86), range(10**6), {1}], [0, 2, 6, 7, -1])
drawing("choices", ["abc"], [None, [1, 0, 5], [1], [0, 0, 0], 2], k=4)
drawing("uniform", [0, 5], [1, -2.5])
drawing("gauss", [0], [1, 2.5])
drawing("expovariate", [2])
table("shuffle", random.Random(3).shuffle, [[], [1], list(range(9)), "ab", (1, 2)], changes=True)

HEAPS = [[], [1], [1, 3, 2, 7, 4, 2.0], (1,)]
for function in (heapq.heappush, heapq.heapreplace, heapq.heappushpop):
    table(function.__name__, function, HEAPS[:3], [0, 2, 9], changes=True)
for function in (heapq.heappop, heapq.heapify):
    table(function.__name__, function, HEAPS + [[5, 3, 8, 1, 9, 1.0, 0, 4]], changes=True)
table("heappush", heapq.heappush, [[(1, {})], None], [(1, {1: 1})])
functions([heapq.nsmallest, heapq.nlargest], [0, 1, 2, 9, -1], [[3, 1, 2, 1.0]], [None, lambda x: -x])

for name in "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits octdigits punctuation whitespace printable".split():
    print(repr(getattr(string, name)))
functions([string.capwords], [" un  été-chaud"], [None, "-"])
table("reduce", lambda items: functools.reduce(lambda a, b: a * 10 + b, items), [[], [1], [1, 2, 3]])

for size in (None, 0, 2, 128):

    @functools.lru_cache(maxsize=size)
    def square(x, power=2):
        "Doc."
        print("computing", x, end="; ")
        return x**power

    print([square(x) for x in (1, 2, 1, 3, 2, 1.0)], square(2, power=3), square.cache_info(), square.__name__, square.__doc__)
    square.cache_clear()
    print(square.cache_info().hits, tuple(square.cache_info()))
table("lru_cache", square, [[1]])


class Node:
    def __init__(self, value):
        self.value, self.next = value, self


shared = [1]
original = {"a": shared, "b": (shared, 2), "c": Node(shared), "d": (1, "x"), "e": {3}}
for twin in (copy.copy(original), copy.deepcopy(original)):
    print([twin[key] is original[key] for key in twin], twin["a"] is twin["b"][0] is twin["c"].value, twin["c"].next is twin["c"])
print(copy.copy(original["c"]).next is original["c"], copy.copy((1, shared))[1] is shared)

T = TypeVar("T")


class Box(Generic[T]):
    def first(self, items: List[T], other: Optional["Box[T]"] = None, count: int | None = 0) -> dict[str, list[T]]:
        return items[0]


print(Box[int]().first([4]), list[int], dict[str, tuple[int, ...]], int | None, isinstance(2.5, int | float), list[int]("ab"))
table("subscript", lambda kind: kind[int], [int, Node])
start = time.time(), time.perf_counter()
time.sleep(0.01)
print(time.time() - start[0] >= 0.009, time.perf_counter() > start[1], sys.getrecursionlimit(), sys.maxsize)
functions([time.sleep, sys.setrecursionlimit], [-1, "a"])
print(sys.stdout.write("é\n"), file=sys.stdout)
functions([unicodedata.normalize], ["NFC", "NFD", "NFKC", "NFKD", "x"], ["é e\u0301 ﬁ", 1])
print(*[unicodedata.category(c) for c in "Aaǅʰ中\u0301\u0903\u20dd1Ⅰ½_-()«»!+€^©\xa0\u2028\u2029\n\xad\ue000\u0378"])
functions([unicodedata.category], ["ab", 1])
table("digits", lambda most: (sys.set_int_max_str_digits(most), len(str(10**5000))), [1, 700, 0])
