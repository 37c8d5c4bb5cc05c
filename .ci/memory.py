"""Programs that fill the memory are refused, under a cap of 1 GiB, and can still be examined."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

CAP = 1 << 30
PROGRAMS = Path(__file__).resolve().parent.parent / "tests" / "memory"
# Each session ends at step 1, with an answer that shows that the stepper is still alive.
KEYS = ["fin", "retour", "voir T", "voir T + T", "et si i ← 0", "annuler"]
LAST_KEYS = ["aller 1", "voir 6 * 7"]


def limit() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))


def call(command: list[str | Path], keys: list[str] | None) -> tuple[int, str, str]:
    """The status, the messages and the cost. What `run` prints may be huge, and is dropped."""
    with tempfile.TemporaryFile() as typed, tempfile.TemporaryFile() as shown:
        typed.write("".join(f"{key}\n" for key in keys or []).encode())
        typed.seek(0)
        output = subprocess.DEVNULL if keys is None else shown
        child = subprocess.Popen(
            command,
            stdin=typed,
            stdout=output,
            stderr=shown,
            preexec_fn=limit,  # noqa: PLW1509
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        shown.seek(0)
        cost = f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss >> 10} MiB"
        return child.returncode, shown.read().decode(errors="replace"), cost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("programs", type=Path, nargs="*")
    args = parser.parse_args()
    programs = args.programs or sorted([*PROGRAMS.glob("*.algo"), *PROGRAMS.glob("python/*.py")])
    failed = 0
    print("| Program | run | Stepper |\n|---|---|---|")
    for program in programs:
        status, said, cost = call([args.binary, "run", program], None)
        is_right = status == 1 and "dépassent 512 Mio" in said
        keys = [key.replace("←", "=") for key in KEYS] if program.suffix == ".py" else KEYS
        status, shown, stepped = call([args.binary, "step", program], keys + LAST_KEYS)
        is_right &= status == 0 and "dépassent 512 Mio" in shown and "6 * 7 = 42" in shown
        print(f"| {program.name} | {cost} | {stepped} |", flush=True)
        if not is_right:
            failed += 1
            print(f"FAILED\n{said[-600:]}\nstepper, status {status}:\n{shown[-600:]}")
    return int(failed > 0 or not programs)


if __name__ == "__main__":
    sys.exit(main())
