"""A stable merge sort that only uses `<`. Under 64 items, it makes CPython's very comparisons."""

from __future__ import annotations

if False:
    from _machine import Any


_PIECE = 63


def _by_insertion(pairs: list[Any]) -> list[Any]:
    if len(pairs) < 2:
        return pairs
    done = 2
    descends = bool(pairs[1][0] < pairs[0][0])
    while done < len(pairs) and bool(pairs[done][0] < pairs[done - 1][0]) == descends:
        done += 1
    result = pairs[:done][:: -1 if descends else 1]
    for pair in pairs[done:]:
        low, high = 0, len(result)
        while low < high:
            middle = (low + high) // 2
            if pair[0] < result[middle][0]:
                high = middle
            else:
                low = middle + 1
        result.insert(low, pair)
    return result


def _by_merging(pairs: list[Any]) -> list[Any]:
    if len(pairs) <= _PIECE:
        return _by_insertion(pairs)
    half = len(pairs) // 2
    left, right = _by_merging(pairs[:half]), _by_merging(pairs[half:])
    result, taken = [], 0
    for pair in left:
        while taken < len(right) and right[taken][0] < pair[0]:
            result.append(right[taken])
            taken += 1
        result.append(pair)
    return result + right[taken:]


def ordered(keys: Any, items: Any, reverse: bool) -> list[Any]:
    way = -1 if reverse else 1
    return [item for _, item in _by_merging(list(zip(keys, items))[::way])][::way]
