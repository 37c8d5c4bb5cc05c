from collections import defaultdict
from copy import deepcopy

from table import ANY, methods, table

DICTS = [{}, {1: "a", "b": [2], (1, 2): None}]
KEYS = [1, 1.0, True, "b", (1, 2.0), 0, None, [], ([],), "z"]
methods("get pop setdefault", DICTS, KEYS, changes=True)
methods("get pop setdefault", DICTS, KEYS[2:6], ["other"], changes=True)
methods("keys values items popitem clear copy update", DICTS, changes=True)
methods("update", DICTS, ANY + [[(1, 0), "xy"], [(1, 2, 3)]], changes=True)
methods("get pop keys update", DICTS[:1], [1], [2], [3])
table("d[k]", lambda d, k: d[k], DICTS, KEYS)
table("fromkeys", dict.fromkeys, ["aba", [1, 1.0], 3], [None, []])
table("==", lambda a, b: a == b, [{1: 2, 3: 4}], [{3: 4, 1: 2.0}, {1: 2}, {1: 2, 3: 5}, {1: 2, 4: 4}])
VIEWS = [{1: 2, 9: 4}.keys(), {1: 2, 3: 4}.items(), {1, 5}, [9, (1, 2)]]
table("views", lambda a, b: [sorted(c, key=str) for c in (a & b, a | b, a - b, a ^ b)], VIEWS[:2], VIEWS)
table("views", lambda a, b: (a == b, a <= b, a > b), VIEWS[:3], VIEWS + [{1, 9}, {1}])
table("views", lambda view: (len(view), 1 in view, (1, 2) in view, list(reversed(view))), VIEWS[:2] + [{1: 1}.values()])

SETS = [set(), {1, 2, 3}, {8, 0, 16, 24, -1}, set(range(0, 200, 9)), {(1, 2), (2, 1), 2.5, 10**20}]
OTHERS = SETS + [[3, 16, 3, 99], range(20), {16: 0, 1: 0}, 3, [[]]]
methods("union intersection difference symmetric_difference issubset issuperset isdisjoint", SETS, OTHERS)
methods("update intersection_update difference_update symmetric_difference_update", SETS, OTHERS, changes=True)
methods("union intersection difference update difference_update", SETS[1:3], [[1, 8, 40]], [{2, 8}], changes=True)
methods("add discard remove", SETS[:3], [1, 1.0, 32, [], {1}], changes=True)
methods("pop clear copy union", SETS, changes=True)
print({100, 8, 16, 24, 0}, {64, 32, 0}, {5, 13, 21, 29, 37, 45, 53}, {33, 1}, {-1, -2, -3, 1000, 17, 9})
print([x for x in {100, 8, 16, 24, 0}], [x for x in {7, 15, 23, 31, 39, 47}], {*[24, 16], 8, *(0, 32)})
for x in {40, 8, 16, 24, 0, 72}:
    print(x, end=" ")
print()


def grown(collection):
    for key in collection:
        collection |= {key + 10: 0} if type(collection) is dict else {key + 10}


def renamed(collection):
    for key in collection:
        collection[key + 10] = collection.pop(key)


table("changed in a loop", grown, [{1: 0}, {1}], changes=True)
table("changed in a loop", renamed, [{1: 0}, {1: 0, 2: 0}], changes=True)
loop = {}
loop["self"] = [loop, (loop, loop.values())]
print(loop)

for factory in (int, list, None):
    counts = defaultdict(factory, {1: 2}, a=3)
    table("defaultdict", lambda key: (counts[key], counts.get(9), len(counts)), [1, "z", []])
    print(counts, counts.copy(), deepcopy(counts), {0: 0} | counts, dict(counts), isinstance(counts, dict), counts.default_factory)
    counts.clear()
    print(counts, counts == {}, type(counts))
table("defaultdict", defaultdict, [3])
