#!/usr/bin/env python3
"""Run the cells of the Python lessons with CPython: each must reach its own `attendu`."""

import contextlib
import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent


def results(cells: list[dict[str, Any]]) -> Iterator[tuple[int, str, str]]:
    """For each expectation: its cell, what CPython gives, and what the lesson states."""
    names: dict[str, Any] = {"__name__": "__main__"}
    for number, cell in enumerate(cells, 1):
        output = io.StringIO()
        code = cell.get("code") or cell.get("algo") or cell.get("solution") or ""
        with contextlib.redirect_stdout(output):
            exec(code, names)  # noqa: S102 - the course's own code is what is being tested
        for subject, stated in cell.get("attendu", {}).items():
            got = output.getvalue() if subject == "sortie" else str(eval(subject, names))
            yield number, got.strip(), stated.strip()


def main() -> int:
    checked = wrong = 0
    for path in sorted((ROOT / "lessons").glob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        if "\nlangage: python\n" not in text:
            continue
        lesson = yaml.load(text, yaml.BaseLoader)
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for name, file in lesson.get("fichiers", {}).items():
                shutil.copy(ROOT / "data" / file, name)
            for number, got, stated in results(lesson["cellules"]):
                checked += 1
                if got != stated:
                    wrong += 1
                    print(f"{path.name}, cell {number}: CPython gives {got!r}, not {stated!r}")
    print(f"{checked - wrong} of {checked} expectations hold")
    return 1 if wrong or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
