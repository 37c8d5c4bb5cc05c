from __future__ import annotations

from _files import TextIOWrapper as _File


class StringIO(_File):
    def __init__(self, initial_value: str = "") -> None:
        super().__init__("StringIO", "r+", "UTF-8", [initial_value], False)

    def getvalue(self) -> str:
        self._check()
        return "".join(self._pieces)

    def __repr__(self) -> str:
        return object.__repr__(self)
