"""The print benchmark's deck: every card has its own Chinese name and text, a cost and SVG art."""

import math
import random
from itertools import accumulate
from pathlib import Path

COLORS = ("#A93226", "#21618C", "#1D8348", "#9C640C", "#633974", "#2E4053")
PICTURES = 8
# 1,504 common characters, a few of them far commoner than the rest, as in real text.
CHARACTERS = bytes(
    b for row in range(176, 192) for cell in range(161, 255) for b in (row, cell)
).decode("gb2312")
WEIGHTS = list(accumulate(1 / rank for rank in range(10, len(CHARACTERS) + 10)))


def star_svg(tips, color):
    radii = [45, 21] * tips
    angles = [math.pi * corner / tips for corner in range(len(radii))]
    corners = [
        (50 + r * math.sin(a), 50 - r * math.cos(a)) for r, a in zip(radii, angles, strict=True)
    ]
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    shape = f'<polygon fill="{color}" stroke="black" points="{points}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shape}</svg>'


def characters(chance, count):
    return "".join(chance.choices(CHARACTERS, cum_weights=WEIGHTS, k=count))


def rules_text(chance):
    """40 to 80 characters or a little more, in clauses, half of which hold a digit."""
    clauses, wanted = [], chance.randint(40, 80)
    while sum(map(len, clauses)) < wanted:
        digit = str(chance.randint(1, 9)) if chance.random() < 0.5 else ""
        opening = characters(chance, chance.randint(2, 5))
        clauses.append(f"{opening}{digit}{characters(chance, 3)}{chance.choice('，，；。')}")
    return "".join(clauses)[:-1] + "。"


def write_print_deck(folder: Path, size: int, seed: int = 1):
    chance = random.Random(seed)
    (folder / "art").mkdir(parents=True)
    for index in range(PICTURES):
        picture = star_svg(index + 3, COLORS[index % len(COLORS)])
        (folder / f"art/{index}.svg").write_text(picture, "utf-8")
    entries = [
        f'  - name: "{characters(chance, 5)}"\n'
        f"    cost: {chance.randint(1, 9)}\n"
        f'    color: "{chance.choice(COLORS)}"\n'
        f'    art: "art/{chance.randrange(PICTURES)}.svg"\n'
        f'    text: "{rules_text(chance)}"\n'
        for _ in range(size)
    ]
    (folder / "cards.yaml").write_text("cards:\n" + "".join(entries), "utf-8")
    (folder / "game.yaml").write_text("format: 1\nname: Benchmark\nlanguages: [zh]\n", "utf-8")
