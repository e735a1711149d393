"""A `#` that may be part of a printed text is refused, and any other starts a comment."""

import pytest

from toolchain.diagnostics import Report
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.loader import load_game
from toolchain.source.yaml.comments import cut_printed_texts
from toolchain.source.yaml.tree import Cut
from toolchain.studio.live.parse_cache import ParseCache

CARD = "fields: {lore: text, power: number}\ncards:\n  - name: Fox\n    "
LAYOUT = "layouts:\n  own:\n    "


@pytest.fixture
def faults(write_game):
    def faults(text):
        load_game(write_game({"cards.yaml": text}), report := Report())
        return report.diagnostics

    return faults


@pytest.mark.parametrize(
    "text",
    [
        f"{CARD}text: Destroy a #beast card, then draw.",
        f"{CARD}text: Draw the # of cards shown.",
        f"{CARD}text: 3 #beast cards",
        f"{CARD}text: #beast cards get +1",
        f"{CARD}text: # of cards in hand",
        f"{CARD}text: #beast cards\n      get +1",
        f"{CARD}text: Destroy\n      a #beast card",
        f"{CARD}text: Destroy a\n      #beast card",
        f"{CARD}text: Destroy a #beast\n      card",
        f"{CARD}text:\n      en: Destroy a #beast card",
        f"{CARD}text: {{en: Destroy a #beast card}}",
        f"{CARD}text: {{en: Destroy a #beast card\n      }}",
        f"{CARD}text: &shared Destroy a #beast card\n    flavor: *shared",
        f"{CARD}lore: The #beast",
        f"{CARD}flavor: The #beast",
        f"{CARD}cost: X #beast",
        f"{CARD}variants:\n      - lore: The #beast",
        "kinds:\n  card:\n    defaults:\n      flavor: The #beast",
        "types:\n  - id: t\n    reminder: The #beast",
        "decks:\n  wild: The #beast",
        "verbs:\n  hunt:\n    says: hunt a #beast",
        "verbs:\n  hunt:\n    do:\n      - tell: A #beast",
        "wording:\n  en:\n    sentence: A #beast",
        f"{LAYOUT}elements:\n      - text: The #beast",
        f"{LAYOUT}elements:\n      - paragraphs:\n          - The #beast",
        f"{LAYOUT}elements:\n      - text:\n          by: type\n          else: The #beast",
        f"{LAYOUT}elements: [{{text: '{{title}}'}}]\n    vars:\n      title: The #beast",
    ],
)
def test_a_comment_close_behind_printed_text_is_refused_with_both_fixes(faults, text):
    (fault,) = faults(text + "\n")
    assert fault.code == "needs-quotes"
    assert "in quotes" in fault.help
    assert "if it is a comment" in fault.help
    assert text.split("\n")[fault.span.line - 1][fault.span.column - 1] == "#"


@pytest.mark.parametrize(
    "text",
    [
        f"{CARD}copies: 3 # comment",
        f"{CARD}cost: 3 # comment\n    power: 2 #strong",
        f"{CARD}id: fox # comment\n    icon: star # comment\n    deck: wild #comment",
        f"{CARD}if: you.coins > 1 # comment\n    tags:\n      - wild # comment",
        f"{CARD}text: Draw.  # comment\n           # and more of it",
        f"{CARD}text: Draw.\n    # comment",
        f"{CARD}text: 'Destroy a #beast' # comment",
        f"{CARD}text: C# and F#",
        f"{CARD}text: |\n      Destroy a #beast",
        f"{CARD}text: # comment\n      en: Draw.",
        f"{LAYOUT}elements: [{{shape: star, fill: '{{ink}}'}}]\n    vars:\n      ink: red # dark",
        f"{LAYOUT}elements:\n      - text: A\n        font_size: 9 # comment",
    ],
)
def test_any_other_comment_is_a_comment(faults, text):
    assert faults(text + "\n") == []


def test_either_fix_gives_what_it_promises(write_game):
    designs = 'cards:\n- name: "A #beast"\n- name: B  #beast\n'
    game = load_game(write_game({"cards.yaml": designs}), Report())
    assert [design.title for design in game.designs.values()] == ["A #beast", "B"]


def test_the_studio_refuses_it_at_every_reading(write_game):
    folder, parses = write_game({"cards.yaml": f"{CARD}text: A #beast\n"}), ParseCache()
    for _ in range(2):
        load_game(folder, report := Report(), parse=parses)
        assert [fault.code for fault in report.errors] == ["needs-quotes"]


@pytest.mark.parametrize(
    "text", ["cost: >3", "text: |", "text: {en: Choose one, Attack: gain 2}"], ids=str
)
def test_other_text_that_yaml_would_drop_is_refused(faults, text):
    assert [fault.code for fault in faults(f"{CARD}{text}\n")] == ["needs-quotes"]


def scalars(node, path=()):
    if isinstance(node, dict | list):
        for key, item in node.items() if isinstance(node, dict) else enumerate(node):
            yield from scalars(item, (*path, key))
    else:
        yield path, node


@pytest.mark.parametrize("folder", sorted(SHIPPED_GAMES.glob("*/")), ids=lambda path: path.name)
def test_every_translated_text_of_a_shipped_game_counts_as_printed(folder):
    game = load_game(folder, Report())
    texts = []
    for root in game.files:
        root.cuts = [
            Cut(path, value, (root.span.file.name, path))
            for path, value in scalars(root)
            if path[-1] in game.languages and (path[0] != "layouts" or "text" in path)
        ]
        texts += [cut.fault for cut in root.cuts]
    assert len(texts) > 100
    assert set(texts) - set(cut_printed_texts(game.files, game.kinds, game.languages)) == set()
