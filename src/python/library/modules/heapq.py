from __future__ import annotations

if False:
    from _machine import Any, Iterable, _fail, _settle, heapreplace


def heapify(heap: list[Any], /) -> None:
    if type(heap) is not list:
        text = f"heapify() argument must be list, not {type(heap).__name__}"
        _fail("TypeError", text, "heapify attend une liste")
    for place in range(len(heap) // 2 - 1, -1, -1):
        _settle(heap, place)


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def nsmallest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]
