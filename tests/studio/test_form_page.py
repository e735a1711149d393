"""The form in a real browser."""

import pytest

from tests import toy

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


def field(page, key):
    return page.locator(f"[name='{key}']")


def test_nothing_typed_is_lost(page, studio, folder):
    for name, text in toy.files("").items():
        (folder / name).write_text(text, "utf-8")
    (folder / "cards.yaml").unlink()
    studio.news(lambda news: news.get("game", {}).get("hasRules") and not news["errors"])
    page.goto(f"{studio.url}?lang=en#new")
    field(page, "name").fill("Wasp")
    field(page, "name.zh").fill("黄蜂")
    field(page, "text").fill(long := "Sting. " * 1500)
    field(page, "do.1").select_option("draw")
    field(page, "do.1.count").fill("3")
    field(page, "do.1").press("ArrowDown")
    expect(field(page, "do.1")).not_to_have_value("draw")
    field(page, "do.1").press("ArrowUp")
    page.locator("#language").select_option("zh")
    expect(field(page, "name")).to_have_value("黄蜂")
    expect(field(page, "name.en")).to_have_value("Wasp")
    expect(field(page, "do.1.count")).to_have_value("3")
    expect(field(page, "text.en")).to_have_value(long)
    expect(page.locator(".fault:not(:empty)")).to_contain_text("10,000")


def test_a_card_is_corrected_copied_deleted_and_brought_back(page, studio, folder):
    file = folder / "cards.yaml"
    before = file.read_text()
    page.goto(f"{studio.url}?lang=zh")
    page.locator("[data-id=owl]").click()
    page.locator("#detail-edit").click()
    expect(field(page, "name")).to_have_value("Owl")
    field(page, "name").fill("Mistake")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#cancel").click()
    page.locator("#detail-edit").click()
    expect(field(page, "name")).to_have_value("Owl")
    field(page, "text").fill("Much too long. " * 400)
    page.locator("#save").click()
    expect(field(page, "text")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".fault:not(:empty)")).to_have_text("牌面上放不下；请删短一些")
    field(page, "text").fill("Look at two hands.")
    page.locator("#save").click()
    page.locator("#copy-saved").click()
    assert file.read_text() == (
        corrected := before.replace("Look at a hand.", "Look at two hands.")
    )
    field(page, "name").fill("Kite")
    page.locator("#save").click()
    page.locator("#edit-saved").click()
    assert "copies: 3" in (copy := folder / "custom/card-kite.yaml").read_text()
    page.locator("#delete").click()
    expect(page.locator("#notice")).to_contain_text("删除Kite")
    assert not copy.exists()
    page.locator("header .undo").click()
    expect(page.locator("#notice")).to_contain_text("已撤销")
    assert copy.exists() and file.read_text() == corrected


def test_the_form_opens_again_after_a_look_at_the_cards(page, studio):
    page.goto(f"{studio.url}?lang=en#new")
    field(page, "name").fill("Wasp")
    page.locator("nav [href='#cards']").click()
    page.locator("nav [href='#new']").click()
    expect(field(page, "name")).to_be_visible()
    expect(field(page, "name")).to_have_value("Wasp")
