"""The full-art and playing-card templates, collectors' numbers and versions."""

import pytest

from tests.pdfs import Pdf
from toolchain.render.renderer import Renderer

HEAD = "format: 1\nname: Orchard\nlanguages: [en]\nversion: {}\n"
DECK = """\
fields: {attack: number, keywords: text}
types: [{id: beast, name: Beast}]
kinds: {card: {defaults: {layout: full_art, back: full_art_back}}}
cards:
  - {name: Fox, type: beast, cost: 2, attack: 7, keywords: Swift, text: Run., copies: 2}
  - {name: Owl}
"""


def test_the_full_art_card_prints_every_part(draw):
    pdf, faults = draw(DECK, {"game.yaml": HEAD.format("1.10")})
    assert (faults, pdf.text()) == ([], "2FoxSwiftRun.BEAST7ATTACK1/2·1.10")


def test_a_stat_has_one_colour_whichever_others_a_card_has(draw):
    deck = "fields: {{attack: number, health: number}}\ncards: [{{name: A, layout: full_art, {}}}]"
    alone, second = (draw(deck.format(s))[0] for s in ("health: 1", "attack: 1, health: 1"))
    assert alone.color(48, 76) == second.color(48, 76) != second.color(5, 76)


def test_neither_a_version_nor_a_new_number_changes_a_card(write_game, cards, tmp_path):
    game = write_game({"game.yaml": HEAD.format("v1"), "cards.yaml": DECK})
    assert cards("build", game, "--pdf").exit_code == 0
    (game / "game.yaml").write_text(HEAD.format("2030-01-02"))
    (game / "cards.yaml").write_text(DECK.replace("cards:\n", "cards:\n  - {name: Elk}\n"))
    assert cards("build", game, "--changed").exit_code == 0
    text = Pdf(tmp_path / "build/orchard/en/changed.pdf").text()
    assert "Elk1/3·2030-01-02" in text and "Fox" not in text and "Owl" not in text
    (game / "cards.yaml").write_text(DECK.replace("Run.", "Hide."))
    assert "Fox" in cards("diff", game).output


def test_a_games_own_field_called_version_stays_its_own(draw):
    source = "fields: {version: text}\ncards: [{name: A, version: Gold, layout: own}]\n"
    pdf, faults = draw(source + "layouts: {own: {elements: [{text: '{version}'}]}}")
    assert (faults, pdf.text()) == ([], "Gold")


@pytest.mark.parametrize(("rank", "pips"), [("Ace", 1), *((n, n) for n in range(2, 11)), ("K", 2)])
def test_a_playing_card_has_as_many_pips_as_its_rank(load, rank, pips):
    card = f"{{id: a, rank: {rank}, suit: Hearts, layout: playing_card}}"
    game, report = load({"cards.yaml": f"fields: {{rank: text, suit: text}}\ncards: [{card}]"})
    renderer = Renderer(game, report)
    renderer.front(game.designs["a"])
    icons = [drawn for drawn in renderer.trace(game.designs["a"]) if drawn.kind == "icon"]
    assert (report.errors, len(icons)) == ([], pips + 2)  # One more in each corner.


@pytest.mark.parametrize(("suit", "color"), [("♦", (195, 32, 47)), ("clubs", (28, 28, 31))])
def test_a_suit_has_its_colour(draw, suit, color):
    card = f"{{id: a, rank: A, suit: {suit}, layout: playing_card}}"
    pdf, _ = draw(f"fields: {{rank: text, suit: text}}\ncards: [{card}]")
    assert pdf.color(31.5, 44) == pytest.approx(color, abs=2)


CREDITS = """
fields: {year: number, artist: text, rarity: text, number: %s, attack: number}
cards: [{name: A, layout: full_art, text: Hi, year: 2026, rarity: Rare, number: 7, artist: %s}]
"""


def test_credits_and_a_cards_own_number_are_in_the_foot(draw):
    pdf, faults = draw(CREDITS % ("number", "Ann"))
    foot = "".join(letter for letter, _, top, _, _ in pdf.letters() if top > 82)
    assert (faults, foot, pdf.text()) == ([], "7·Rare·Illus.Ann·2026", f"AHi{foot}")


def test_a_renamed_number_and_a_long_credit_stay_out_of_the_foot(draw):
    pdf, faults = draw(CREDITS % ("{type: number, name: Value}", "Ann " * 20))
    assert (faults, pdf.text()) == ([], f"AArtist{'Ann' * 20}Hi7VALUE1/1·Rare·2026")


@pytest.mark.parametrize(
    ("field", "rank", "printed"),
    [("text", "Joker", "JOKERJOKERJoker"), ("number", 10, "1010")],
)
def test_a_rank_is_in_both_corners(draw, field, rank, printed):
    pdf, faults = draw(
        f"fields: {{rank: {field}}}\ncards: [{{rank: {rank}, layout: playing_card}}]"
    )
    assert (faults, sorted(pdf.text())) == ([], sorted(printed))
