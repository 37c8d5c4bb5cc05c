from __future__ import annotations

if False:
    from _machine import Any, _blank, _deque, _fields, _function, _has_special, _refuse

_UNCHANGING = (int, str, float, bool, type(None), range, type, type(...), type(len), _function)


def _shell(original: Any) -> Any:
    """An instance of the same class, without attributes."""
    kind = type(original)
    if kind.__module__ == "builtins" or isinstance(original, BaseException):
        _refuse(f"la copie d'un objet {kind.__name__}")
    return _blank(kind)


def copy(x: Any) -> Any:
    kind = type(x)
    if kind is tuple or kind in _UNCHANGING:
        return x
    if isinstance(x, (list, dict, set, _deque)):
        return x.copy()
    if _has_special(x, "__copy__"):
        return x.__copy__()
    twin = _shell(x)
    for name, value in _fields(x).items():
        setattr(twin, name, value)
    return twin


def deepcopy(x: Any, memo: dict[int, Any] | None = None) -> Any:
    kind = type(x)
    if kind in _UNCHANGING:
        return x
    if memo is None:
        memo = {}
    key = id(x)
    if key in memo:
        return memo[key]
    twin: Any
    if kind is list or kind is _deque:
        twin = memo[key] = [] if kind is list else _deque((), x.maxlen)
        for item in x:
            twin.append(deepcopy(item, memo))
    elif isinstance(x, dict):
        twin = memo[key] = x.copy()
        twin.clear()
        for name, value in x.items():
            twin[deepcopy(name, memo)] = deepcopy(value, memo)
    elif kind is tuple or kind is set:
        items = [deepcopy(item, memo) for item in x]
        is_same = kind is tuple and all([a is b for a, b in zip(x, items)])
        # A cycle through this tuple has copied it meanwhile.
        twin = memo.setdefault(key, x if is_same else kind(items))
    elif _has_special(x, "__deepcopy__"):
        twin = memo[key] = x.__deepcopy__(memo)
    else:
        twin = memo[key] = _shell(x)
        for name, value in _fields(x).items():
            setattr(twin, name, deepcopy(value, memo))
    return twin
