from __future__ import annotations

if False:
    from _machine import Any, Iterable, _fail, copysign, hypot, isinf

pi = 3.141592653589793
tau = 2 * pi
e = 2.718281828459045
inf = float("inf")
nan = float("nan")


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    a, b = copysign(a, a), copysign(b, b)
    if rel_tol < 0 or abs_tol < 0:
        french = "une tolérance ne peut pas être négative"
        _fail("ValueError", "tolerances must be non-negative", french)
    if a == b or isinf(a) or isinf(b):
        return a == b
    return abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)


def prod(iterable: Iterable[Any], /, *, start: Any = 1) -> Any:
    for factor in iterable:
        start = start * factor
    return start


def dist(p: Iterable[Any], q: Iterable[Any], /) -> float:
    p, q = tuple(p), tuple(q)
    if len(p) != len(q):
        text = "both points must have the same number of dimensions"
        _fail("ValueError", text, "les deux points n'ont pas autant de coordonnées")
    return hypot(*[copysign(a, a) - copysign(b, b) for a, b in zip(p, q)])
