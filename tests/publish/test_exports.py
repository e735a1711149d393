import json
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

GAME = """
    cards:
      - {name: Fox, copies: 3, layout: flat, color: "#ff0000", back: back}
      - {name: Hen, layout: flat, back: back, variants: [{copies: 1, cost: 1}, {copies: 2}]}
      - {name: Hawk, layout: triangle, back: triangle_back, copies: 2}
    layouts:
      flat: {background: "{color}", elements: [{text: "{name}", inset: 5}]}
"""


@pytest.fixture
def export(write_game, cards, tmp_path):
    def build(output, *options, source=GAME):
        result = cards("build", write_game({"cards.yaml": source}), f"--{output}", *options)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "build/orchard/en" / output

    return build


def test_a_png_for_each_face_at_its_exact_size(export):
    folder = export("png")
    fronts = {"fox", "hen-1", "hen-2", "hawk"}
    assert {file.stem for file in folder.iterdir()} == fronts | {
        "back-back-63x88",
        "back-triangle_back-90x78",
    }
    fox, hawk = Image.open(folder / "fox.png"), Image.open(folder / "hawk.png")
    assert (fox.size, fox.info["dpi"]) == ((744, 1039), approx((300, 300), abs=0.01))
    assert {fox.getpixel(corner) for corner in ((0, 0), (743, 1038))} == {(255, 0, 0)}
    assert hawk.size == (1063, 921)
    assert [hawk.getpixel(at)[3] for at in ((9, 9), (1050, 9), (531, 600))] == [0, 0, 255]
    assert Image.open(export("png", "--dpi", 600, "--id", "fox") / "fox.png").size == (1488, 2079)


def test_the_print_shops_size_has_real_bleed(export):
    fox = Image.open(export("png", "--preset", "gamecrafter") / "fox.png")
    assert fox.size == (825, 1125)
    assert {fox.getpixel(corner) for corner in ((0, 0), (824, 1124))} == {(255, 0, 0)}


def test_the_default_card_is_inside_the_safe_zone_and_text_at_the_edge_is_not(
    export, cards, write_game
):
    export(
        "png",
        "--preset",
        "gamecrafter",
        source=f"cards: [{{name: {'Égg ' * 9}, cost: 10, text: {'gy ' * 300}}}]",
    )
    game = write_game({"cards.yaml": GAME.replace("inset: 5", "inset: 2")}, "unsafe")
    result = cards("build", game, "--png", "--preset", "gamecrafter")
    assert result.exit_code == 1
    assert 'the front of "Fox" has text that the shop may cut off' in result.stderr


def test_each_tabletop_card_points_at_its_own_picture(export):
    shades = {f"C{n}": (n * 3, 0, 255 - n) for n in range(75)}
    entries = [
        f"{{name: {name}, color: '#{bytes(rgb).hex()}', layout: flat, copies: 2}}"
        for name, rgb in shades.items()
    ]
    source = f"cards: [{', '.join(entries)}]\nlayouts: {{flat: {{background: '{{color}}'}}}}"
    folder = export("tts", "--tts-url", "https://example.invalid/a/", source=source)
    [deck] = json.loads((folder / "orchard.json").read_bytes())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 150
    pictures = {file.name: Image.open(file) for file in folder.glob("*.png")}
    for card in deck["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        image = pictures[sheet["FaceURL"].removeprefix("https://example.invalid/a/")]
        assert (image.mode, sheet["BackIsHidden"]) == ("RGB", True)
        assert max(image.size) <= 4096 and 2 <= columns <= 10 and 2 <= rows <= 7
        at = (
            (slot % columns + 0.5) / columns * image.width,
            (slot // columns + 0.5) / rows * image.height,
        )
        assert image.getpixel(at) == approx(shades[card["Nickname"]], abs=1)


def test_triangles_are_tokens_with_their_back_as_a_second_state(export):
    folder = export("tts")
    _, bag = json.loads((folder / "orchard.json").read_bytes())["ObjectStates"]
    assert [token["Name"] for token in bag["ContainedObjects"]] == ["Custom_Token"] * 2
    token = bag["ContainedObjects"][0]
    for side in (token, token["States"]["2"]):
        url = side["CustomImage"]["ImageURL"]
        assert url.startswith(f"file:///{folder}")
        assert Image.open(folder / Path(url).name).getpixel((0, 0))[3] == 0


def test_the_map_is_a_locked_tile(export):
    board_map = """
    map:
      size: [200, 100]
      kinds: [{id: town, name: Town, symbol: ring}]
      sites:
        - {id: a, name: A, kind: town, at: [50, 50], links: [b]}
        - {id: b, name: B, kind: town, at: [150, 50]}
    """
    folder = export("tts", source=GAME + board_map)
    board = json.loads((folder / "orchard.json").read_bytes())["ObjectStates"][0]
    assert (board["Name"], board["Locked"]) == ("Custom_Tile", True)
    picture = Image.open(folder / Path(board["CustomImage"]["ImageURL"]).name)
    assert picture.height < picture.width <= 4096
