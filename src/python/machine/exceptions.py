"""The exception classes."""

from __future__ import annotations


class BaseException:
    __cause__ = None
    __context__ = None

    def __init__(self, *args: object) -> None:
        self.args = args

    def __str__(self) -> str:
        if len(self.args) == 1:
            return str(self.args[0])
        return str(self.args) if self.args else ""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(one) for one in self.args])})"


class SystemExit(BaseException):
    @property
    def code(self) -> object:
        return self.args[0] if self.args else None


class KeyboardInterrupt(BaseException): ...


class GeneratorExit(BaseException): ...


class Exception(BaseException): ...


class ArithmeticError(Exception): ...


class AssertionError(Exception): ...


class AttributeError(Exception): ...


class EOFError(Exception): ...


class ImportError(Exception): ...


class LookupError(Exception): ...


class MemoryError(Exception): ...


class NameError(Exception): ...


class OSError(Exception):
    def _part(self, rank: int) -> object:
        return self.args[rank] if len(self.args) > max(rank, 1) else None

    errno = property(lambda self: self._part(0))
    strerror = property(lambda self: self._part(1))
    filename = property(lambda self: self._part(2))

    def __str__(self) -> str:
        if self.errno is None:
            return super().__str__()
        text = f"[Errno {self.errno}] {self.strerror}"
        return text if self.filename is None else f"{text}: {self.filename!r}"


class RuntimeError(Exception): ...


class StopIteration(Exception):
    @property
    def value(self) -> object:
        return self.args[0] if self.args else None


class SyntaxError(Exception): ...


class SystemError(Exception): ...


class TypeError(Exception): ...


class ValueError(Exception): ...


class Warning(Exception): ...


class FloatingPointError(ArithmeticError): ...


class OverflowError(ArithmeticError): ...


class ZeroDivisionError(ArithmeticError): ...


class ModuleNotFoundError(ImportError): ...


class IndexError(LookupError): ...


class KeyError(LookupError):
    def __str__(self) -> str:
        return repr(self.args[0]) if len(self.args) == 1 else super().__str__()


class UnboundLocalError(NameError): ...


class FileExistsError(OSError): ...


class FileNotFoundError(OSError): ...


class IsADirectoryError(OSError): ...


class PermissionError(OSError): ...


class TimeoutError(OSError): ...


class NotImplementedError(RuntimeError): ...


class RecursionError(RuntimeError): ...


class IndentationError(SyntaxError): ...


class UnicodeError(ValueError): ...


class UnicodeDecodeError(UnicodeError): ...


class UnicodeEncodeError(UnicodeError): ...


class DeprecationWarning(Warning): ...


class RuntimeWarning(Warning): ...


class UserWarning(Warning): ...


IOError = OSError
