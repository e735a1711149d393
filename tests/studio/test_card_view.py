"""The large view of a card, in a real browser."""

import re

import pytest
import yaml

from tests.pdfs import Pdf

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

LOOK = """\
layouts:
  plain: {background: '#224466'}
  card:
    elements:
      - {text: "{name}", box: [5, 5, 40, 10], font_size: 14}  # The name.
      - {text: "{text}", box: [5, 20, 53, 20], color: "{color or 'black'}"}
      - {shape: rect, at: [30, 60], size: [20, 10], rotate: 90, fill: black}
      - {shape: rect, repeat: {count: 2}, edge: "{2 * i + 1}", box: [60, 0, 9, 6], fill: black}
      - {text: Printed at the mill, box: [5, 78, 53, 6], when: id == owl}
"""


@pytest.fixture
def look(studio, folder):
    """The elements of the cards' layout, as they are in its file."""
    (folder / "look.yaml").write_text(LOOK)
    return lambda: yaml.safe_load((folder / "look.yaml").read_text())["layouts"]["card"]["elements"]


def open_fox(page, studio):
    page.goto(f"{studio.url}?lang=en")
    page.locator("[data-id=fox]").click()
    expect(page.locator("#parts")).to_contain_text("Shape: rect")
    expect(page.locator(".face .waiting")).to_have_count(0)


def at(page, x, y):
    """The point of the window that shows these millimetres of the front."""
    box = page.locator(".face.front").bounding_box()
    return box["x"] + x * box["width"] / 63, box["y"] + y * box["width"] / 63


def drag(page, start, end):
    page.mouse.move(*at(page, *start))
    page.mouse.down()
    page.mouse.move(*at(page, *end), steps=3)
    page.mouse.up()


def expect_saved(page):
    expect(page.locator("#saving")).to_have_text("✓ Saved")


def near(*lengths):
    return pytest.approx(list(lengths), abs=0.31)


def test_parts_are_dragged_resized_restyled_and_put_back(page, studio, folder, look):
    open_fox(page, studio)
    drag(page, (20, 10), (25, 12))
    expect_saved(page)
    assert look()[0]["box"] == near(10, 7, 40, 10)
    expect(page.locator("#part-file")).to_have_text("look.yaml, line 5")
    expect(page.locator("#part-notes")).to_contain_text("One other design shares this layout")
    page.keyboard.press("Control+z")
    expect(page.locator("[name=x]")).to_have_value("5")
    page.mouse.move(*at(page, 20, 10))
    page.mouse.down()
    page.mouse.move(*at(page, 30, 10))
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator("#detail")).not_to_have_class(re.compile("unsaved"))
    assert (folder / "look.yaml").read_text() == LOOK

    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    page.locator("[name=font_size]").fill("12")
    page.locator("[name=color-picker]").fill("#aa0000")
    expect_saved(page)
    wanted = {"text": "{name}", "box": [6, 5, 40, 10.5], "font_size": 12, "color": "#aa0000"}
    assert look()[0] == wanted

    page.locator("[name=width]").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#saving")).to_contain_text("not saved")
    expect(page.locator("#part-faults")).to_contain_text("does not fit")
    expect(page.locator("[name=width]")).to_have_value("40")
    assert look()[0] == wanted

    page.mouse.click(*at(page, 30, 30))
    expect(page.locator("[name=color]")).to_be_disabled()
    expect(page.locator("#part-written")).to_contain_text("{color or 'black'}")

    page.mouse.click(*at(page, 30, 60))
    drag(page, (30, 70.8), (30, 74.8))  # Its right side, which is turned to face down.
    drag(page, (7, 64), (7, 54))  # On the left edge, up is towards the start of the strip.
    expect(page.locator("#part-notes")).to_contain_text("drawn 2 times")
    expect_saved(page)
    assert [*look()[2]["at"], *look()[2]["size"]] == near(30, 62, 24, 10)
    assert look()[3]["box"] == near(50, 0, 9, 6)


def test_a_narrow_window_stacks_the_sides_and_a_finger_drags(browser, studio, look):
    page = browser.new_page(viewport={"width": 390, "height": 800}, has_touch=True)
    open_fox(page, studio)
    front, back = (page.locator(f".face.{side}").bounding_box() for side in ("front", "back"))
    assert front["width"] > 340
    assert back["y"] > front["y"] + front["height"]
    page.touchscreen.tap(*at(page, 15, 10))
    expect(page.locator("#part-file")).to_have_text("look.yaml, line 5")
    finger = page.context.new_cdp_session(page)
    for kind, ys in [("Start", [10]), ("Move", [14]), ("Move", [18]), ("End", [])]:
        points = [dict(zip("xy", at(page, 15, y), strict=True)) for y in ys]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect_saved(page)
    assert look()[0]["box"] == near(5, 13, 40, 10)
    page.close()


def test_the_view_fills_the_window_prints_and_closes_as_expected(page, studio, look):
    open_fox(page, studio)
    dialog, front = page.get_by_role("dialog"), page.locator(".face.front")
    assert (height := front.bounding_box()["height"]) > 550
    page.keyboard.press("+")
    assert front.bounding_box()["height"] == pytest.approx(1.5 * height, abs=3)
    page.locator("#detail-paper").select_option("letter")
    with page.expect_download() as download:
        page.locator("#detail-download").click()
    assert Pdf(download.value.path()).size() == pytest.approx((215.9, 279.4), abs=0.1)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#detail-text")).to_contain_text("Printed at the mill")
    page.keyboard.press("Escape")
    expect(page.locator("[data-id=owl]")).to_be_focused()
    for close in (page.go_back, lambda: page.mouse.click(4, 400)):
        expect(page).not_to_have_url(re.compile("#cards/"))
        page.locator("[data-id=fox]").click()
        expect(dialog).to_be_visible()
        close()
        expect(dialog).to_be_hidden()
    page.locator("#search").fill("mill")
    expect(page.locator(".tile")).to_have_text([re.compile("Owl")])
    page.locator("#language").select_option("zh")
    expect(page.locator("#count")).to_have_text("1种，共3张")
    expect(page.locator("#search")).to_have_value("mill")


def test_the_open_card_follows_a_rename_a_fault_and_its_deletion(page, studio, folder, look):
    open_fox(page, studio)
    cards = folder / "cards.yaml"
    renamed = cards.read_text().replace("Fox", "Vixen")
    cards.write_text(renamed)
    expect(page.locator("#detail-name")).to_have_text("Vixen")
    expect(page.locator(".face.front > img").first).to_have_attribute("src", re.compile("vixen"))
    cards.write_text(f"{renamed}oops: [")
    expect(page.locator(".face.front")).to_have_attribute("data-old", "Old version")
    expect(page.locator("[data-id=owl] .faces")).to_have_attribute("data-old", "Old version")
    expect(page.locator("#detail-download")).to_be_disabled()
    cards.write_text("cards:\n\n  - name: Owl\n")
    expect(page.locator("#detail-gone")).to_be_visible()
    expect(page.locator("#detail-download")).to_be_disabled()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#detail-name")).to_have_text("Owl")
    expect(page.locator("#detail-download")).to_be_enabled()
    expect(page.locator("[data-old]")).to_have_count(0)


def test_the_open_card_leads_to_the_form_and_can_be_deleted_and_brought_back(page, studio, look):
    open_fox(page, studio)
    page.locator("#detail-edit").click()
    expect(page.locator("[name=name]")).to_have_value("Fox")
    page.go_back()
    page.locator("#detail-delete").click()
    expect(page.locator("#detail-gone")).to_be_visible()
    page.locator("#detail .undo").click()
    expect(page.locator("#detail-gone")).to_be_hidden()
    expect(page.locator("#detail-edit")).to_be_enabled()


def test_a_greyed_colour_can_be_typed_over_for_one_card(page, studio, folder):
    page.goto(f"{studio.url}?lang=en#cards/owl/0")
    page.locator("#parts").select_option("front/1")
    fill = page.locator("#part-fields [name=fill]")
    expect(fill).to_be_disabled()
    expect(page.locator("#part-fields [name='named.accent']")).to_have_value("#3D4A5C")
    page.locator("#reach-one").click()
    fill.fill("#aa0000")
    fill.press("Enter")
    expect(page.locator("#saving")).to_contain_text("Saved")
    assert 'by: id, owl: "#aa0000", else: "{accent}"' in (folder / "look.yaml").read_text()


def test_a_face_keeps_its_size_while_its_picture_is_replaced(page, studio, folder):
    (folder / "look.yaml").write_text(LOOK.replace("  card:\n", "  card:\n    size: tarot\n"))
    open_fox(page, studio)
    before, after = page.locator(".face.front").evaluate("""(face) => {
        dispatchEvent(new Event("resize"));
        const before = face.style.width;
        Object.defineProperty(face.querySelector("img"), "naturalWidth", { value: 0 });
        dispatchEvent(new Event("resize"));
        return [before, face.style.width];
    }""")
    assert before == after
