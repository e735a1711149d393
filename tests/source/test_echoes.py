"""One slip gives one message, and faults that have nothing to do with each other come together."""

import os
import random
import re
from pathlib import Path

import pytest

from toolchain.diagnostics import Report, summarised
from toolchain.publish.check import check_print
from toolchain.resources import SHIPPED_GAMES, TEMPLATES
from toolchain.rules.compiler import compile_game
from toolchain.source.files.folders import Folders
from toolchain.source.loader import load_game
from toolchain.studio.live.background import every_fault
from toolchain.studio.live.parse_cache import ParseCache
from toolchain.studio.routes.describe import describe_faults

STARTER = TEMPLATES / "starter"
PARSES = ParseCache()
ROUNDS = int(os.environ.get("FUZZ_SEEDS", "1"))


def messages(folder, drafts={}):  # noqa: B006
    report = Report()
    if game := load_game(folder, report, drafts, parse=PARSES):
        check_print(compile_game(game, report, with_scenarios=True), report)
    return summarised(report.diagnostics)


def studio_faults(folder):
    return describe_faults(Folders((folder,)), every_fault(folder), "en")


def codes(folder):
    return [message.code for message in messages(folder)]


def many(entry, count=300):
    return "cards:\n" + "".join(f"  - {{name: Card {n}, {entry}}}\n" for n in range(count))


SLIPS = {
    "misspelt section": (r"^(\w+)\w:$", r"\1:"),
    "strange section": (r"^\w+:$", "stuff:"),
    "section without colon": (r"^(\w+):$", r"\1"),
    "section as text": (r"^(\w+):$", r"\1: |"),
    "section in a list": (r"^(\w+):$", r"- \1:"),
    "open bracket": (r"^( +\w+: ).*$", r"\1[a"),
    "full-width colon": (r"^(    \w+): ", r"\1："),
    "strange key": (r"^(    )\w+(:.*)$", r"\1zzz\2"),
}


def slipped(folder, slip, rng):
    """A file of the game, and its text with the slip on one line."""
    pattern, typed = SLIPS[slip]
    places = [
        (file, text, match)
        for file in sorted(folder.rglob("*.yaml"))
        for text in [file.read_text(encoding="utf-8")]
        for match in re.finditer(pattern, text, re.MULTILINE)
        # Renaming a thing of the game's own is no fault where it stands.
        if slip != "strange key" or re.match(r" +(do|args|target|says|elements|when):", match[0])
    ]
    file, text, match = rng.choice(places)
    return file, text[: match.start()] + match.expand(typed) + text[match.end() :]


# A shipped game is slow to check, so it gets few slips unless FUZZ_SEEDS asks for more.
LARGE_SLIPS = list(SLIPS) if ROUNDS > 1 else ["misspelt section", "open bracket"]
CASES = [(STARTER, slip) for slip in SLIPS]
CASES += [(folder, slip) for folder in sorted(SHIPPED_GAMES.glob("*/")) for slip in LARGE_SLIPS]


@pytest.mark.parametrize(("folder", "slip"), CASES, ids=lambda value: Path(value).name)
def test_one_slip_gives_few_messages_and_none_in_another_file(folder, slip):
    rng = random.Random(slip)
    for _ in range(ROUNDS * (3 if folder == STARTER else 1)):
        file, text = slipped(folder, slip, rng)
        found = messages(folder, {file: text})
        assert found[0].severity == "error"
        assert len(found) <= 2, found
        assert {message.span.file for message in found} == {file}, found


def test_a_misspelt_section_is_the_one_message_in_the_terminal_and_the_studio(cards, tmp_path):
    cards("new", "own", "--from", "mira")
    (file,) = (tmp_path / "own" / "rules").glob("*statuses.yaml")
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("\nverbs:", "\nverb:"), encoding="utf-8")
    shown = cards("check", "own").stderr
    assert shown.startswith('error[unknown-section]: unknown section "verb"')
    assert "held back" in shown
    assert shown.endswith("\n1 error\n")
    (listed,) = studio_faults(file.parents[1])
    assert (listed["file"], listed["code"]) == (f"rules/{file.name}", "unknown-section")


@pytest.mark.parametrize(
    "entry", ["powr: 1", "type: beast", "art: fox.png", "layout: none", "icon: none"]
)
def test_one_fault_on_300_cards_is_one_message_with_a_count(cards, write_game, entry):
    folder = write_game({"cards.yaml": many(entry)})
    shown = cards("check", folder).stderr
    assert "in 300 places; also at orchard/cards.yaml:3, 4, 5" in shown
    assert shown.endswith("\n1 error\n")
    (listed,) = studio_faults(folder)
    assert "in 300 places; also at cards.yaml:3, 4, 5" in listed["help"]


@pytest.mark.parametrize(
    ("declarations", "code"),
    [
        ("feilds: {power: number}", "unknown-section"),
        ("fields: [power]", "wrong-type"),
        ("fields:\n  power: numbr", "wrong-value"),
        ("fields: {power: number", "yaml-syntax"),
        (b"fields: {power: number}  # \xff", "encoding"),
    ],
)
def test_the_uses_of_what_did_not_load_are_no_faults(write_game, declarations, code):
    assert codes(write_game({"z.yaml": declarations, "cards.yaml": many("power: 1", 3)})) == [code]


def test_the_list_of_a_kind_that_did_not_load_is_no_unknown_section(write_game):
    files = {"a.yaml": "tokens: [{name: Coin}]", "b.yaml": "kind:\n  token: {component: true}"}
    (message,) = messages(write_game(files))
    assert message.message == 'unknown section "kind"'


def test_a_cause_comes_before_what_stands_in_an_earlier_file(write_game):
    files = {"a.yaml": "cards: [{name: A, type: t, art: x.png}]", "z.yaml": "types: [{id: t}"}
    assert codes(write_game(files)) == ["yaml-syntax", "missing-file"]


def test_faults_that_do_not_depend_on_a_broken_file_are_still_shown():
    def changed(name, old, new):
        text = (STARTER / name).read_text(encoding="utf-8")
        assert old in text
        return {STARTER / name: text.replace(old, new, 1)}

    drafts = {
        **changed("scenarios.yaml", "scenarios:", "scenarios: ["),
        **changed("cards.yaml", "draw:", "drow:"),
        **changed("look.yaml", "font_size:", "font_sise:"),
        STARTER / "more.yaml": "cards:\n  - {name: Owl, text: Hoot., suit: sun, copies: x}\n",
    }
    found = {message.span.file for message in messages(STARTER, drafts)}
    assert found == set(drafts)


def test_a_broken_game_holds_back_nothing_of_another(cards, write_game):
    write_game({"cards.yaml": "types: [{id: t}"}, "content/a")
    write_game({"cards.yaml": "cards: [{name: A, type: t}]"}, "content/b")
    assert cards("check").stderr.endswith("\n2 errors\n")


def starter_with(name, old, new):
    text = (STARTER / name).read_text(encoding="utf-8")
    assert old in text
    return messages(STARTER, {STARTER / name: text.replace(old, new, 1)})


@pytest.mark.parametrize(("name", "key"), [("words.yaml", "name_suit"), ("game.yaml", "card")])
def test_a_key_that_is_indented_as_far_as_its_own_keys_is_one_message(name, key):
    (message,) = starter_with(name, f"\n  {key}:", f"\n    {key}:")
    assert f'"{key}" on line' in message.help


def test_a_field_that_has_lost_its_indent_hides_the_faults_of_its_uses(write_game):
    files = {"z.yaml": "fields:\n  rank: number\npower: number", "cards.yaml": many("power: 1", 3)}
    assert codes(write_game(files)) == ["unknown-section"]


def test_a_misspelt_definition_is_pointed_to_from_its_uses():
    lines = (STARTER / "scenarios.yaml").read_text(encoding="utf-8").splitlines()
    first, *_ = starter_with("scenarios.yaml", "\n  seat:", "\n  seats:")
    assert f'rename it "seat" at scenarios.yaml:{lines.index("  seat:") + 1}' in first.help


def test_a_misspelt_use_blames_no_definition():
    (message,) = starter_with("cards.yaml", "draw:", "drow:")
    assert "rename" not in message.help
