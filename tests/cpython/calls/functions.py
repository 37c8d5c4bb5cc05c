from table import ANY, INF, functions, table

NUMBERS = [0, -1, 255, True, 2**63, -(2**63), -(10**25), 0.5, -1.5, 2.5, -0.0, 1e22, 1e16, 1e-5, 2.0**-25, INF, INF - INF]
functions([abs, bin, oct, hex, int, float, bool, round, repr, str, ascii, format, len], NUMBERS + ANY)
functions([hash], NUMBERS[:-1] + [(), (1, 2), (1, (2.5, True)), -(2**61), [], {}, {1}, ([],)])
functions([list, tuple, dict, sum, min, max, any, all, sorted], ANY + [[(1, 2), "ab"], [0, 0.0], [0.1] * 10, [[2], [1]]])
functions([set, range], [None, 3, -1, 2.0, [], [3, 1, 3.0], [[1]], {7: 1}, "aa"])
functions([chr], [0, 65, 233, 0x1F600, 0x110000, -1, 2**40, 65.0, "a", True])
functions([ord], ["a", "é", "😀", "", "ab", 1, None])
functions([repr, ascii], ["'", '"', "'\"", "\\\n\t\r", "\0\x7f\x80\xa0\xad", "é€😀", "\u200b\u2028\u0301", ..., NotImplemented])
TEXTS = ["12", " -7\n", "+0", "1_000", "1__0", "_1", "1_", "", " ", "-", "- 1", "0x1F", "0b101", "0o17", "0b_1", "007", "000",
         "1.5", "1,5", ".5", "5.", ".", "1e3", "1e", "1_0.0_1", "1_.0", "-Inf", "infinity", "NaN", "z", "١٢", "²", "9" * 25, "1e999"]
functions([int, float], TEXTS)
functions([int], TEXTS + [3], [0, 2, 16, 36, 1, 37, 2.0])
table("digits", lambda n: len(str(10**n)), [4299, 4300])
table("digits", lambda n: int("1" * n) % 97, [4300, 4301])
functions([round], [0.5, 1.5, 2.675, -0.04, 25.0, 35.0, 50.0, 50.1, 1e300, 1.7e308, 5e-324, INF, 25, 35, -15, 10**25 // 2, True, "a"],
          [None, 0, 1, 2, -1, -2, -25, -308, 400, -400, 1.0])
functions([pow], [0, 2, -3, 10**20, 2.0], [0, 5, -1, 10**20], [1, -1, 0, 7, -7, 10**20 + 39, "a"])
functions([sum], [[], [1, 2], [[1], [2]], ["a"], [2**62] * 3, range(5)], [0, 0.5, [], "", None])
functions([min, max], [1, 1.0, "a", None, [1], True], [1, 0.5, "b", [0, 1]])
functions([range], [0, 5, -3, 1.0], [5, -5, None], [1, 2, -2, 0])
functions([slice], [1, None], [2], [None, "a"])
KEYS = [None, abs, str, lambda x: -x, lambda x: x % 2, 3]
for function in (min, max):
    table(function.__name__, lambda x, key: function(x, key=key), [[], [3, -3, 2], (True, 1)], KEYS)
    table(function.__name__, lambda x: function(x, default="none"), [[], [1], 3])
    table(function.__name__, lambda x: function(x, 2, default=0), [1])
table("sorted", lambda x, key, back: sorted(x, key=key, reverse=back),
      [[3, -3, 2, 10, 1.0, True], [1, "a"], [2, 1, None], [(1, "a"), (1, 2)], [(2, None), (1, None)], "cab"], KEYS, [False, True, None])
table("sorted", sorted, [[3, INF - INF, 1, 2], [{1}, {2}, set(), {1, 2}], [[2], [1, 5], []], ["é", "z", "E"]])
for function in (iter, reversed, enumerate, zip):
    table(function.__name__, lambda x: (type(function(x)).__name__, list(function(x))), ANY + ["é!", {1: 2}.items(), {1: 2}.values()])
table("enumerate", lambda x, start: list(enumerate(x, start=start)), ["ab"], [1, -1, 2**63 - 1, True, 1.0])
table("zip", lambda a, b, c, strict: list(zip(a, b, c, strict=strict)), ["", "ab"], ["", "ab", "abc"], ["ab", "abc"], [False, True])
table("map", lambda x, f: list(map(f, x)), [[], ["1", "x"], [-1], 3], [int, abs, None])
table("map", lambda a, b: list(map(pow, a, b)), [[2, 3]], [[2], (k for k in (1, 2, 3))])
table("filter", lambda x, f: list(filter(f, x)), [[0, 1, "", "a"], "a1", 3], [None, lambda x: x == "a"])
table("next", lambda x: next(iter(x)), [[], [1]])
table("next", lambda x: next(x, "end"), [[], 3])
table("iter", lambda x: list(iter(x.pop, 2)), [[1, 2, 3, 4]])
table("print", lambda x: print(1, "a", [""], sep=x, end=x), [None, "", "-", 0])
functions([len, abs, repr, round, chr, hash, sorted, int, float, list, iter, divmod, range, bool], [1], [2], [3], [4])
table("no argument", lambda name: {f.__name__: f for f in (len, round, int, float, str, bool, list, tuple, dict, set, range, min, sum, sorted, pow, next)}[name](),
      "len round int float str bool list tuple dict set range min sum sorted pow next".split())
table("keywords", lambda k: [lambda: len(obj=[]), lambda: round(number=1.26, ndigits=1), lambda: round(1, number=2), lambda: print(foo=1),
                             lambda: int("11", base=2), lambda: sorted([], cle=1), lambda: dict([(1, 2)], a=3), lambda: [].append(x=1)][k](), range(8))
table("numbers", lambda n: (n.bit_length(), n.bit_count(), n.as_integer_ratio(), n.real, n.imag, n.numerator, n.denominator), [0, -5, True, 2**70])
table("floats", lambda x: (x.is_integer(), x.real, x.imag, x.as_integer_ratio()), [0.0, -0.75, 0.1, 1e20, INF])
table("specials", lambda x: (x.__repr__(), x.__str__()), ANY)
table("specials", lambda x: (x.__len__(), x.__contains__("a"), list(x.__iter__())), ANY[5:])
