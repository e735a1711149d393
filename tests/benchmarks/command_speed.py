"""Times every command, on the shipped games and on large inputs. See docs/benchmarks.md.

python -m tests.benchmarks.command_speed [--runs N] [--only shipped|rules|english|…]
"""

import argparse
import shutil
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks import large_inputs
from tests.benchmarks.timing import (
    CARDS,
    cost_of,
    median_of,
    print_head,
    print_machine,
    print_row,
    workshop,
)

# Each list runs in its order, in a new copy of its input, which is called `game`.
ADD = "add game card --name Newt --text Hop."
FILL = "fill game card --name Toad --text Sit."
PLAY = "play game --seed 1"  # It is told to quit at its first question.
SIMULATE = "simulate game --games 1 --workers 1"
IMPORT = "import game/list.xlsx --into game/made"
TYPES = {"starter": "wild", "mira": "general", "xixia": "item", "rules": "item"}
"""Of the card that is added to a game that has types."""
SHIPPED = [
    "--help",
    "new copy --from game",
    "list game",
    "check game",
    "build game --rules",
    "build game --html",
    "build game --pdf",
    "build game",
    "build game --png",
    "build game --tts",
    "diff game",
    "test game",
    PLAY,
    SIMULATE,
    ADD,
    FILL,
]
PRINT = ["check game", "build game --pdf"]
LARGE = {
    "rules": (2_000, "heroes with rules", ["build game --rules", *PRINT, "test game", PLAY, ADD]),
    "english": (5_000, "cards of 80 English words", ["list game", *PRINT, "diff game", ADD, FILL]),
    "photographs": (40, "photographs of 12 megapixels", [*PRINT, "build game --png"]),
    "drawings": (500, "different SVGs", [*PRINT, "build game --png", "build game --tts"]),
    "sites": (500, "sites on a map", [*PRINT, "build game --tts"]),
    "rulebook": (200, "pages of rulebook", [*PRINT, "build game --html"]),
    "workbook": (10_000, "rows in a workbook", [IMPORT, IMPORT, "build game/made --pdf"]),
}


def arguments(line, source):
    card_type = TYPES.get(source.name.rstrip("0123456789")) if line in (ADD, FILL) else None
    return [CARDS, *line.split(), *(["--type", card_type] if card_type else [])]


def measure(work, source, commands, runs):
    """The median cost of each command."""
    rounds = []
    for _ in range(runs):
        shutil.rmtree(here := work / "run", ignore_errors=True)
        shutil.copytree(source, here / "game")
        rounds.append([cost_of(arguments(line, source), here, "q\n") for line in commands])
    return [median_of(costs) for costs in zip(*rounds, strict=True)]


def time_shipped(work, runs):
    for name in ("mira", "xixia"):
        cost_of([CARDS, "new", name, "--from", name], work)
    games = ("starter", "mira", "xixia")
    columns = [measure(work, work / name, SHIPPED, runs) for name in games]
    print_head("CPU time of", *games)
    for line, costs in zip(SHIPPED, zip(*columns, strict=True), strict=True):
        print_row(f"`{line}`", *(f"{cost.cpu:.2f} s" for cost in costs))


def time_large(work, name, runs):
    size, what, commands = LARGE[name]
    columns = []
    for count in (size, size // 10):
        # Made apart, since a child's peak memory starts from that of this process.
        with ProcessPoolExecutor(1) as apart:
            apart.submit(getattr(large_inputs, name), work / f"{name}{count}", count).result()
        columns.append(measure(work, work / f"{name}{count}", commands, runs))
    for index, (line, whole, tenth) in enumerate(zip(commands, *columns, strict=True)):
        print_row(
            "" if index else f"{size:,} {what}",
            f"`{line}`" + " again" * (line in commands[:index]),
            f"{whole.cpu:.2f} s",
            f"{whole.memory:.0f} MB",
            f"{tenth.cpu:.2f} s",
            f"{whole.cpu / tenth.cpu:.1f}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=["shipped", *LARGE])
    given = parser.parse_args()
    chosen = given.only or ["shipped", *LARGE]
    print_machine(given.runs)
    with workshop() as work:
        cost_of([CARDS, "new", "starter"], work)
        measure(work, work / "starter", SHIPPED, runs=1)  # Untimed, to write the bytecode.
        if "shipped" in chosen:
            time_shipped(work, given.runs)
        if large := [name for name in LARGE if name in chosen]:
            print_head("Input", "Command", "CPU time", "Memory", "With a tenth", "Growth")
        for name in large:
            time_large(work, name, given.runs)


if __name__ == "__main__":
    main()
