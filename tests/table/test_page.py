"""The table in a real browser, with a context for each seat."""

import re
from random import Random
from urllib.parse import urlparse

import pytest

from tests import tables
from tests.table.test_match import DRAFT
from tests.table.test_secrets import AMBUSH
from tests.tables import LAPTOP, PATIENCE_MS, PHONE, hosting, play_on, sit
from toolchain.engine import SavedGame
from toolchain.playtest.notes import Notes
from toolchain.resources import TEMPLATES

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE_MS)
STARTERS = sorted(file.parent.name for file in TEMPLATES.glob("starters/*/game.yaml"))
QUICK = ("--pace", 0, "--budget", 20, "--seed", 5)


def visit(browser, url, device=PHONE):
    return tables.visit(browser, url, device, is_painted=False)


def seated(browser, table, people):
    guests = {f"Guest {n}": table.url for n in range(2, people + 1)}
    everyone = {"Ana": table.host_url, **guests}
    return [sit(visit(browser, url), name) for name, url in everyone.items()]


def play_to_the_end(pages, folder, screen=None):
    """Gives the outcome, as the saved game has it. Play waits for `screen` to show the night."""
    pages[0].locator(".start").click()
    for seed, page in enumerate(pages, 1):
        page.evaluate("holds => (window.holdsAtNight = holds)", bool(screen))
        play_on(page, seed)
    if screen:
        expect(screen.locator(".night")).to_be_attached()
        for page in pages:
            page.evaluate("window.holdsAtNight = false")
    for page in [*pages, *filter(None, [screen])]:
        expect(page.locator(".question.over")).to_be_visible()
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
        screen = tables.open_page(pages[0].context, f"{table.url}?screen", is_painted=False)
        screen.evaluate(
            """window.seen = new Set(), new MutationObserver(() => {
              const secret = [".private", ".hand", ".asking"];
              for (const part of [".report", ".featured img", ".night", ...secret])
                if (document.querySelector(part)) seen.add(part);
            }).observe(document.body, {childList: true, subtree: true, attributes: true})"""
        )
        assert play_to_the_end(pages, tmp_path, screen).ending
        assert set(screen.evaluate("[...seen]")) == {".report", ".featured img", ".night"}


@pytest.mark.parametrize("starter", [None, *STARTERS])
def test_each_starter_is_played_to_the_end(browser, tmp_path, cards, starter):
    assert cards("new", "mine", *(["--from", starter] if starter else [])).exit_code == 0
    with hosting(tmp_path, "mine", *QUICK) as table:
        pages = seated(browser, table, 2)
        for limit in pages[0].locator("[name=turn_limit]").all():
            limit.fill("6")
            with pages[0].expect_response("**/do"):
                limit.press("Enter")
        picture = pages[0].locator(".fan img").first.get_attribute("src")
        assert pages[0].request.get(table.url + picture).ok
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


def resumed(setting, folder, players, has_arrived):
    """Saves a random game at the first of seat 1's choices that fits. Bots have the other seats."""
    for seed in range(50):
        random, saved = Random(seed), SavedGame(setting.rules, players, seed)
        state = saved.resume()
        while state.chooser and len(saved.choices) < 500:
            if state.chooser == 1 and has_arrived(state):
                Notes(dict.fromkeys(range(2, players + 1), "random")).write_to(saved)
                (folder / "game.save.json").write_bytes(saved.to_bytes())
                return state
            saved.choices.append(random.choice(state.keys()))
            state.apply(saved.choices[-1])
    raise AssertionError("no game got there")


def close_sheet(page):
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_be_hidden()


def test_a_member_sees_the_member_card_and_a_leader_the_leader_card(browser, shipped, tmp_path):
    def is_member(state):
        own = state.own_part(1)[0]
        return own.get("sect") and not own.get("leads") and not state.in_secret

    state = resumed(shipped("mira"), tmp_path, 6, is_member)
    sect = state.own_part(1)[0]["sect"]
    leader = next(s for s in range(2, 7) if all(map(state.own_part(s)[0].get, ("leads", "sect"))))
    with hosting(tmp_path, "game.save.json", "--pace", 0) as table:
        page = sit(visit(browser, table.host_url), "Ana")
        page.locator(".standing button", has_text=re.compile("^Sect(?! )")).click()
        picture = page.locator("dialog .large img")
        expect(picture).to_have_attribute("src", re.compile(f"/component%20of%20{sect}.png"))
        names = (picture.get_attribute("src"), f"pictures/{sect}.png?lang=en")
        member, leading = (page.request.get(table.url + name) for name in names)
        assert member.ok
        assert member.body() != leading.body()
        close_sheet(page)
        page.get_by_role("button", name="Menu").click()
        page.get_by_label("See all hands").click()
        close_sheet(page)
        page.locator(".seat").nth(leader - 1).click(button="right")
        page.locator("dialog button", has_text=re.compile("^Sect(?! )")).click()
        led = state.own_part(leader)[0]["sect"]
        expect(picture).to_have_attribute("src", re.compile(f"/{led}.png"))


def test_edges_have_their_numbers_upright_and_missed_news_is_counted(browser, shipped, tmp_path):
    resumed(shipped("xixia"), tmp_path, 2, lambda state: "an edge" in state.prompt("en"))
    with hosting(tmp_path, "game.save.json", "--pace", 0) as table:
        page = sit(visit(browser, table.host_url), "Ana")
        edge = page.locator(".choices button").first
        expect(edge).to_have_text(re.compile(r"^\w+ \d+$"))
        expect(page.locator(".missed")).to_be_hidden()
        label = edge.inner_text()
        edge.click()
        page.get_by_role("button", name="and finish").first.click()
        expect(page.locator(".side:not(.far) .edge-number")).to_have_text(label.replace(" ", ""))
        page.locator(".missed").click()
        expect(page.locator("dialog .fresh").filter(has_text="has strength")).to_have_count(1)


def test_a_card_is_tried_with_keys_undo_a_swipe_and_another_language(browser, tmp_path):
    with hosting(tmp_path, "xixia", "--try", "qingli_treaty", *QUICK) as table:
        page = tables.visit(browser, table.host_url, LAPTOP)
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
        expect(page.locator("dialog")).to_be_hidden()
        expect(page.locator(".asking")).to_contain_text("你的行动")
        page.locator(".hand .card:not(.legal)").first.click()
        expect(page.locator("dialog .large img")).to_have_attribute("src", re.compile("lang=zh"))
    assert not list(tmp_path.iterdir())
