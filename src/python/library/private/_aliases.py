"""What annotations are made of: `list[int]`, `int | None`, and the names of `typing`."""

from __future__ import annotations

if False:
    from _machine import Any, _fail, _fields, _refuse


def _written(part: Any) -> str:
    if part is ...:
        return "..."
    if type(part) is list:
        return f"[{', '.join(map(_written, part))}]"
    if type(part) is not type:
        return repr(part)
    return f"{part.__module__}.{part.__qualname__}".removeprefix("builtins.")


class Annotation:
    def __or__(self, other: Any) -> Any:
        return union(self, other)

    def __ror__(self, other: Any) -> Any:
        return union(other, self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Annotation) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return 0


class GenericAlias(Annotation):
    def __init__(self, origin: Any, key: Any) -> None:
        self.__origin__ = origin
        self.__args__ = key if type(key) is tuple else (key,)

    def __repr__(self) -> str:
        return f"{_written(self.__origin__)}[{', '.join(map(_written, self.__args__))}]"

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self.__origin__(*args, **options)


class UnionType(Annotation):
    def __init__(self, parts: Any) -> None:
        self.__args__ = self._classes = parts

    def __repr__(self) -> str:
        return " | ".join(
            ["None" if part is type(None) else _written(part) for part in self.__args__]
        )

    def __eq__(self, other: object) -> bool:
        return type(other) is UnionType and set(self.__args__) == set(other.__args__)

    __hash__ = Annotation.__hash__


class Opaque(Annotation):
    """A name of `typing`. It may be subscripted and joined, and nothing else."""

    def __init__(self, text: str | None = None) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text or _refuse("l'affichage ou la comparaison d'un type composé de typing")

    def __getitem__(self, key: Any) -> Any:
        return Opaque()

    def __iter__(self) -> Any:
        _refuse("le parcours d'un type de typing")

    def __call__(self, *args: Any, **options: Any) -> Any:
        _refuse("l'appel d'un type de typing")


def subscript(origin: Any, key: Any) -> Any:
    if origin in (list, tuple, dict, set, type, enumerate) or origin.__module__ == "collections":
        return GenericAlias(origin, key)
    if any(["__class_getitem__" in _fields(base) for base in origin.__mro__]):
        return origin.__class_getitem__(key)
    name = origin.__name__
    french = f"la classe {name} n'a pas d'indices"
    hint = "un appel s'écrit avec des parenthèses, pas des crochets"
    _fail("TypeError", f"type '{name}' is not subscriptable", french, hint)


def union(left: Any, right: Any) -> Any:
    if Opaque in (type(left), type(right)):
        return Opaque()
    parts: list[Any] = []
    for side in (left, right):
        if side is not None and not isinstance(side, (type, Annotation)):
            return NotImplemented
        parts += (
            side.__args__ if type(side) is UnionType else [type(None) if side is None else side]
        )
    parts = list(dict.fromkeys(parts))
    return parts[0] if len(parts) == 1 else UnionType(tuple(parts))
