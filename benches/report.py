"""The class's report, for one class and for ten."""

import shutil
from pathlib import Path

from process import best, expect, once

SIZES = (35, 350)


def enrol(binary: Path, lesson: Path, folder: Path, number: int) -> None:
    """Each student has their own draws and their own code, so regrading reuses nothing."""
    code = f"fonction minimum(L)\n  renvoyer L[1] + {number} * 0\nfin fonction"
    keys = f"cellule 3\nfin\n11\ncellule 4\n{(99, 100)[number % 2]}\ncellule 5\ntaper\n{code}\n.\n"
    once([binary, lesson, "--student", f"Élève {number}", "--results", folder], keys)


def classes(binary: Path, scratch: Path) -> None:
    lesson = scratch / "lesson.yaml"
    once([binary, "new", lesson])
    lesson.write_text(lesson.read_text().replace("graine: 1", "graine: eleve"))
    for size in SIZES:
        for number in range(size):
            enrol(binary, lesson, scratch / str(size), number)
        shutil.make_archive(str(scratch / str(size)), "zip", scratch / str(size))
    print(f"| Report | {SIZES[0]} students | {SIZES[1]} students | Ratio |\n|---|---|---|---|")
    forms: list[tuple[str, str, list[str | Path]]] = [
        ("of a folder", "", []),
        ("of an archive", ".zip", []),
        ("regraded, with the code run again", "", ["--lesson", lesson]),
    ]
    for name, extension, flags in forms:
        costs = [best([binary, "report", scratch / f"{size}{extension}", *flags]) for size in SIZES]
        for size, cost in zip(SIZES, costs, strict=True):
            marks = cost.output.count(" 2/3\n"), cost.output.count(" 1/3\n")
            expect(marks == (size - size // 2, size // 2), f"the report {name}")
        small, large = (cost.seconds for cost in costs)
        print(f"| {name} | {small * 1e3:.1f} ms | {large * 1e3:.1f} ms | {large / small:.1f} |")
