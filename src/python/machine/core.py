"""What the compiler and the machine leave to Python: descriptors, imports, `with` and stars."""

from __future__ import annotations

if False:
    from _machine import (
        Any,
        _bind,
        _default_repr,
        _example,
        _fail,
        _forget,
        _function,
        _has_special,
        _load,
    )


def _call(function: Any, /, *args: object, **keywords: object) -> object:
    return function(*args, **keywords)


def _initialise(instance: Any, /, *args: object, **keywords: object) -> object:
    instance.__init__(*args, **keywords)
    return instance


def _object_init(self: object, /, *args: object, **keywords: object) -> None:
    if args or keywords:
        _fail(
            "TypeError",
            "object.__init__() takes exactly one argument (the instance to initialize)",
            "aucune classe mère n'attend ces arguments",
        )


setattr(object, "__init__", _object_init)
setattr(object, "__repr__", lambda self: _default_repr(self))
setattr(object, "__str__", lambda self: repr(self))
setattr(object, "__eq__", lambda self, other: self is other or NotImplemented)
setattr(object, "__ne__", lambda self, other: not self == other)
setattr(object, "__hash__", lambda self: id(self))


class staticmethod:
    def __init__(self, function: Any) -> None:
        self.__func__ = function

    def __get__(self, instance: object, owner: type) -> Any:
        return self.__func__

    def __call__(self, /, *args: object, **keywords: object) -> object:
        return self.__func__(*args, **keywords)


class classmethod:
    def __init__(self, function: Any) -> None:
        self.__func__ = function

    def __get__(self, instance: object, owner: type) -> Any:
        return _bind(self.__func__, owner)


class property:
    def __init__(
        self, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None
    ) -> None:
        self.fget, self.fset, self.fdel = fget, fset, fdel
        self.__doc__ = doc if doc or type(fget) is not _function else fget.__doc__

    def getter(self, function: Any) -> property:
        return property(function, self.fset, self.fdel)

    def setter(self, function: Any) -> property:
        return property(self.fget, function, self.fdel)

    def deleter(self, function: Any) -> property:
        return property(self.fget, self.fset, function)

    def _lacks(self, instance: object, part: str, verb: str) -> None:
        owner = type(instance)
        name = [n for c in owner.__mro__ for n, it in vars(c).items() if it is self][0]
        _fail(
            "AttributeError",
            f"property '{name}' of '{owner.__qualname__}' object has no {part}",
            f"la propriété {name} ne peut pas être {verb} : elle n'a pas de {part}",
        )

    def __get__(self, instance: object, owner: type) -> object:
        if instance is None:
            return self
        if self.fget is None:
            self._lacks(instance, "getter", "lue")
        return self.fget(instance)

    def __set__(self, instance: object, value: object) -> None:
        if self.fset is None:
            self._lacks(instance, "setter", "modifiée")
        self.fset(instance, value)

    def __delete__(self, instance: object) -> None:
        if self.fdel is None:
            self._lacks(instance, "deleter", "supprimée")
        self.fdel(instance)


def _import(name: str) -> object:
    module, body = _load(name)
    if body is not None:
        try:
            body()
        except BaseException:
            _forget(name)
            raise
    return module


def _run(text: str, namespace: object) -> None:
    _example(text, namespace)()


def _caused(exception: Any, cause: Any) -> object:
    if isinstance(exception, type):
        exception = exception()
    if isinstance(exception, BaseException):
        exception.__cause__ = cause() if isinstance(cause, type) else cause
    return exception


def _manager(manager: object) -> object:
    if not (_has_special(manager, "__enter__") and _has_special(manager, "__exit__")):
        name = type(manager).__name__
        _fail(
            "TypeError",
            f"'{name}' object does not support the context manager protocol",
            f"une valeur de type {name} ne peut pas suivre with",
        )
    return manager


def _exit_with(manager: Any, exception: BaseException) -> bool:
    return bool(manager.__exit__(type(exception), exception, None))


def _mapping(value: object) -> Any:
    if not isinstance(value, dict):
        _fail(
            "TypeError",
            f"'{type(value).__name__}' object is not a mapping",
            "après « ** », il faut un dictionnaire",
        )
    return value


def _first_items(iterable: Any, count: int) -> list[object]:
    return [item for _, item in zip(range(count), iterable)]


def _spread(collection: Any, items: object) -> None:
    collection.update(_mapping(items) if type(collection) is dict else items)


def _add_keywords(keywords: Any, value: object, name: str | None = None) -> None:
    for key, item in (_mapping(value) if name is None else {name: value}).items():
        if key in keywords:
            _fail(
                "TypeError",
                f"got multiple values for keyword argument '{key}'",
                f"l'argument {key} est donné deux fois",
            )
        keywords[key] = item
