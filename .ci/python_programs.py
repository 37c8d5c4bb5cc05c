"""Seeded Python programs, to run here and in CPython.

They mix aliases, closures, side effects in the middle of expressions, and exceptions that cross
loops and `finally`. Every value stays small, and nothing that they print depends on the system.
"""

from random import Random

HEAD = """\
def t(x):
    print("<", x, end="> ")
    return x

def bump():
    global a
    a += 1
    u.append(a % 7)
    del u[9:]
    return a

class Box:
    made = 0
    def __init__(self, n=0, *, items=None):
        self.n, self.items, self.__hidden = n, items or [n], n % 5
        Box.made += 1
    def __repr__(self): return f"{type(self).__name__}({self.n}, {self.items})"
    def __eq__(self, other): return isinstance(other, Box) and self.n == other.n
    def __lt__(self, other): return self.n < other.n
    def __add__(self, k): return type(self)((self.n + k) % 100, items=self.items)
    def __len__(self): return len(self.items)
    def __getitem__(self, i): return self.items[i]
    def __enter__(self): return t(self.n)
    def __exit__(self, kind, error, _): return t(kind is not None and self.n % 2 == 0)
    @property
    def half(self): return self.n // 2 + self.__hidden
    @half.setter
    def half(self, k): self.n = 2 * k % 100

class Crate(Box):
    def __init__(self, n=1, **options): super().__init__(n + 1, **options)
    def __lt__(self, other): return not super().__lt__(other)

a, b, x, s, u, v = 3, -8, 1.5, "été", [4, 1, 3], [2, 7]
d, e, o = {1: 2, 5: 0}, {8, 1}, Box(6)
def f(p, q=2, *rest, k=1): return (p * q + k + len(rest)) % 50
"""

# A capital between braces stands for an expression: Integer, Real, String, List, Condition,
# Dictionary, sEt or Object. The first line of each kind holds its leaves.
FORMS = {
    "I": """a¦b¦a¦0¦1¦2¦-1¦7¦o.n¦len(u)¦o.half
        ({I} + {I})¦({I} - {I})¦({I} * {I})¦({I} // {I})¦({I} % {I})¦({I} & {I})¦({I} ^ {I})
        (-{I})¦({I} << 62) % 97¦({I} ** 23 >> 70) % 89¦t({I})¦bump()¦(b := {I} % 50)¦{L}[{I} % 3]
        u[-1]¦len({S})¦sum({L})¦max({L}, default={I})¦min({I}, {I})¦int({R})¦round({R})¦abs({I})
        ({I} if {C} else {I})¦({I} or {I})¦({I} and {I})¦{D}.get({I}, {I})¦d[{I}]¦{S}.find({S})
        f({I})¦f({I}, k={I}, q={I})¦f(*{L})¦(lambda y, z=a: y - z + b)({I})¦{L}.count({I})
        sum(y * a for y in {L} if y != a)¦{O}.n¦{O}[0]¦len({E})¦({C} + 1)¦u.pop()¦Box.made % 9""",
    "R": """x¦0.1¦2.0¦-3.75¦1e-3
        ({R} + {I})¦({R} * {R})¦({I} / {I})¦({R} - {R})¦({R} // {R})¦({R} % {R})¦round({R}, 2)""",
    "S": """s¦'ab'¦''¦'a b'
        ({S} + {S})¦{S}[{I}:{I}]¦{S}[::-1]¦str({I})¦repr({L})¦{S}.upper()¦({S} * ({I} % 3))
        {S}.join(map(str, {L}))¦{S}.replace({S}, {S})¦'%d|%5.2f' % ({I}, {R})¦format({R}, '8.3g')
        f"{{a:>4}}{{bump()}}{{a}}{{u}}{{o!r}}"¦{S}[{I} % 2]¦'{{}}-{{}}'.format({O}, {C})""",
    "L": """u¦v¦u¦[]¦[1, 2, 3]¦o.items
        [{I}, {I}, {I}]¦({L} + {L})¦{L}[{I}:]¦{L}[::-2]¦sorted({L}, key=lambda y: t(y) % 3)
        [y + a for y in {L} if y % 2]¦[y * z for y in {L}[:3] for z in range(y % 3)]¦[*{L}, {I}]
        list({E})¦list({D}.values())¦list(range({I} % 6))¦[g() for g in [lambda: y for y in {L}]]
        [y - z for y, z in zip({L}, reversed({L}))]¦[w.n for w in sorted([{O}, {O}, {O}])]""",
    "C": """True¦False¦(a < b)¦(u is v)
        ({I} < {I})¦({I} <= {I} < {I})¦({I} == {R})¦({I} in {L})¦({I} not in {E})¦({S} < {S})
        ({C} and {C})¦({C} or {C})¦(not {L})¦({L} == {L})¦({L} > {L})¦({O} > {O})¦({O} in [{O}])
        any(t(y) > a for y in {L}[:4])¦({E} <= {E})¦({I} in {D})¦bool({O})¦({I} != {I} != {I})""",
    "D": """d¦d¦{{}}
        {{{I}: {I}, {I}: {I}}}¦{{y: y % 3 for y in {L}}}¦({D} | {D})¦dict(enumerate({L}))
        {{**{D}, {I}: {I}}}""",
    "E": """e¦e¦set()¦{{24, 8, 0, 2 ** 4}}
        set({L})¦{{a, {I}, {I}}}¦{{y * 8 for y in {L}}}¦({E} | {E})¦({E} & {E})¦({E} - {E})
        ({E} ^ {E})¦set({D})¦{E}.union({L})¦{E}.difference({L})""",
    "O": """o¦o¦Box()
        Box({I} % 100)¦Crate({I} % 100, items={L}[:5])¦({O} + {I})""",
}
SIMPLE = """a = {I} % 1000¦b = {I} % 99 - 40¦a, b = b, (a + {I}) % 1000¦a += {I} % 9¦b -= bump() % 5
    x = {R} % 100¦s = {S}[:12]¦s += {S}[:2]¦u = {L}[:8]¦v = u¦u, v = v, u¦u += {L}[:2]¦a = b = {I} % 9
    u.append({I} % 99)¦u[{I} % 3] = {I} % 99¦u[t({I}) % 2] += t({I}) % 9¦u[0], u[-1] = u[-1], u[0]
    a, u[a % 2] = {I} % 9, {I} % 9¦a, *v = {L}[:6]¦(a, b), s = {L}[:2], {S}[:3]¦u[1:2] = {L}[:3]
    del u[{I} % 4]¦u.sort(reverse={C})¦v.insert({I} % 9, a)¦d[{I} % 9] = {I} % 99¦d[{I} % 9] += 1
    d.pop({I} % 9, 0)¦e.add({I} % 99)¦e.discard({I})¦e ^= {{y % 64 for y in {E}}}¦e -= {E}¦o = {O}
    o.n += {I} % 5¦o.half = {I}¦o.items = v¦assert {C}, {S}¦raise KeyError({I})
    print({I}, {R}, {S})¦print({L}, {C})¦print({D}, {E})¦print({O}, {I}, sep={S})¦print({I}, {I})"""
STATE = "a, b, x, s, u, v, d, e, o"


def choices(text: str) -> list[str]:
    return [form for line in text.splitlines() for form in line.strip().split("¦")]


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.names = 0

    def fill(self, form: str, depth: int = 3) -> str:
        random, fill = self.random, self.fill

        class Parts(dict[str, str]):
            def __missing__(self, kind: str) -> str:
                leaves, others = FORMS[kind].split("\n", 1)
                is_leaf = depth <= 1 or random.random() < 0.3
                return fill(random.choice(choices(leaves if is_leaf else others)), depth - 1)

        text = form.format_map(Parts())
        # Python forbids it in what a comprehension goes through.
        return fill(form, depth) if " for " in form and ":=" in text else text

    def block(self, depth: int, exits: tuple[str, ...]) -> list[str]:
        count = self.random.randint(1, 3)
        return ["    " + line for _ in range(count) for line in self.statement(depth - 1, exits)]

    def statement(self, depth: int, exits: tuple[str, ...]) -> list[str]:
        """`exits` are the statements that may leave this place."""
        if exits and self.random.random() < 0.15:
            return [self.fill("if {C}: " + self.random.choice(exits))]
        if depth <= 0 or self.random.random() < 0.5:
            return [self.fill(self.random.choice(choices(SIMPLE)))]
        self.names += 1
        name, looping = f"n{self.names}", (*exits, "break", "continue")
        caught = "except (LookupError, ZeroDivisionError) as error:\n    print(repr(error))"
        shared = self.random.choice(
            [f"global {STATE}", f"global {STATE.replace('b, ', '')}; b = p"]
        )
        # Each part is a header, and the exits of its block if it has one.
        shapes: list[list[tuple[str, tuple[str, ...] | None]]] = [
            [("if {C}:", exits), ("elif {I}:", exits), ("else:", exits)],
            [("for a in {L}[:3]:", looping), ("else:", exits)],
            [(f"for {name}, b in enumerate(range({{I}} % 4, -1, -2)):", looping)],
            [
                (f"{name} = 0\nwhile ({name} := {name} + 1) < 3 and {{C}}:", looping),
                ("else:", exits),
            ],
            [("try:", exits), (caught, exits), ("else:", exits)],
            [("try:", exits), ("finally:", exits)],
            [("try:", exits), (caught, (*exits, "raise")), ("finally:", exits)],
            [("with {O} as b:", exits)],
            [
                (
                    f"def {name}(p, q=[]):\n    {shared}\n    q.append(p)",
                    ("return {I}, b", "return"),
                ),
                (f"    return q[-2:], b\nprint({name}({{I}} % 9), {name}(p=a))", None),
            ],
        ]
        lines = []
        for header, inner in self.random.choice(shapes):
            lines += self.fill(header).split("\n")
            lines += [] if inner is None else self.block(depth, inner)
        return lines


def program(seed: int, parts: int = 12) -> str:
    writer, lines = Writer(seed), [HEAD]
    for number in range(parts):
        body = writer.block(4, ())
        # Variables are globals, locals or a closure's cells, in turn.
        if number % 3 == 1:
            body = [f"    def part({STATE}):", *["    " + line for line in body]]
            body += [f"        print({STATE})", f"    part({STATE})"]
        elif number % 3 == 2:
            inner = ["        def inner():", f"            nonlocal {STATE}"]
            body = [f"    def part({STATE}):", *inner, *["        " + line for line in body]]
            body += ["        inner()", f"        print({STATE})", f"    part({STATE})"]
        lines += ["try:", *body, "except Exception as error:", "    print(repr(error))"]
        lines += [f"print({STATE})", "del u[9:], v[9:], o.items[9:]"]
    return "\n".join(lines) + "\n"
