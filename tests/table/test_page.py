"""The table in a real browser, with a context for each seat."""

import re
from urllib.parse import urlparse

import pytest

from tests.table.test_match import DRAFT
from tests.table.test_secrets import AMBUSH
from tests.tables import LAPTOP, hosting, play_on, sit, visit
from toolchain.engine import SavedGame
from toolchain.resources import TEMPLATES

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
STARTERS = sorted(file.parent.name for file in TEMPLATES.glob("starters/*/game.yaml"))
QUICK = ("--pace", 0, "--budget", 20, "--seed", 5)


def seated(browser, table, people):
    pages = [sit(visit(browser, table.host_url), "Ana")]
    return pages + [sit(visit(browser, table.url), f"Guest {n}") for n in range(2, people + 1)]


def play_to_the_end(pages, folder):
    """Gives the outcome, as the saved game has it."""
    pages[0].locator(".start").click()
    for seed, page in enumerate(pages, 1):
        play_on(page, seed)
    for page in pages:
        expect(page.locator(".question.over")).to_be_visible(timeout=240_000)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    pages[0].get_by_role("button", name="Play again").click()
    expect(pages[-1].locator(".lobby")).to_be_visible()
    [file] = folder.glob("*.save.json")
    return SavedGame.from_bytes(file.read_bytes()).resume().outcome


def touches(pages):
    return {sort for page in pages for sort in page.evaluate("Object.keys(touches)")}


def test_xixia_is_played_to_the_end(browser, tmp_path):
    with hosting(tmp_path, "xixia", "--players", 3, "--option", "round_limit=3", *QUICK) as table:
        pages = seated(browser, table, 2)
        assert play_to_the_end(pages, tmp_path).ending
        assert "site" in touches(pages)


def test_six_people_play_mira_to_the_end_around_a_shared_screen(browser, tmp_path):
    with hosting(tmp_path, "mira", "--option", "round_limit=1", *QUICK) as table:
        pages = seated(browser, table, 6)
        screen = pages[0].context.new_page()
        screen.goto(f"{table.url}?screen")
        screen.evaluate(
            """window.seen = new Set(), new MutationObserver(() => {
              const secret = [".private", ".hand", ".asking"];
              for (const part of [".report", ".featured img", ".night", ...secret])
                if (document.querySelector(part)) seen.add(part);
            }).observe(document.body, {childList: true, subtree: true, attributes: true})"""
        )
        assert play_to_the_end(pages, tmp_path).ending
        assert set(screen.evaluate("[...seen]")) == {".report", ".featured img", ".night"}


@pytest.mark.parametrize("starter", [None, *STARTERS])
def test_each_starter_is_played_to_the_end(browser, tmp_path, cards, starter):
    assert cards("new", "mine", *(["--from", starter] if starter else [])).exit_code == 0
    with hosting(tmp_path, "mine", *QUICK) as table:
        pages = seated(browser, table, 2)
        for limit in pages[0].locator("[name=turn_limit]").all():
            limit.fill("6")
            limit.press("Enter")
        assert play_to_the_end(pages, tmp_path).ending


def test_a_reload_and_a_killed_server_put_everyone_back(browser, write_game, tmp_path, cards):
    name = "<img src=x>&"
    game = AMBUSH.replace("- tell:", "- {choose: players, by: who}\n          - tell:")
    with hosting(tmp_path, write_game({"game.yaml": game}), *QUICK) as table:
        host = sit(visit(browser, table.host_url, LAPTOP), name)
        guest = sit(visit(browser, table.url), "Bo")
        assert "host" not in host.url
        host.locator(".start").click()
        expect(guest.locator(".seat .called").first).to_have_text(name)
        expect(guest.locator(".hand img")).to_have_count(2)
        hand = guest.locator(".hand img").evaluate_all("all => all.map(each => each.alt)")
        guest.reload()
        expect(guest.locator(".seat.own")).to_contain_text("Bo")
    expect(guest.locator(".banner")).to_contain_text("cannot be reached")
    with hosting(tmp_path, "orchard-1.save.json", "--pace", 0, port=()) as again:
        assert urlparse(again.url).port == urlparse(table.url).port
        expect(guest.locator(".banner")).to_be_hidden()
        assert guest.locator(".hand img").evaluate_all("all => all.map(each => each.alt)") == hand
        for seed, page in enumerate((host, guest)):
            play_on(page, seed)
        host.get_by_role("button", name="Play again").click()
        expect(guest.locator(".lobby")).to_be_visible()
    assert "The game is over: Over." in cards("replay", "orchard-1.save.json").stdout


def test_a_set_is_picked_and_confirmed_once_and_a_freed_seat_is_taken(
    browser, write_game, tmp_path
):
    step = "[{choose: who.hand, count: 2, do: [{put: chosen, in: who.laid}]}]"
    with hosting(
        tmp_path, write_game({"game.yaml": DRAFT.replace("STEPS", step)}), *QUICK
    ) as table:
        [host] = seated(browser, table, 1)
        host.locator(".start").click()
        host.get_by_role("button", name="Menu").click()
        expect(host.get_by_label("See all hands")).to_be_visible()
        host.get_by_role("button", name="Free it").last.click()
        expect(host.get_by_label("See all hands")).to_be_hidden()
        host.get_by_role("button", name="Close").click()
        for page in (sit(visit(browser, table.url), "Bo"), host):
            page.locator(".hand .legal").first.tap()
            expect(page.locator(".confirm")).to_be_disabled()
            page.locator(".hand .legal").last.tap()
            page.locator(".confirm").tap()
        expect(host.locator(".over")).to_be_visible()
        expect(host.locator(".zone:has-text('Laid') .card")).to_have_count(2)


def test_a_card_is_tried_with_keys_undo_a_swipe_and_another_language(browser, tmp_path):
    with hosting(tmp_path, "xixia", "--try", "qingli_treaty", *QUICK) as table:
        page = visit(browser, table.host_url, LAPTOP)
        expect(page.locator(".hand img").first).to_have_attribute("alt", "The Qingli Treaty")
        expect(page.locator(".asking")).to_contain_text("Choose your start")
        page.keyboard.press("ArrowRight")
        expect(page.locator(".site.legal:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(page.locator(".asking")).to_contain_text("Start of turn")
        page.keyboard.press("1")
        expect(page.locator(".piece")).to_have_count(3)
        page.get_by_role("button", name="Undo").click()
        expect(page.locator(".piece")).to_have_count(2)
        page.get_by_role("button", name="Buy no more").click()
        card = page.locator(".hand .card.legal").bounding_box()
        page.mouse.move(card["x"] + 20, card["y"] + 20)
        page.mouse.down()
        page.mouse.move(card["x"] + 20, card["y"] - 100)
        page.mouse.up()
        expect(page.locator(".log")).to_contain_text("The Qingli Treaty")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="中文").click()
        page.keyboard.press("Escape")
        expect(page.locator(".asking")).to_contain_text("你的行动")
        page.locator(".hand .card:not(.legal)").first.click()
        expect(page.locator("dialog .large img")).to_have_attribute("src", re.compile("lang=zh"))
    assert not list(tmp_path.iterdir())
