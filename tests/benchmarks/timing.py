"""Times whole processes, for the benchmarks beside this file."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

CARDS = Path(sys.executable).with_name("cards")


class Cost(NamedTuple):
    cpu: float
    wall: float
    memory: float


def cost_of(command, folder, typed=""):
    """CPU time includes the process's children. Memory is its peak, in MB."""
    with tempfile.TemporaryFile("w+") as keys, tempfile.TemporaryFile("w+") as said:
        keys.write(typed)
        keys.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdin=keys, stdout=said, stderr=said)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if process.returncode:
            said.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said.read()[-2000:]}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, wall, megabytes)


def median_of(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


@contextmanager
def workshop():
    """An empty folder. Processes keep their bytecode, as those of an installed package do."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        yield Path(folder)


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(*titles):
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_machine(runs):
    load = os.getloadavg()[0] if hasattr(os, "getloadavg") else float("nan")
    print(
        f"Medians of {runs} runs on {os.cpu_count()} cores, with {platform.system()} and Python "
        f"{platform.python_version()}. The load average at the start was {load:.1f}."
    )
