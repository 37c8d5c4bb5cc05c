"""The cost of going back in a long run, and of larger files."""

import random
import statistics
from collections.abc import Callable
from pathlib import Path

from process import Stepper, best, expect

JUMPS = 100
CELLS = 500_000
MIB = 1 << 20


def jump_about(
    binary: Path, algorithm: Path, rounds: int, expression: str, value: Callable[[int], int]
) -> None:
    """The algorithm is one statement, then a loop of one: round k ends at step 2k + 1."""
    stepper = Stepper(binary, algorithm)
    whole, _ = stepper.ask("fin", expression)
    draws = random.Random(1)
    shares = []
    for _jump in range(JUMPS):
        k = draws.randint(1, rounds)
        seconds, shown = stepper.ask(f"aller {2 * k + 1}", expression)
        expect(shown == str(value(k)), f"{algorithm.name} at round {k}")
        shares.append(seconds / whole)
    jump = f"{statistics.mean(shares):.2%} | {max(shares):.2%}"
    memory = f"{stepper.peak_bytes() / MIB:.0f} MiB"
    print(f"| {algorithm.stem} | {whole * 1e3:.0f} ms | {jump} | {memory} |", flush=True)
    stepper.close()


def jumps(binary: Path, scratch: Path) -> None:
    print("| Run | Its time | Mean jump | Worst jump | Peak memory |\n|---|---|---|---|---|")
    small = scratch / "100 million steps, small data.algo"
    small.write_text("s ← 0\npour i de 1 à 50000000\n  s ← s + i\nfin pour\n")
    jump_about(binary, small, 50_000_000, "s", lambda k: k * (k + 1) // 2)
    large = scratch / "80 million steps, 500,000 cells.algo"
    cell = f"T[i mod {CELLS} + 1]"
    large.write_text(
        f"T ← tableau({CELLS}, 0)\npour i de 1 à 40000000\n  {cell} ← {cell} + 1\nfin pour\n"
    )
    jump_about(binary, large, 40_000_000, "somme(T)", lambda k: k)
    small = scratch / "Python, 100 million steps, small data.py"
    small.write_text("s = 0\nfor i in range(1, 50000001):\n    s = s + i\n")
    jump_about(binary, small, 50_000_000, "s", lambda k: k * (k + 1) // 2)
    large = scratch / "Python, 80 million steps, 500,000 cells.py"
    large.write_text(f"t = [0] * {CELLS}\nfor i in range(40000000):\n    t[i % {CELLS}] += 1\n")
    jump_about(binary, large, 40_000_000, "sum(t)", lambda k: k)


def long_algorithm(lines: int, scratch: Path) -> str:
    block = "x{0} ← s + {0}\nsi x{0} > s alors\n  s ← s + 1\nfin si\n"
    blocks = "".join(block.format(n + 1) for n in range(lines // 4))
    (scratch / "input.algo").write_text(f"s ← 0\n{blocks}écrire s\n")
    return f"{lines // 4}\n"


def large_graph(edges: int, scratch: Path) -> str:
    (scratch / "edges.grf").write_text("".join(f"{n} {n + 1}\n" for n in range(edges)))
    (scratch / "input.algo").write_text(
        'ouvrir "edges.grf" comme f\n'
        "tant que non fin de fichier(f)\n"
        "  lire x, y sur f\n  C[x, y] ← 1\n"
        "fin tant que\nécrire longueur(C)\n"
    )
    return f"{edges}\n"


def growth(binary: Path, scratch: Path) -> None:
    print("| Input | Time | Peak memory |\n|---|---|---|")
    for write, unit, size in ((long_algorithm, "lines", 10_000), (large_graph, "edges", 100_000)):
        for count in (size // 10, size):
            wanted = write(count, scratch)
            cost = best([binary, "run", scratch / "input.algo"])
            expect(cost.output == wanted, f"{count} {unit}")
            stepper = Stepper(binary, scratch / "input.algo")
            stepper.ask("fin", "0")
            memory = f"{stepper.peak_bytes() / MIB:.1f} MiB"
            stepper.close()
            print(f"| {count:,} {unit} | {cost.seconds * 1e3:.1f} ms | {memory} |")
