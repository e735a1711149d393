"""Times `cards build` against Typst on the same deck. See docs/benchmarks.md.

python -m tests.benchmarks.print_speed [--runs N] [--skip-largest]
"""

import argparse
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from tests.benchmarks.print_deck import write_print_deck
from tests.benchmarks.timing import (
    CARDS,
    cost_of,
    median_of,
    print_head,
    print_machine,
    print_row,
    workshop,
)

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


def fresh_cost(command, out):
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    return cost_of(command, out.parent)


def measure(work, output, size, runs, with_typst=True):
    """The median costs of cards and then of Typst, run in turn."""
    deck, out = work / f"deck{size}", work / "out"
    if not deck.exists():
        write_print_deck(deck, size)
        shutil.copy(Path(__file__).with_name("print_deck.typ"), deck)
    fonts = Path(find_spec("justmytype_intl_cjk").origin).parent / "fonts/ofl/notosanssc"
    commands = [
        [CARDS, "build", deck, f"--{output}", "--out", out],
        [sys.executable, "-c", TYPST, deck, out, output, fonts],
    ][: 1 + with_typst]
    rounds = [[fresh_cost(command, out) for command in commands] for _ in range(runs)]
    return [median_of(costs) for costs in zip(*rounds, strict=True)]


def row(work, name, ours, theirs, most):
    figures = [
        f"{value:.{0 if name == 'memory' else 2}f} {UNITS[name]}" for value in (ours, theirs)
    ]
    verdict = "met" if ours / theirs <= most else "**missed**"
    print_row(work, name, *figures, f"{ours / theirs:.2f}", most, verdict)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--skip-largest", action="store_true")
    given = parser.parse_args()
    print_machine(given.runs)
    print_head("Work", "Measure", "cards", "Typst", "Ratio", "At most", "")
    with workshop() as folder:
        for output in ("pdf", "png"):  # Untimed, to write the bytecode.
            measure(folder, output, 9, runs=1)
        for output, size, limits in TARGETS:
            ours, theirs = measure(folder, output, size, given.runs)
            for name, most in limits.items():
                work = f"{output.upper()}, {size:,} cards"
                row(work, name, getattr(ours, name), getattr(theirs, name), most)
        if not given.skip_largest:
            large, small = (
                measure(folder, "pdf", size, given.runs, with_typst=False)[0].cpu
                for size in (LARGEST, LARGEST // 10)
            )
            row(f"PDF, {LARGEST:,} cards, against its own tenth", "cpu", large, small, MOST_GROWTH)


if __name__ == "__main__":
    main()
