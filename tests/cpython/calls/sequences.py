from collections import deque

from table import ANY, methods, table

SEQUENCES = [[], [1, 2, 3, 1.0], (1, 2, 1), "aéc😀", range(10, 0, -3), deque([1, 2, 1])]
INDICES = [0, 2, -1, -4, 4, -5, True, 10**20, 1.0, "0", None, (0, 1)]
SMALL = [index for index in INDICES if index != 10**20]
BOUNDS = [None, 0, 2, -1, -9, 10**20]
STEPS = [None, 2, -1, -2]


def store(target, key, value=9):
    target[key] = value


def delete(target, key):
    del target[key]


def store_slice(target, start, stop, step, items):
    target[start:stop:step] = items


def delete_slice(target, start, stop, step):
    del target[start:stop:step]


table("a[i]", lambda a, i: a[i], SEQUENCES + ANY, INDICES)
table("a[i] = 9", store, SEQUENCES + [None, 3, {4}], SMALL, changes=True)
table("del a[i]", delete, SEQUENCES + [None, 3, {4}], SMALL, changes=True)
table("a[i:j:k]", lambda a, i, j, k: a[i:j:k], SEQUENCES[:5], BOUNDS, BOUNDS, STEPS)
table("a[i:j:k]", lambda a, i, k: a[i::k], SEQUENCES + [3, {}], [1, 1.5, "a"], [1, 0, 10**3])
table("a[slice]", lambda a: a[slice(1, None, 2)], SEQUENCES)
table("a[i:j:k] = b", store_slice, [[0, 1, 2, 3]], BOUNDS[:4], BOUNDS[:4], STEPS, ["", "xy"], changes=True)
table("a[:] = b", store_slice, [[0], (0,), "a"], [None], [None], [None, 2], [3, range(1)], changes=True)
table("del a[i:j:k]", delete_slice, [[0, 1, 2, 3], "ab"], BOUNDS[:5], BOUNDS[:5], STEPS, changes=True)
ITEMS = [1, 1.0, 4, "a", None, [], "xy"]
MUTABLE = [[], [1, 2, 3, 1.0], deque(), deque([1, 2, 1]), deque([1, 2], 2), deque([], 0)]
methods("append extend remove", MUTABLE, ITEMS, changes=True)
methods("appendleft extendleft rotate", MUTABLE[2:], ITEMS + [-1, -7], changes=True)
methods("pop clear copy reverse", MUTABLE, changes=True)
methods("popleft rotate", MUTABLE[2:], changes=True)
methods("pop", MUTABLE[:2], INDICES, changes=True)
methods("insert", MUTABLE, INDICES[:7] + [1.0], ["x"], changes=True)
methods("index count", SEQUENCES[:3] + SEQUENCES[4:], ITEMS)
methods("index", SEQUENCES[1:3] + SEQUENCES[5:], [1], [0, 1, -1, -9, 9], [0, 3, -1, 99])
methods("sort", [[3, 1, 2], ["b", "A"], [], [(1, "b"), (1, "a")]], changes=True)
methods("append pop insert sort clear index count extend", [[1]], [1], [2], [3], [4])
methods("append insert remove index", [[1]])
table("deque", lambda items, limit: (deque(items, limit), deque(items, maxlen=limit).maxlen), ["abc", [], 3], [None, 0, 2, -1, 1.5])
table("deque", lambda a, b: (a + b, a * 2, a < b, a == b), MUTABLE[2:5], MUTABLE[2:5])
table("range", lambda r: (len(r), list(r)[:3], list(reversed(r))[:3], r.start, r.stop, r.step, bool(r)),
      [range(0), range(5, 0), range(-3, 4, 3), range(2**63 - 3, 2**63 - 1), range(4, -5, -4)])
table("range", lambda r: (len(r), r[-1], 10**17 in r, r[5:8]), [range(10**18), range(0, 10**18, 7)])


def grown(items):
    for item in items:
        if len(items) < 6:
            items.append(item)


def shrunk(items):
    return [items.pop() for _ in items], [items.pop() for _ in reversed(items)]


table("changed in a loop", lambda items, loop: loop(items), [[1, 2, 3], deque([1, 2])], [grown, shrunk], changes=True)
