"""Times `cards build` against Typst on the same deck. See docs/benchmarks.md.

python tests/benchmarks/print_speed.py [--runs N] [--skip-largest]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from print_deck import write_print_deck

TYPST = """
import sys, typst
folder, out, output, fonts = sys.argv[1:]
typst.compile(
    folder + "/print_deck.typ", out + ("/cards.pdf" if output == "pdf" else "/{p}.png"),
    format=output, ppi=300, sys_inputs={"output": output},
    font_paths=[fonts], ignore_system_fonts=True,
)
"""
# The output, the number of cards, and the most that each measure may be, as a part of Typst's.
TARGETS = [
    ("pdf", 108, {"cpu": 4}),
    ("pdf", 1_080, {"cpu": 1.2}),
    ("pdf", 5_400, {"cpu": 0.5, "memory": 0.5}),
    ("png", 108, {"wall": 1}),
]
LARGEST, MOST_GROWTH = 54_000, 11
UNITS = {"cpu": "s", "wall": "s", "memory": "MB"}


class Cost(NamedTuple):
    cpu: float
    wall: float
    memory: float


def cost_of(command, out):
    """Of one whole process, which starts with an empty output folder."""
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"{command[0]} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, wall, megabytes)


def measure(work, output, size, runs, with_typst=True):
    """The median costs of cards and then of Typst, run in turn."""
    deck, out = work / f"deck{size}", work / "out"
    if not deck.exists():
        write_print_deck(deck, size)
        shutil.copy(Path(__file__).with_name("print_deck.typ"), deck)
    fonts = Path(find_spec("justmytype_intl_cjk").origin).parent / "fonts/ofl/notosanssc"
    commands = [
        [Path(sys.executable).with_name("cards"), "build", deck, f"--{output}", "--out", out],
        [sys.executable, "-c", TYPST, deck, out, output, fonts],
    ][: 1 + with_typst]
    rounds = [[cost_of(command, out) for command in commands] for _ in range(runs)]
    by_tool = zip(*rounds, strict=True)
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in by_tool]


def row(work, name, ours, theirs, most):
    figures = f"{ours:.2f} {UNITS[name]} | {theirs:.2f} {UNITS[name]} | {ours / theirs:.2f}"
    verdict = "met" if ours / theirs <= most else "**missed**"
    print(f"| {work} | {name} | {figures} | {most} | {verdict} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--skip-largest", action="store_true")
    given = parser.parse_args()
    print("| Work | Measure | cards | Typst | Ratio | At most | |\n" + "|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as folder:
        # An installed package has its bytecode, so let a first, untimed run write it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        for output in ("pdf", "png"):
            measure(Path(folder), output, 9, runs=1)
        for output, size, limits in TARGETS:
            ours, theirs = measure(Path(folder), output, size, given.runs)
            for name, most in limits.items():
                work = f"{output.upper()}, {size:,} cards"
                row(work, name, getattr(ours, name), getattr(theirs, name), most)
        if not given.skip_largest:
            large, small = (
                measure(Path(folder), "pdf", size, given.runs, with_typst=False)[0].cpu
                for size in (LARGEST, LARGEST // 10)
            )
            row(f"PDF, {LARGEST:,} cards, against its own tenth", "cpu", large, small, MOST_GROWTH)


if __name__ == "__main__":
    main()
