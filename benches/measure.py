#!/usr/bin/env python3
"""Measure pasapas beside CPython and Python Tutor's recorder, checking every output.

Usage: python3 benches/measure.py [--binary PATH] [SECTION ...]. It needs Linux.
"""

import argparse
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import history
import report
import screen
import speed

SECTIONS: dict[str, Callable[[Path, Path], None]] = {
    "speed": speed.against_cpython,
    "python": speed.python_against_cpython,
    "tutor": speed.against_python_tutor,
    "jumps": history.jumps,
    "growth": history.growth,
    "drawing": screen.drawing,
    "start": screen.start_up,
    "report": report.classes,
}


def processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.split(":")[1].strip() for line in lines if "model name" in line]
    return f"{len(names)} × {names[0]}" if names else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, help="instead of a new release build")
    parser.add_argument("sections", nargs="*", help=", ".join(SECTIONS))
    arguments = parser.parse_args()
    root = Path(__file__).resolve().parent.parent
    if not arguments.binary:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=root, check=True)
    binary = (arguments.binary or root / "target/release/pasapas").resolve()
    print(f"{processor()}, CPython {sys.version.split()[0]}")
    for name in arguments.sections or SECTIONS:
        print(f"\n## {name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](binary, Path(scratch))


if __name__ == "__main__":
    main()
