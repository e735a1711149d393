"""Random edits of a list and of the YAML, held against a model that knows which card is which."""

import csv
import random
from dataclasses import dataclass, field

import pytest
import yaml

from toolchain.diagnostics import Report
from toolchain.rules.compiler import compile_game
from toolchain.source.files.saving import save
from toolchain.source.lists.export import list_rows
from toolchain.source.lists.importer import Importer
from toolchain.source.lists.merge.merger import Answers
from toolchain.source.lists.options import Options
from toolchain.source.loader import load_game

SETTINGS = """
format: 1
name: Deck
languages: [en, zh]
fields: {power: number}
verbs:
  wait: {args: {count: number}, do: [], says: {en: "wait {count}", zh: "等{count}"}}
"""
COLUMNS = {
    "Name": "name.en",
    "Text": "text.en",
    "Text (zh)": "text.zh",
    "Flavor": "flavor.en",
    "Power": "power",
    "Qty": "copies",
}
WORDS = ["text.en", "text.zh", "flavor.en"]


@dataclass
class Card:
    id: str
    row: dict
    """Its cells in the list."""
    values: dict
    """What the game should have."""
    seen: dict = field(default_factory=dict)
    """Its cells at the last import."""
    is_listed: bool = True
    shelved: int | None = None


class World:
    """A game and its list. Each card's rule has a number of its own, which no edit touches."""

    def __init__(self, seed, write_game):
        self.random, self.count = random.Random(seed), 0
        self.cards = []
        for number in range(6):
            # Some share a name, so that only their other cells tell them apart.
            row = {key: self.fresh(key) for key in COLUMNS.values()}
            row["name.en"] = "Bear" if number < 2 else row["name.en"]
            values = {**row, "name.zh": self.fresh("zh"), "flavor.zh": self.fresh("zh")}
            self.cards.append(Card(f"c{number}", row, values | {"wait": number + 1}))
        self.folder = write_game({"game.yaml": SETTINGS, "cards.yaml": self.as_yaml()})
        self.file = self.folder.parent / "list.csv"
        self.questions = 0

    def fresh(self, key):
        self.count += 1
        if key in ("power", "copies"):
            return 10 + self.count
        letters = "".join("abcdefghij"[int(digit)] for digit in str(self.count))
        return f"字{letters}" if key.endswith("zh") else f"Word{letters}"

    def as_yaml(self):
        entries = []
        for card in self.cards:
            entry = {"id": card.id, "do": [{"wait": card.values["wait"]}]}
            for key in ("name", "text", "flavor"):
                words = {code: card.values[f"{key}.{code}"] or "" for code in ("en", "zh")}
                entry |= {key: words} if any(words.values()) else {}
            numbers = (key for key in ("power", "copies") if card.values[key] is not None)
            entries.append(entry | {key: card.values[key] for key in numbers})
        return yaml.safe_dump({"cards": entries}, allow_unicode=True)

    def edit_yaml(self):
        card = self.random.choice(self.cards)
        key = self.random.choice([*WORDS, "name.zh", "flavor.zh", "power", "copies", "wait"])
        if card.shelved is None or key != "copies":
            card.values[key] = self.fresh("power" if key == "wait" else key)
        (self.folder / "cards.yaml").write_text(self.as_yaml(), "utf-8")

    def edit_list(self):
        card, other = self.random.sample(self.cards, 2)
        match self.random.choice(["cell", "cell", "empty", "order", "row", "take", "swap"]):
            case "cell":
                key = self.random.choice(list(COLUMNS.values()))
                card.row[key] = self.fresh(key)
            case "empty":
                card.row[self.random.choice(["flavor.en", "text.zh", "power"])] = None
            case "order":
                self.random.shuffle(self.cards)
            case "row" if sum(each.is_listed for each in self.cards) > 3 or not card.is_listed:
                card.is_listed = not card.is_listed
            case "take":
                other.row["name.en"], card.row["name.en"] = card.row["name.en"], self.fresh("en")
            case "swap":
                other.row["name.en"], card.row["name.en"] = (
                    card.row["name.en"],
                    other.row["name.en"],
                )

    def import_list(self, dropped=()):
        columns = {header: key for header, key in COLUMNS.items() if header not in dropped}
        listed = [card for card in self.cards if card.is_listed]
        write_csv(self.file, [columns, *([c.row[key] for key in columns.values()] for c in listed)])
        lines = {card.id: str(line) for line, card in enumerate(listed, 2)}

        def designer(question):
            if question.fault.code == "changed-words":
                return "list"
            self.questions += 1
            (id,) = (card.id for card in self.cards if f"({card.id})" in question.fault.message)
            assert lines.get(id, "none") in question.choices, question
            return lines.get(id, "none")

        run(self.folder, self.file, designer)
        for card in self.cards:
            if not card.is_listed:
                if card.shelved is None:
                    card.shelved, card.values["copies"] = card.values["copies"], 0
                continue
            if card.shelved is not None:
                card.values["copies"], card.shelved = card.shelved, None
            for key in columns.values():
                if card.row[key] != card.seen.get(key):
                    card.values[key] = card.seen[key] = card.row[key]

    def check(self):
        written = yaml.safe_load((self.folder / "cards.yaml").read_text("utf-8"))["cards"]
        expected = yaml.safe_load(self.as_yaml())["cards"]
        assert by_id(written) == by_id(expected)


def by_id(entries):
    return {entry["id"]: entry for entry in entries}


def write_csv(file, rows):
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)


def worded(game):
    return compile_game(game, Report(), text_only=True).game


def run(folder, file, ask):
    """An import without the drawing of every face, which would take most of the time."""
    importer, options = Importer(folder, folder, worded, ask, Report()), Options(encoding="utf-8")
    listed = importer.read(file, importer.sources_at(file, options), options)
    edits = importer.edits(listed, options, Answers())
    save(folder, [*edits.merger.files.values(), *edits.records])


@pytest.mark.parametrize("seed", range(12))
def test_each_cell_follows_the_side_that_changed_it(write_game, seed):
    world = World(seed, write_game)
    world.import_list()
    assert world.questions == 0
    for _ in range(5):
        for _ in range(world.random.randint(0, 3)):
            world.edit_yaml()
        for _ in range(world.random.randint(1, 3)):
            world.edit_list()
        world.import_list(world.random.choice([(), (), ["Qty"], ["Power"], ["Text (zh)"]]))
        world.check()


@pytest.mark.parametrize("seed", range(5))
def test_an_export_changes_only_the_cells_that_were_edited_in_it(write_game, seed):
    world = World(seed, write_game)
    for card in world.cards[::2]:  # Their text is generated.
        card.values["text.en"] = card.values["text.zh"] = None
    world.edit_yaml()
    for language in ("zh", "en", "zh"):
        header, *rows = list_rows(worded(load_game(world.folder, Report())), language)
        for _ in range(4):
            world.edit_yaml()
        for _ in range(world.random.randint(0, 2)):
            key = world.random.choice([f"name.{language}", f"flavor.{language}", "power", "copies"])
            row = world.random.choice(rows)
            (card,) = (card for card in world.cards if card.id == row[0])
            card.values[key] = row[header.index(key.partition(".")[0])] = world.fresh(key)
        world.random.shuffle(rows)
        write_csv(world.file, [header, *rows])
        run(world.folder, world.file, lambda question: pytest.fail(question.fault.message))
        world.check()
