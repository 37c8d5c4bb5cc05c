"""The stepper's speed: to the end of a program, then one step back."""

import json
import re
import statistics
import sys
from pathlib import Path

from process import ROUNDS, Cost, Stepper, expect, once

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE / "programs"
TO_THE_END_AND_BACK = "fin\nretour\n"
# What to replace, in a program and in its twin, for a size that Python Tutor can record.
SMALLER = {
    "boucle": {"5000000": "40000", "5000001": "40001"},
    "hanoi": {"21": "12"},
    "tri": {"3500": "300"},
}


def side_by_side(binary: Path, algorithm: Path) -> tuple[Cost, Cost]:
    """The best of each. They take turns, so that a busy spell slows both."""
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(once([binary, "step", algorithm], TO_THE_END_AND_BACK))
        theirs.append(once([sys.executable, algorithm.with_suffix(".py")]))
    return min(ours), min(theirs)


def compare(binary: Path, pattern: str) -> None:
    print("| Program | pasapas | CPython | Ratio |\n|---|---|---|---|")
    for folder in (PROGRAMS, PROGRAMS / "more"):
        ratios = []
        for algorithm in sorted(folder.glob(pattern)):
            ours, theirs = side_by_side(binary, algorithm)
            wanted = algorithm.with_suffix(".out").read_text()
            expect(theirs.output == wanted, f"{algorithm.stem}.py in CPython")
            expect(wanted.strip() in ours.output, algorithm.name)
            ratios.append(theirs.seconds / ours.seconds)
            times = f"{ours.seconds * 1e3:.0f} ms | {theirs.seconds * 1e3:.0f} ms"
            print(f"| {algorithm.stem} | {times} | {ratios[-1]:.1f}× |", flush=True)
        print(f"| geometric mean | | | {statistics.geometric_mean(ratios):.1f}× |")


def against_cpython(binary: Path, _: Path) -> None:
    compare(binary, "*.algo")


def python_against_cpython(binary: Path, _: Path) -> None:
    compare(binary, "*.py")


def shrunk(original: Path, scratch: Path) -> Path:
    sizes = SMALLER[original.stem]
    text = re.sub(r"\d+", lambda n: sizes.get(n[0], n[0]), original.read_text())
    (scratch / original.name).write_text(text)
    return scratch / original.name


def recorded(binary: Path, algorithm: Path) -> tuple[int, float, int]:
    """The steps of a run, the time to make them and go back one, and the memory taken."""
    output = once([binary, "step", algorithm], "fin\n").output
    steps = max(int(re.sub(r"\D", "", n)) for n in re.findall(r"[Pp]as ([\d\s]*\d)", output))
    runs = []
    for _ in range(5):
        stepper = Stepper(binary, algorithm)
        before = stepper.peak_bytes()
        seconds, _value = stepper.ask("fin\nretour", "0")
        runs.append((seconds, stepper.peak_bytes() - before))
        stepper.close()
    return steps, *min(runs)


def against_python_tutor(binary: Path, scratch: Path) -> None:
    install = ["install", "--quiet", "--no-deps", "--target", str(scratch)]
    once([sys.executable, "-m", "pip", *install, "runestone==7.13.9"])
    print("| Program | Recorder | Steps | Steps a second | Bytes a step |")
    print("|---|---|---|---|---|")
    for name in SMALLER:
        full = PROGRAMS / f"{name}.algo"
        small, twin = shrunk(full, scratch), shrunk(full.with_suffix(".py"), scratch)
        tutor: list[str | Path] = [
            sys.executable,
            HERE / "tutor.py",
            scratch / "runestone/codelens",
            twin,
        ]
        steps, seconds, kept, output = json.loads(once(tutor).output)
        expect(output == once([binary, "run", small]).output, f"small {name}")
        theirs = steps / seconds
        print(f"| {name} | Python Tutor | {steps:,} | {theirs:,.0f} | {kept / steps:,.0f} |")
        for label, algorithm in (("same size", small), ("full size", full)):
            steps, seconds, kept = recorded(binary, algorithm)
            rate = f"{steps / seconds:,.0f} ({steps / seconds / theirs:,.0f}×)"
            print(f"| | pasapas, {label} | {steps:,} | {rate} | {kept / steps:.2f} |")
