"""The studio in a real browser."""

import json
import re

import pytest
import yaml
from PIL import Image

from tests.pdfs import Pdf
from tests.studios import serving
from toolchain.phrases import phrases
from toolchain.resources import SHIPPED_GAMES, TEMPLATES

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

# An image that is still loading draws only in part, so this waits for it.
_PIXELS = """async image => {
  while (!image.complete) await new Promise(requestAnimationFrame);
  const canvas = Object.assign(document.createElement("canvas"), {width: 200, height: 280});
  canvas.getContext("2d").drawImage(image, 0, 0, 200, 280);
  return canvas.toDataURL();
}"""


def field(page, key):
    return page.locator(f"[name='{key}']")


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value


def test_a_hero_filled_in_in_chinese_is_saved_printed_and_played(page, tmp_path, cards):
    name = "贺兰猎手"
    with serving("xixia", tmp_path) as studio:
        page.goto(f"{studio.url}?lang=zh")
        page.get_by_role("link", name="新建卡牌").click()
        page.get_by_role("radio", name="人杰").check()
        page.get_by_label("名称", exact=True).fill(name)
        field(page, "name.en").fill("Helan Hunter")
        field(page, "subtitle").fill("雪岭神射")
        for edge, typed in {"wen": "２", "wu": "7", "yu": "4"}.items():
            field(page, f"edges.{edge}").fill(typed)
        field(page, "copies").fill("40")  # So that someone is dealt it.
        field(page, "rules.1").select_option("after take_the_field")
        expect(page.locator("#standing")).to_have_text("还需填写：效果")
        page.get_by_role("searchbox", name="效果").fill("摸 行卡")
        page.keyboard.press("Enter")
        expect(field(page, "rules.1.do.1")).to_have_value("draw")
        field(page, "rules.1.do.1.count").fill("2")
        expect(page.locator("#wording")).to_contain_text("摸2张")
        expect(page.locator("#standing")).to_contain_text("可用于对局")
        wording = page.locator("#wording").inner_text()
        page.get_by_role("button", name="保存").click()
        expect(page.locator("#saved")).to_contain_text("custom/hero-helan_hunter.yaml")
        download = downloaded(page, page.locator("#download"))
        page.get_by_role("button", name="在卡牌中查看").click()
        expect(page.locator("#detail-name")).to_have_text(name)
        expect(page.locator("#detail-facts")).to_contain_text("自制")
        page.locator("#close").click()
        page.get_by_role("link", name="地图").click()
        expect(page.locator("#board img")).not_to_have_class("waiting")

    file = tmp_path / "content/xixia/custom/hero-helan_hunter.yaml"
    [hero] = yaml.safe_load(file.read_bytes())["heroes"]
    assert hero["name"] == {"zh": name, "en": "Helan Hunter"}
    assert hero["edges"] == {"wen": 2, "wu": 7, "yu": 4}
    assert hero["rules"][0]["do"] == [{"draw": 2}]
    assert not (SHIPPED_GAMES / "xixia/custom" / file.name).exists()

    assert download.suggested_filename == f"{name}.pdf"
    printed = Pdf(download.path()).text()
    assert all(words in printed for words in (name, "雪岭神射", wording))

    played = cards("play", "xixia", "--players", 4, "--bot", "1-4=random", "--seed", 1)
    assert played.exit_code == 0, played.stderr
    assert name in played.stdout
    designs = json.loads(cards("list", "xixia", "--json").stdout)
    assert [each["executable"] for each in designs if each["name"] == name] == [True]


def test_the_gallery_follows_the_files(page, studio, folder):
    page.goto(f"{studio.url}?lang=en")
    fox, file = page.locator("[data-id=fox] img"), folder / "cards.yaml"
    expect(fox).not_to_have_class("waiting")
    first = fox.evaluate(_PIXELS)
    file.write_text(file.read_text().replace("two", "six"))
    for _ in range(600):
        if (second := fox.evaluate(_PIXELS)) != first:
            break
        page.wait_for_timeout(50)
    assert second != first
    file.write_text(file.read_text().replace("copies: 3", "copeis: 3"))
    expect(page.locator("#faults")).to_contain_text("cards.yaml, line 7")
    expect(page.locator("#faults mark")).to_have_text("copeis")
    assert fox.evaluate(_PIXELS) == second
    file.write_text(file.read_text().replace("copeis: 3", "copies: 4"))
    expect(page.locator("#faults")).to_be_hidden()
    expect(page.locator("#count")).to_have_text("2 designs, 5 cards")
    page.get_by_role("link", name="Rulebook").click()
    expect(page.frame_locator("#book").locator("main")).to_contain_text("most pears")


def test_the_keyboard_finds_a_card_in_a_large_game(page, studio, folder):
    many = "".join(f"  - {{name: Élan {number}}}\n" for number in range(2000))
    (folder / "many.yaml").write_text(f"cards:\n{many}", "utf-8")
    page.goto(f"{studio.url}?lang=en")
    expect(page.locator("#count")).to_have_text("2,002 designs, 2,004 cards")
    made = page.locator(".tile").count()
    assert made < 200
    page.locator(".tile").last.scroll_into_view_if_needed()
    expect(page.locator(".tile").nth(made)).to_be_attached()
    page.keyboard.type("/elan 199")
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("Élan 1199")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("dialog")).to_contain_text("many.yaml, line 201")
    assert "199" in Pdf(downloaded(page, page.locator("#detail-download")).path()).text()


def test_a_designers_text_stays_text(page, studio, folder):
    marked = "<a id=x>&</a>"
    settings = {"format": 1, "name": marked, "languages": ["en"]}
    (folder / "game.yaml").write_text(json.dumps(settings))
    (folder / "more.yaml").write_text(f"cards: [{{id: odd, name: '{marked}', text: '{marked}'}}]")
    page.goto(f"{studio.url}?lang=en")
    expect(page.locator("h1")).to_have_text(marked)
    page.locator("[data-id=odd]").click()
    expect(page.locator("#detail-text")).to_have_text(marked)
    (folder / "wrong.yaml").write_text(f"'{marked}': 1\n")
    expect(page.locator("#fault-list pre")).to_contain_text(marked)
    assert page.locator("#x").count() == 0


def test_the_form_names_a_wrong_answer_and_keeps_the_rest(page, studio, folder, tmp_path):
    page.goto(f"{studio.url}?lang=en#new")
    field(page, "name").press_sequentially("Little Red Hen", delay=20)
    field(page, "copies").fill("many")
    page.keyboard.press("Control+s")
    expect(page.locator(".fault:not(:empty)")).to_have_text('"many" is not a whole number')
    page.reload()
    expect(field(page, "name")).to_have_value("Little Red Hen")
    field(page, "copies").fill("")
    page.keyboard.press("ArrowUp")
    Image.new("RGB", (40, 40), "red").save(tmp_path / "hen.png")
    page.locator("[type=file]").first.set_input_files(tmp_path / "hen.png")
    expect(field(page, "art")).to_have_value(re.compile("custom/art/hen"))
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_be_visible()
    [card] = yaml.safe_load((folder / "custom/card-little_red_hen.yaml").read_bytes())["cards"]
    assert card["copies"] == 2
    assert (folder / card["art"]).read_bytes() == (tmp_path / "hen.png").read_bytes()


def test_the_catalogue_has_just_the_words_that_the_page_uses():
    source = "".join(file.read_text("utf-8") for file in (TEMPLATES / "studio").rglob("*.*"))
    used = re.findall(r'(?:\bsay\.|\bcounted\("|data-(?:say|label)=")(\w+)', source)
    offered = [*phrases("studio", "en"), *phrases("viewer", "en")]
    assert {key.removesuffix("_one") for key in offered} == set(used)
