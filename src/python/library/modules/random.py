"""Each method draws what CPython's draws, in the same order."""

from __future__ import annotations

import math as _math

if False:
    from _machine import Any, NoReturn, Sequence, _below, _bits, _fail, _fraction, _refuse, _twister


_started = 0


def _whole(number: Any, what: str) -> int:
    """Python 3.11 still takes 6.0 for 6."""
    if number != int(number):
        french = f"il faut ici un entier, pas {number!r}"
        _fail("ValueError", f"non-integer {what} for randrange()", french)
    return int(number)


def _empty(detail: str) -> NoReturn:
    french = "il n'y a aucun entier à tirer entre ces bornes"
    _fail(
        "ValueError", "empty range for randrange()" + detail, french, "la plus petite vient d'abord"
    )


class Random:
    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None) -> None:
        global _started
        if a is not None and type(a) not in (int, bool, float, str):
            text = (
                "The only supported seed types are: None,\nint, float, str, bytes, and bytearray."
            )
            _fail("TypeError", text, "une graine est un nombre ou un texte")
        self._state = _twister(a, _started)
        self._spare: float | None = None
        _started += a is None

    def random(self) -> float:
        return _fraction(self._state)

    def getrandbits(self, k: int, /) -> int:
        return _bits(self._state, k)

    def randint(self, a: int, b: int) -> int:
        if type(a) is int and type(b) is int and a <= b:
            return a + _below(self._state, b - a + 1)
        return self.randrange(a, b + 1)

    def randrange(self, start: int, stop: int | None = None, step: int | None = None) -> int:
        start = _whole(start, "arg 1")
        if stop is None:
            if step is not None:
                _fail("TypeError", "Missing a non-None stop argument", "un pas demande deux bornes")
            return _below(self._state, start) if start > 0 else _empty("")
        stop = _whole(stop, "stop")
        step = 1 if step is None else _whole(step, "step")
        if step == 0:
            _fail("ValueError", "zero step for randrange()", "le pas ne peut pas être nul")
        count = -((start - stop) // step)
        if count <= 0:
            _empty(f" ({start}, {stop}, {count})" if step == 1 else "")
        return start + step * _below(self._state, count)

    def choice(self, seq: Sequence[Any]) -> Any:
        if len(seq) == 0:
            french = "choice ne peut rien tirer d'une suite vide"
            _fail("IndexError", "Cannot choose from an empty sequence", french)
        return seq[_below(self._state, len(seq))]

    def shuffle(self, x: list[Any]) -> None:
        for count in range(len(x), 1, -1):
            other = _below(self._state, count)
            x[count - 1], x[other] = x[other], x[count - 1]

    def sample(self, population: Sequence[Any], k: int, *, counts: Any = None) -> list[Any]:
        if type(population).__name__ not in ("list", "tuple", "str", "range", "deque"):
            text = "Population must be a sequence.  For dicts or sets, use sorted(d)."
            _fail("TypeError", text, "sample attend une suite", "convertir avec list(…)")
        if counts is not None:
            _refuse("l'argument counts de random.sample")
        size = len(population)
        if not 0 <= k <= size:
            french = f"on ne peut pas tirer {k} valeurs différentes parmi {size}"
            _fail("ValueError", "Sample larger than population or is negative", french)
        table = 4
        while table < 3 * k:
            table *= 4
        # CPython takes the way that needs less memory, and the draws depend on it.
        if size > 21 + (table if k > 5 else 0):
            places: dict[int, None] = {}
            for count in range(k):
                while len(places) == count:
                    places[_below(self._state, size)] = None
            return [population[place] for place in places]
        left, drawn = list(population), []
        for _ in range(k):
            place = _below(self._state, len(left))
            drawn.append(left[place])
            left[place] = left[-1]
            left.pop()
        return drawn

    def choices(
        self, population: Sequence[Any], weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        size = len(population)
        if weights is None and cum_weights is None:
            return [population[int(self.random() * size)] for _ in range(k)]
        totals = cum_weights
        if totals is None:
            if type(weights) is int:
                text = f"The number of choices must be a keyword argument: k={weights}"
                _fail("TypeError", text, f"le nombre de tirages se nomme : k={weights}")
            totals = []
            for weight in weights:
                totals.append(totals[-1] + weight if totals else weight)
        elif weights is not None:
            text = "Cannot specify both weights and cumulative weights"
            _fail("TypeError", text, "weights et cum_weights s'excluent")
        if len(totals) != size:
            text = "The number of weights does not match the population"
            _fail("ValueError", text, "il faut un poids pour chaque valeur")
        total = totals[-1] + 0.0
        if not 0 < total < _math.inf:
            text = "Total of weights must be " + ("greater than zero" if total <= 0 else "finite")
            _fail("ValueError", text, "la somme des poids doit être positive et finie")
        return [population[_rank(totals, self.random() * total)] for _ in range(k)]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        deviation, self._spare = self._spare, None
        if deviation is None:
            angle = _math.tau * self.random()
            radius = _math.sqrt(-2 * _math.log(1 - self.random()))
            deviation, self._spare = radius * _math.cos(angle), radius * _math.sin(angle)
        return mu + deviation * sigma

    def expovariate(self, lambd: float) -> float:
        return -_math.log(1 - self.random()) / lambd


def _rank(totals: Sequence[float], mark: float) -> int:
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if mark < totals[middle] else (middle + 1, high)
    return low


_shared = Random()
seed, random, getrandbits = _shared.seed, _shared.random, _shared.getrandbits
randint, randrange, uniform = _shared.randint, _shared.randrange, _shared.uniform
choice, choices, sample = _shared.choice, _shared.choices, _shared.sample
shuffle, gauss, expovariate = _shared.shuffle, _shared.gauss, _shared.expovariate
