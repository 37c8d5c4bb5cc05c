"""Built-in operations on instances: which special methods are called, and in what order."""

import heapq
from collections import deque

from table import table

calls = []


class Loud:
    def __init__(self, n):
        self.n = n

    def note(self, name, other=""):
        calls.append(f"{self.n}{name}{getattr(other, 'n', other)}")

    def __repr__(self):
        self.note("r")
        return f"L{self.n}"

    def __eq__(self, other):
        self.note("=", other)
        return self.n == other.n if isinstance(other, Loud) else NotImplemented

    def __lt__(self, other):
        self.note("<", other)
        return self.n < other.n

    def __hash__(self):
        self.note("h")
        return self.n

    def __bool__(self):
        self.note("?")
        return self.n > 1

    def __add__(self, other):
        self.note("+", other)
        return Loud(self.n + other.n) if isinstance(other, Loud) else NotImplemented

    def __radd__(self, other):
        self.note("r+", other)
        return self

    def __index__(self):
        return self.n


class Louder(Loud):
    def __radd__(self, other):
        return "subclass first"


class Indexed:
    def __len__(self):
        return 3

    def __getitem__(self, key):
        return [10, 20, 30][key]


class Countdown:
    def __init__(self, n):
        self.n = n

    def __iter__(self):
        return self

    def __next__(self):
        calls.append("next")
        if self.n == 0:
            raise StopIteration
        self.n -= 1
        return self.n


class Wrong:
    __len__ = lambda self: -1
    __bool__ = __repr__ = __iter__ = lambda self: 1
    __str__ = lambda self: None
    __eq__ = lambda self, other: True


def several():
    return [Loud(n) for n in (3, 1, 2, 1, 5, 4)]


def heap_order(items):
    heapq.heapify(items)
    heapq.heappush(items, Loud(0))
    return [heapq.heappop(items).n for _ in range(4)]


def shared_iterator():
    numbers = iter([1, 2, 3, 4, 5])
    return list(zip(numbers, Countdown(2))), list(numbers), list(enumerate(map(abs, Countdown(2)), 5))


def removed(items):
    items.remove(Loud(1))
    return len(items)


def cycle():
    class Node:
        def __repr__(self):
            return f"N{self.links}"

    node = Node()
    node.links = [node, {1: node}]
    return repr(node)


def deep(depth):
    a, b = [], []
    for _ in range(depth):
        a, b = [a], [b]
    return a == b, a < b, len(repr(a))


CASES = [
    lambda: sorted(several()), lambda: sorted(several(), reverse=True), lambda: sorted([(1, x) for x in several()]),
    lambda: (min(several()), max(several())), lambda: max(several(), key=lambda x: -x.n), lambda: sum(several()),
    lambda: (any(several()[1:]), all(several())), lambda: Loud(2) in several(), lambda: 7 in several(),
    lambda: (several().index(Loud(5)), several().count(Loud(1))), lambda: removed(several()), lambda: removed(deque(several())),
    lambda: several() == several(), lambda: several() < several()[:2] + [Loud(9)], lambda: {1: Loud(1)} == {1: Loud(1)},
    lambda: set(several()), lambda: {x: x.n for x in several()}, lambda: dict(zip(several(), "abcdef")),
    lambda: {(Loud(1), 2): 3}[Loud(1), 2], lambda: {Loud(1), Loud(2)} - {Loud(2)}, lambda: {Loud(1)} | {Loud(1), Loud(3)},
    lambda: {Loud(1), Loud(2)} & {Loud(2)}, lambda: {Loud(1), Loud(2)} ^ {Loud(2)},
    lambda: (Loud(1) != Loud(1), Loud(1) > Loud(2), 1 == Loud(1)), lambda: Loud(1) <= Loud(2),
    lambda: (1 + Loud(2), [] + Loud(2), Loud(1) + Louder(2)), lambda: Loud(1) + 1, lambda: -Loud(1),
    lambda: ("abc"[Loud(1)], [0] * Loud(2), range(Loud(3)), hex(Loud(3)), int(Loud(3)), float(Loud(3))),
    lambda: print(Loud(1), [Loud(2)], sep="|"), lambda: "%s %r" % (Loud(1), Loud(2)) + "{} {!r:>4}".format(Loud(3), Loud(4)),
    lambda: f"{Loud(1):>4}", lambda: heap_order(several()), lambda: list(filter(None, several())),
    lambda: (list(Indexed()), list(reversed(Indexed())), 20 in Indexed(), Indexed()[1:], bool(Indexed()), max(Indexed())),
    lambda: (1 in Countdown(4), sum(Countdown(2)), sorted(Countdown(2)), "".join(map(str, Countdown(2)))), shared_iterator,
    lambda: len(Wrong()), lambda: bool(Wrong()), lambda: str(Wrong()), lambda: repr([Wrong()]), lambda: list(Wrong()), lambda: {Wrong()},
    cycle, lambda: deep(200), lambda: deep(5000)[0],
    lambda: [x.n for x in sorted(Loud(n * 37 % 101) for n in range(150))][::15] + [calls.clear()],
]
for number, case in enumerate(CASES):
    try:
        print(number, case())
    except RecursionError:
        print(number, "RecursionError")
    except Exception as error:
        print(number, type(error).__name__, error)
    print("  ", *calls)
    calls.clear()
