"""Games and lists that are large in one way each. A function fills `folder` with `size` of it."""

import json
import math
import random
import subprocess

from tests.benchmarks.timing import CARDS

WORDS = (  # noqa: SIM905
    "the a each another your their player card hand deck turn round coin wound shield token draws "
    "discards reveals gains loses chooses attacks unless whenever before after until then may must "
    "twice again instead adjacent exhausted face-down top bottom one two three caravan harbour"
).split()


def sentence(chance, length):
    words = chance.choices(WORDS, k=length)
    words[length // 2] = f"**{words[length // 2]}**"
    return " ".join(words).capitalize() + "."


def write_game(folder, **sections):
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text("format: 1\nname: Large\nlanguages: [en]\n")
    write_sections(folder / "large.yaml", sections)


def write_sections(file, sections):
    file.write_text(json.dumps(sections, indent=1))  # JSON is YAML.


def english(folder, size):
    chance = random.Random(1)
    cards = [
        {
            "name": f"{' '.join(chance.sample(WORDS, 2)).title()} {n}",
            "cost": n % 9,
            "text": " ".join(sentence(chance, 12) for _ in range(chance.randint(4, 8))),
            "flavor": sentence(chance, 8),
        }
        for n in range(size)
    ]
    write_game(folder, cards=cards)


def rules(folder, size):
    """西夏志, with more heroes that each have two standing rules."""
    subprocess.run([CARDS, "new", folder, "--from", "xixia"], check=True, capture_output=True)
    heroes = [
        {
            "id": f"hero_{n}",
            "name": f"Hero {n}",
            "edges": {"wen": 1 + n % 5, "wu": 4, "yu": 5 - n % 5},
            "rules": [
                {"after": "win_bout", "who": "you", "do": [{"draw": 1 + n % 3}]},
                {"after": "win_bout", "who": "you", "do": [{"discard": 1}, {"draw": 1}]},
            ],
        }
        for n in range(size)
    ]
    write_sections(folder / "large.yaml", {"heroes": heroes})


def photographs(folder, size):
    """12 megapixels each. As from a phone, every other one is stored on its side."""
    from PIL import ExifTags, Image

    write_game(folder, cards=[{"name": f"View {n}", "art": f"{n}.jpg"} for n in range(size)])
    chance = random.Random(1)
    for n in range(size):
        blotches = Image.frombytes("RGB", (500, 375), chance.randbytes(500 * 375 * 3))
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 6 if n % 2 else 1
        blotches.resize((4000, 3000)).save(folder / f"{n}.jpg", quality=85, exif=exif)


def drawings(folder, size):
    """Each SVG is different, and has 60 curved shapes."""
    write_game(folder, cards=[{"name": f"Sign {n}", "art": f"{n}.svg"} for n in range(size)])
    chance = random.Random(1)

    def shape():
        points = [f"{chance.uniform(0, 99):.2f}" for _ in range(32)]
        path = f"M{' '.join(points[:2])}C{' '.join(points[2:])}Z"
        return f'<path fill="#{chance.randbytes(3).hex()}" d="{path}"/>'

    for n in range(size):
        shapes = "".join(shape() for _ in range(60))
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{shapes}</svg>'
        (folder / f"{n}.svg").write_text(svg)


def sites(folder, size):
    chance, across = random.Random(1), math.ceil(math.sqrt(size * 1.5))
    places = [
        {
            "id": f"s{n}",
            "name": f"{chance.choice(WORDS).title()} {n}",
            "kind": "town",
            "at": [10 * part + chance.randint(8, 11) for part in (n % across, n // across)],
            "links": [f"s{m}" for m in (n - 1 if n % across else -1, n - across) if m >= 0],
        }
        for n in range(size)
    ]
    width, height = 10 * across + 10, 10 * (size // across) + 20
    board = {
        "size": [width, height],
        "kinds": [{"id": "town", "name": "Town", "symbol": "ring"}],
        "sites": places,
        "terrain": [
            {"shape": "river", "name": "Wend", "points": [[0, 5], [width / 2, 40], [width, 5]]},
            {"shape": "mountains", "points": [[5, height - 5], [width - 5, height - 5]]},
        ],
    }
    write_game(folder, cards=[{"name": "Cart"}], map=board)


def rulebook(folder, size):
    """Sections of about a page, with a list, a table and a link each."""
    write_game(folder, cards=[{"name": "Fox", "text": "Draw a card."}])
    chance, parts = random.Random(1), ["# Overview", "Win."]
    for n in range(size):
        parts.append(f"## Part {n}\n\nPlay a {{fox}}, as in [](#part-{chance.randrange(size)}).")
        parts += [" ".join(sentence(chance, 14) for _ in range(6)) for _ in range(5)]
        parts.append("\n".join(f"- {sentence(chance, 9)}" for _ in range(4)))
        rows = [f"| {row} | {sentence(chance, 7)} |" for row in range(4)]
        parts.append("\n".join(["| Roll | Result |", "|---|---|", *rows]))
    (folder / "rulebook.md").write_text("\n\n".join(parts))


def workbook(folder, size):
    from openpyxl import Workbook

    chance, book = random.Random(1), Workbook()
    book.active.append(["Name", "Text", "Cost", "Quantity", "Faction"])
    for n in range(size):
        book.active.append([f"Card {n}", sentence(chance, 14), n % 9, 1 + n % 3, WORDS[n % 5]])
    folder.mkdir()
    book.save(folder / "list.xlsx")
