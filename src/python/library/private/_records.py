from __future__ import annotations

if False:
    from _machine import Any


class Record:
    """A result that reads as a tuple with named items. Each subclass lists `_names`."""

    _names: tuple[str, ...]

    def __init__(self, *values: Any) -> None:
        self._values = values
        for name, value in zip(self._names, values):
            setattr(self, name, value)

    def __repr__(self) -> str:
        items = [f"{name}={value!r}" for name, value in zip(self._names, self._values)]
        return f"{type(self).__name__}({', '.join(items)})"

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: Any) -> Any:
        return self._values[index]

    def __eq__(self, other: object) -> bool:
        return other == self._values
