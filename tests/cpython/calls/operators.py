from table import ANY, INF, table

INTEGERS = [0, 1, -1, True, 7, -7, 2**53 + 1, 2**63 - 1, -(2**63), 2**64, -(10**30)]
FLOATS = [0.0, -0.0, 0.1, -2.5, 3.0, 2.0**53, 1e308, 5e-324, INF, -INF]
NUMBERS = INTEGERS + FLOATS
BINARY = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b,
    "//": lambda a, b: a // b,
    "%": lambda a, b: a % b,
    "divmod": divmod,
    "&": lambda a, b: a & b,
    "|": lambda a, b: a | b,
    "^": lambda a, b: a ^ b,
    "< <= == != >= >": lambda a, b: "".join(str(int(x)) for x in (a < b, a <= b, a == b, a != b, a >= b, a > b)),
}
for symbol, operator in BINARY.items():
    table(symbol, operator, NUMBERS, NUMBERS)
    table(symbol, operator, ANY, ANY)
table("huge", lambda a, b: (a / b, a > b, a * 1.0), [10**400, -(10**308), 3], [10**399 + 7, 3, 10**720, INF])
table("**", lambda a, b: a**b, NUMBERS, [0, 1, 2, 3, -1, -2, True, 2.0, -3.0, INF, -INF])
table("**", lambda a, b: a**b, [0, 2, 10, 0.3, 1e308, 7.25], [0.5, 1 / 3, -0.1, 62, 63, 64, 100.5])
table("**", lambda a, b: a**b, [0, 1, -1], [10**30, 10**30 + 1])
table("**", lambda a, b: a**b, ANY[4:], ANY)
table("<<", lambda a, b: a << b, INTEGERS + [1.0], [0, 1, 62, 63, 64, -1, True, 2.0])
table(">>", lambda a, b: a >> b, INTEGERS + ["a"], [0, 1, 63, 64, 200, -1, 10**30])
table("@", lambda a, b: a @ b, [1, [1]], [2])
table("- + ~ not", lambda a, f: f(a), NUMBERS + ANY, [lambda a: -a, lambda a: +a, lambda a: ~a, lambda a: not a])
table("== !=", lambda a, b: (a == b) + 2 * (a != b), ANY, ANY)
table("in", lambda a, b: b in a, ANY + [range(0, 9, 3), {2.5: 0}.keys(), {0: 0}.values()], ANY + [3.0, "b", "k"])
table("nan", lambda a: (a < INF - INF, a == INF - INF, a != INF - INF, a + (INF - INF)), [0, 2**70, 1.5])
NESTED = [[], [1], [1, 2], [1, "a"], [[1], 2], [[1, 0], 1], [1.0, None], [True, None]]
table("lists", BINARY["< <= == != >= >"], NESTED, NESTED)
table("texts", BINARY["< <= == != >= >"], ["", "a", "B", "é", "ab", "😀", "\uffff"], ["a", "z", "😀"])
table("ranges", lambda a, b: a == b, [range(0), range(1, 2, 5), range(0, 5, 2)], [range(3, 1), range(1, 2), range(0, 6, 2)])


def add(a, b):
    a += b
    return a


def multiply(a, b):
    a *= b
    return a


def unite(a, b):
    a |= b
    return a


def subtract(a, b):
    a -= b
    return a


for operator in (add, multiply, unite, subtract):
    table(operator.__name__, operator, ANY, [None, 2, -1, 2.5, "ab", [], (("x", 1),), {"j": 2}, {4}], changes=True)
