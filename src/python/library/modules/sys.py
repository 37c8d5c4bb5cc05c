from __future__ import annotations

if False:
    from _machine import NoReturn, _fail, _main, _read_line, _refuse, _show, _where

maxsize = 2**63 - 1
argv = [_where(_main())[0]]


def exit(status: object = None, /) -> NoReturn:
    raise SystemExit(status)


class TextIOWrapper:
    """The screen and the keyboard."""

    def write(self, text: str, /) -> int:
        if type(text) is not str:
            message = f"write() argument must be str, not {type(text).__name__}"
            _fail("TypeError", message, "write attend un texte", "convertir avec str(…)")
        _show(text)
        return len(text)

    def readline(self) -> str:
        return _read_line() + "\n"

    def flush(self) -> None:
        pass

    def reconfigure(self, *, encoding: str) -> None:
        if encoding.lower() not in ("utf-8", "utf8"):
            _refuse(f"l'affichage en {encoding}")


stdout = __stdout__ = TextIOWrapper()
stdin = __stdin__ = TextIOWrapper()
del TextIOWrapper
