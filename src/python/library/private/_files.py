"""Text files. Those handed in are read; what is written stays in memory."""

from __future__ import annotations

if False:
    from _machine import Any, Iterable, _fail, _read_file, _refuse


_written: dict[str, list[str]] = {}


class UnsupportedOperation(OSError, ValueError):
    pass


def _pieces(name: str) -> list[str]:
    return _written[name] if name in _written else [_read_file(name)]


def _exists(name: str) -> bool:
    try:
        _pieces(name)
    except FileNotFoundError:
        return False
    return True


def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
) -> TextIOWrapper:
    if type(file) is not str:
        _refuse(f"open avec autre chose qu'un nom de fichier ({type(file).__name__})")
    if "b" in mode:
        _refuse(f"le mode binaire « {mode} » de open")
    action = mode.replace("t", "", 1).replace("+", "", 1)
    if action not in ("r", "w", "a", "x"):
        french = f"le mode « {mode} » n'existe pas"
        _fail("ValueError", f"invalid mode: {mode!r}", french, "r lit, w écrit, a ajoute à la fin")
    if newline not in (None, "", "\n"):
        _refuse(f"open avec newline={newline!r}")
    name = file.removeprefix("./")
    if action == "x" and _exists(name):
        french = f"le fichier {file} existe déjà"
        _fail("FileExistsError", f"[Errno 17] File exists: {file!r}", french)
    pieces = _pieces(name) if action == "r" or action == "a" and _exists(name) else []
    if action != "r" or "+" in mode:
        _written[name] = pieces
    return TextIOWrapper(file, mode, encoding or "UTF-8", pieces, newline is None)


class TextIOWrapper:
    def __init__(
        self, name: str, mode: str, encoding: str, pieces: list[str], unifies_ends: bool
    ) -> None:
        self.name, self.mode, self.encoding, self.closed = name, mode, encoding, False
        self._pieces, self._unifies_ends = pieces, unifies_ends
        # The text that is being read. Without one, the file stands at its end.
        self._text, self._position = "", 0
        if "r" in mode:
            self.seek(0)

    def __repr__(self) -> str:
        return (
            f"<_io.TextIOWrapper name={self.name!r} mode={self.mode!r} encoding={self.encoding!r}>"
        )

    def _check(self) -> None:
        if self.closed:
            french = f"le fichier {self.name} est fermé"
            _fail(
                "ValueError", "I/O operation on closed file.", french, "il l'est dès la fin du with"
            )

    def _take(self, end: int, size: int | None) -> str:
        if not self.readable():
            raise UnsupportedOperation("not readable")
        start = self._position
        self._position = end if size is None or size < 0 else min(end, start + size)
        return self._text[start : self._position]

    def readable(self) -> bool:
        self._check()
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        self._check()
        return "r" not in self.mode or "+" in self.mode

    def read(self, size: int | None = -1, /) -> str:
        return self._take(len(self._text), size)

    def readline(self, size: int | None = -1, /) -> str:
        return self._take(self._text.find("\n", self._position) + 1 or len(self._text), size)

    def readlines(self) -> list[str]:
        return [line for line in self]

    def write(self, text: str, /) -> int:
        if type(text) is not str:
            message = f"write() argument must be str, not {type(text).__name__}"
            _fail("TypeError", message, "write attend un texte", "convertir avec str(…)")
        if not self.writable():
            raise UnsupportedOperation("not writable")
        if self._position < len(self._text) and "a" not in self.mode:
            _refuse("l'écriture au milieu d'un fichier")
        self._text, self._position = "", 0
        self._pieces.append(text)
        return len(text)

    def writelines(self, lines: Iterable[str], /) -> None:
        for line in lines:
            self.write(line)

    def seek(self, position: int, /) -> int:
        self._check()
        if position != 0:
            _refuse("seek ailleurs qu'au début d'un fichier")
        self._text, self._position = "".join(self._pieces), 0
        if self._unifies_ends:
            self._text = self._text.replace("\r\n", "\n").replace("\r", "\n")
        return 0

    def flush(self) -> None:
        self._check()

    def close(self) -> None:
        self.closed = True

    def __enter__(self) -> Any:
        self._check()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __iter__(self) -> Any:
        self._check()
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration
