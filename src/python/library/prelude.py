"""The built-in functions that may call the program at each turn of a loop.

Rust tries first, and calls these when it meets a special method, a key or a generator.
"""

from __future__ import annotations

if False:
    from _machine import (
        Any,
        Callable,
        Iterable,
        Iterator,
        NoReturn,
        Sequence,
        _fail,
        _layout,
        _read_line,
        _redirected,
    )


def _collect(iterable: Iterable[Any]) -> list[Any]:
    return [item for item in iterable]


def _keys(key: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    return [key(item) for item in tuple(items)]


def _entries(mapping: Any) -> list[Any]:
    return [(key, mapping[key]) for key in mapping.keys()]


def _append_all(target: list[Any], items: Iterable[Any]) -> None:
    for item in items:
        target.append(item)


def _add_all(target: set[Any], items: Iterable[Any]) -> None:
    for item in items:
        target.add(item)


def _store_all(target: dict[Any, Any], pairs: Any) -> None:
    for key, value in pairs.items() if isinstance(pairs, dict) else pairs:
        target[key] = value


def _call_on_each(target: Any, method: str, *others: Any) -> Any:
    for other in others:
        getattr(target, method)(other)
    return target


def _combine_views(
    symbol: str, left: Any, right: Any, left_is_view: bool, right_is_view: bool
) -> Any:
    if symbol == "&":
        if not left_is_view:
            left, right = right, left
        if type(right) is set and len(left) <= len(right):
            return right.intersection(left)
        if left_is_view and right_is_view and len(right) > len(left):
            left, right = right, left
        return {item for item in right if item in left}
    result = set(dict.fromkeys(left) if type(left) is type({}.keys()) else left)
    method = {"|": "update", "-": "difference_update", "^": "symmetric_difference_update"}
    return _call_on_each(result, method[symbol], right)


def _by_index(sequence: Sequence[Any]) -> Iterator[Any]:
    index = 0
    while True:
        try:
            item = sequence[index]
        except (IndexError, StopIteration):
            return
        yield item
        index += 1


def _backwards(sequence: Sequence[Any]) -> Iterator[Any]:
    return (sequence[index] for index in range(len(sequence) - 1, -1, -1))


def _until(function: Callable[..., Any], last: Any) -> Iterator[Any]:
    while (item := function()) is not last and not last == item:
        yield item


def _find(sequence: Sequence[Any], wanted: object, index: int, stop: int) -> int | None:
    while index < stop and index < len(sequence):
        if sequence[index] is wanted or sequence[index] == wanted:
            return index
        index += 1
    return None


def _contains(iterable: Iterable[Any], wanted: object) -> bool:
    for item in iterable:
        if item is wanted or item == wanted:
            return True
    return False


def _count(sequence: Sequence[Any], wanted: object) -> int:
    return len([None for item in sequence if item is wanted or item == wanted])


def _first_difference(left: Sequence[Any], right: Sequence[Any]) -> int | None:
    for index, (a, b) in enumerate(zip(left, right)):
        if not (a is b or a == b):
            return index
    return None


def _same_entries(left: dict[Any, Any], right: dict[Any, Any]) -> bool:
    for key, value in left.items():
        other = right.get(key, _same_entries)
        if other is _same_entries or not (value is other or value == other):
            return False
    return True


def _sum(iterable: Iterable[Any], total: Any) -> Any:
    for item in iterable:
        total = total + item
    return total


def _meets(iterable: Iterable[Any], wanted: bool) -> bool:
    for item in iterable:
        if wanted if item else not wanted:
            return True
    return False


def _extreme(iterable: Iterable[Any], key: Any, least: bool) -> tuple[Any, ...]:
    found: tuple[Any, ...] = ()
    best: Any = None
    for item in iterable:
        rank = item if key is None else key(item)
        if not found or (rank < best if least else rank > best):
            found, best = (item,), rank
    return found


def _sorted(keys: Any, items: Any, reverse: bool) -> list[Any]:
    import _sorting

    return _sorting.ordered(keys, items, reverse)


_being_written: list[object] = []


def _repr(collection: Any) -> str:
    opening, items, closing, again = _layout(collection)
    for other in _being_written:
        if other is collection:
            return again
    _being_written.append(collection)
    texts = []
    try:
        for item in items:
            texts.append(repr(item))
    finally:
        _being_written.pop()
    if isinstance(collection, dict):
        texts = [key + ": " + value for key, value in zip(texts[::2], texts[1::2])]
    return opening + ", ".join(texts) + closing


def _print(values: Any, separator: str, end: str, file: Any) -> None:
    write = (lambda text: print(end=text)) if file is None else file.write
    for rank, value in enumerate(values):
        if rank:
            write(separator)
        write(str(value))
    write(end)


_displayed = None


def _take_displayed() -> Any:
    """The value that an example has just shown, which the next ones call `_`."""
    global _displayed
    value, _displayed = _displayed, None
    return value


def _display(value: Any) -> None:
    global _displayed
    if value is not None:
        print(repr(value))
        _displayed = value


def _input(prompt: object = "") -> str:
    print(prompt, end="")
    if (source := _redirected("stdin")) is None:
        return _read_line()
    if not (line := source.readline()):
        _fail("EOFError", "EOF when reading a line", "sys.stdin n'a plus de ligne à lire")
    return str(line).removesuffix("\n")


def _open(*args: Any, **options: Any) -> Any:
    import _files

    return _files.open(*args, **options)


def _subscript(origin: Any, key: Any) -> Any:
    import _aliases

    return _aliases.subscript(origin, key)


def _union(left: Any, right: Any) -> Any:
    import _aliases

    return _aliases.union(left, right)


def exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


quit = exit


class filter:
    def __init__(self, test: Any, iterable: Iterable[Any], /) -> None:
        self._test = bool if test is None else test
        self._source = iter(iterable)

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        while not self._test(item := next(self._source)):
            pass
        return item


def _from_keys(keys: Any, value: Any = None, /) -> dict[Any, Any]:
    return {key: value for key in keys}


def _make_table(old: Any, new: Any = None, dropped: str = "", /) -> dict[Any, Any]:
    if new is None:
        return {ord(key) if type(key) is str else key: value for key, value in old.items()}
    if len(old) != len(new):
        text = "the first two maketrans arguments must have equal length"
        _fail("ValueError", text, "les deux textes de maketrans n'ont pas la même longueur")
    return dict(zip(map(ord, old), map(ord, new))) | dict.fromkeys(map(ord, dropped))


setattr(dict, "fromkeys", staticmethod(_from_keys))
setattr(str, "maketrans", staticmethod(_make_table))
