"""Names for annotations, which nothing checks."""

from __future__ import annotations

from _aliases import Opaque as _Opaque

TYPE_CHECKING = False

AbstractSet = _Opaque("typing.AbstractSet")
Annotated = _Opaque("typing.Annotated")
Any = _Opaque("typing.Any")
Callable = _Opaque("typing.Callable")
ClassVar = _Opaque("typing.ClassVar")
Collection = _Opaque("typing.Collection")
Container = _Opaque("typing.Container")
DefaultDict = _Opaque("typing.DefaultDict")
Deque = _Opaque("typing.Deque")
Dict = _Opaque("typing.Dict")
Final = _Opaque("typing.Final")
FrozenSet = _Opaque("typing.FrozenSet")
Generator = _Opaque("typing.Generator")
Hashable = _Opaque("typing.Hashable")
Iterable = _Opaque("typing.Iterable")
Iterator = _Opaque("typing.Iterator")
List = _Opaque("typing.List")
Literal = _Opaque("typing.Literal")
Mapping = _Opaque("typing.Mapping")
MutableMapping = _Opaque("typing.MutableMapping")
MutableSequence = _Opaque("typing.MutableSequence")
MutableSet = _Opaque("typing.MutableSet")
Never = _Opaque("typing.Never")
NoReturn = _Opaque("typing.NoReturn")
Optional = _Opaque("typing.Optional")
Reversible = _Opaque("typing.Reversible")
Self = _Opaque("typing.Self")
Sequence = _Opaque("typing.Sequence")
Set = _Opaque("typing.Set")
Sized = _Opaque("typing.Sized")
Tuple = _Opaque("typing.Tuple")
Type = _Opaque("typing.Type")
TypeAlias = _Opaque("typing.TypeAlias")
Union = _Opaque("typing.Union")
IO = _Opaque()
SupportsFloat = _Opaque()
SupportsIndex = _Opaque()
SupportsInt = _Opaque()
TextIO = _Opaque()


class Generic:
    @classmethod
    def __class_getitem__(cls, key: object) -> object:
        return cls


def TypeVar(name: str, *constraints: object, **options: object) -> object:
    return _Opaque("~" + name)


def cast(typ: object, val: object) -> object:
    return val
