from __future__ import annotations

from _records import Record as _Record

if False:
    from _machine import Any, Callable, Iterable, _fail


class CacheInfo(_Record):
    _names = ("hits", "misses", "maxsize", "currsize")


def wraps(wrapped: Any) -> Any:
    def rename(wrapper: Any) -> Any:
        for name in ("__module__", "__name__", "__qualname__", "__doc__"):
            if hasattr(wrapped, name):
                setattr(wrapper, name, getattr(wrapped, name))
        wrapper.__wrapped__ = wrapped
        return wrapper

    return rename


def _cached(function: Callable[..., Any], limit: int | None, typed: bool) -> Any:
    results: dict[object, Any] = {}
    hits = misses = 0

    def call(*args: Any, **options: Any) -> Any:
        nonlocal hits, misses
        key = (args, *options.items()) if options else args
        if typed:
            key = (key, *map(type, args), *map(type, options.values()))
        elif len(args) == 1 and not options and type(args[0]) in (int, str):
            key = args[0]
        if limit != 0 and key in results:
            hits += 1
            if limit is not None:
                results[key] = results.pop(key)
            return results[key]
        misses += 1
        result = results[key if limit != 0 else None] = function(*args, **options)
        if limit is not None and len(results) > limit:
            del results[next(iter(results))]
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    wrapper = wraps(function)(call)
    wrapper.cache_info = lambda: CacheInfo(hits, misses, limit, len(results))
    wrapper.cache_clear = cache_clear
    return wrapper


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return _cached(maxsize, 128, typed)
    if maxsize is not None and not isinstance(maxsize, int):
        text = "Expected first argument to be an integer, a callable, or None"
        _fail("TypeError", text, "maxsize est un entier, ou None")
    return lambda function: _cached(function, maxsize and max(maxsize, 0), typed)


def cache(function: Callable[..., Any], /) -> Any:
    return _cached(function, None, False)


def reduce(function: Callable[..., Any], iterable: Iterable[Any], /, *initial: Any) -> Any:
    items = iter(iterable)
    result = initial[0] if initial else next(items, reduce)
    if result is reduce:
        text = "reduce() of empty iterable with no initial value"
        _fail("TypeError", text, "reduce n'a aucune valeur à combiner")
    for item in items:
        result = function(result, item)
    return result
