#!/usr/bin/env python3
"""Run Python programs with pasapas and with CPython 3.11: both must print the same."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from python_programs import program

ROOT = Path(__file__).resolve().parent.parent
STORED = ROOT / "tests/cpython"
# These seeds are kept with their output, so that `cargo test` needs no Python.
STORED_SEEDS = range(8)
ENTRIES = "1\n2\n3\nabandon\n" * 20
PYTHON = [sys.executable, "-B", "-u", "-X", "utf8", "-W", "ignore"]


def printed(command: list[str], folder: Path, inputs: str = "") -> tuple[str, str]:
    """The output, and the messages of a run that fails."""
    done = subprocess.run(
        command,
        check=False,
        cwd=folder,
        input=inputs,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    # doctest names a file by its whole path.
    return done.stdout.replace(
        f"{folder.resolve()}{os.sep}", ""
    ), done.stderr if done.returncode else ""


def difference(ours: str, theirs: str) -> str:
    pairs = zip_longest(ours.split("\n"), theirs.split("\n"))
    return next((f"here:    {a}\nCPython: {b}" for a, b in pairs if a != b), "")


def stored_faults(folder: Path, write: bool) -> Iterator[str]:
    """CPython must still print what is stored beside each program."""

    def settle(path: Path, text: str) -> Iterator[str]:
        if write:
            path.write_text(text, encoding="utf-8")
        elif fault := difference(path.read_text(encoding="utf-8") if path.exists() else "", text):
            yield f"{path.relative_to(ROOT)} is out of date\n{fault}"

    for seed in STORED_SEEDS:
        yield from settle(STORED / f"generated/{seed}.py", program(seed))
    copy = shutil.copytree(STORED, folder / "stored")
    for path in sorted(STORED.glob("*/*.py")):
        if path.name != "table.py":
            output, messages = printed([*PYTHON, path.name], copy / path.parent.name)
            yield from [messages] if messages else settle(path.with_suffix(".out"), output)


def compare(binary: str, name: str, text: str, folder: Path, inputs: str = "") -> Iterator[str]:
    (folder / "p.py").write_text(text, encoding="utf-8")
    ours, messages = printed([binary, "run", "p.py"], folder, inputs)
    theirs, complaint = printed([*PYTHON, "p.py"], folder, inputs)
    if (fault := difference(ours, theirs)) or messages or complaint:
        yield f"{name}\n{fault}\n{messages}{complaint}"


def example_faults(folder: Path) -> Iterator[str]:
    """CPython must print what the reference page says that its examples print."""
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n([^`]*)```\n\n```sortie\n([^`]*)```", page)
    if not examples:
        yield "the reference page has no example"
    for text, expected in examples:
        if fault := difference(expected, printed([*PYTHON, "-c", text], folder)[0]):
            yield f"{text}{fault}"


def lesson_faults(binary: str, folder: Path) -> Iterator[str]:
    """Each bundled lesson, as one Python program. Its games get the same draws and entries."""
    for lesson in sorted(ROOT.glob("lessons/*.yaml")):
        text, messages = printed([binary, "python", lesson.stem], folder)
        seeded = f"import random as _random\n_random.seed(1)\n{text}"
        yield from [messages] if messages else compare(binary, lesson.stem, seeded, folder, ENTRIES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument(
        "--seed", type=int, default=len(STORED_SEEDS), help="that of the first program"
    )
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--write", action="store_true", help="store what CPython prints")
    args = parser.parse_args()
    if sys.version_info[:2] != (3, 11):
        parser.error("the reference is CPython 3.11")
    binary = str(args.binary.resolve())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        faults = list(stored_faults(folder, args.write))
        faults += [*example_faults(folder), *lesson_faults(binary, folder)]
        for seed in range(args.seed, args.seed + args.count):
            faults += compare(binary, f"seed {seed}", program(seed), folder)
    print(*faults, f"{len(faults)} differences", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
