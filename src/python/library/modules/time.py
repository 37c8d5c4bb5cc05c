"""A clock that a replay can follow: a step, or a look at it, lasts one microsecond."""

from __future__ import annotations

if False:
    from _machine import _fail, _index, _steps


_START = 1_700_000_000 * 10**9
_waited = 0


def perf_counter_ns() -> int:
    global _waited
    _waited += 1000
    return _steps() * 1000 + _waited


def perf_counter() -> float:
    return perf_counter_ns() / 10**9


def time_ns() -> int:
    return _START + perf_counter_ns()


def time() -> float:
    return time_ns() / 10**9


def sleep(seconds: float, /) -> None:
    global _waited
    if (seconds if type(seconds) is float else _index(seconds)) < 0:
        _fail(
            "ValueError", "sleep length must be non-negative", "une durée ne peut pas être négative"
        )
    _waited += int(seconds * 10**9)


monotonic = process_time = perf_counter
monotonic_ns = process_time_ns = perf_counter_ns
