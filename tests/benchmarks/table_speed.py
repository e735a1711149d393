"""Times the browser table with twelve seats, and counts its inputs against the terminal's.

python -m tests.benchmarks.table_speed [delivery|latency|inputs] [--choices N]

Delivery runs from the sending of a choice to the arrival of its news on the last of thirteen
connections. Latency adds thirteen pages in one Chromium, from the touch to the last page's change.
Both time the choices that everyone hears of: those made in secret show on no other screen.
Inputs are counted on one game that search bots play, as people would have to enter it.
"""

import argparse
import json
import time
from contextlib import suppress
from http.client import HTTPConnection, IncompleteRead
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlparse

from tests.benchmarks.timing import print_head, print_machine, print_row
from tests.studios import Served, chromium
from tests.table.rooms import Sitting, setting_of
from tests.tables import hosting, sit, visit
from toolchain.engine import SavedGame
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.hotseat.session import HotSeat
from toolchain.playtest.notes import Notes
from toolchain.resources import SHIPPED_GAMES

_GAME = ("mira", "--players", 12, "--seed", 2, "--pace", 0)
_WATCH = """() => {
  window.drawn = [];
  const textOf = (selector) => document.querySelector(selector)?.textContent;
  new MutationObserver(() => {
    const shown = textOf(".log") + textOf(".seats .choosing");
    if (shown !== window.shown) drawn.push(Date.now());
    window.shown = shown;
  }).observe(document.body, {childList: true, subtree: true, attributes: true});
}"""
_PASS = """() => {
  const button = [...document.querySelectorAll(".choices button:not(.group, .quiet)")].at(-1);
  const thing = button ?? document.querySelector(".legal");
  return thing && (thing.click(), Date.now());
}"""


def latency(choices):
    with TemporaryDirectory() as folder, chromium() as browser, hosting(folder, *_GAME) as table:
        pages = [sit(visit(browser, table.host_url), "P1")]
        pages += [sit(visit(browser, table.url), f"P{seat}") for seat in range(2, 13)]
        pages.append(visit(browser, f"{table.url}?screen"))
        pages[0].locator(".start").click()
        for page in pages:
            page.locator(".log").wait_for()
            page.evaluate(_WATCH)
        time.sleep(3)
        times = []
        for _ in range(3 * choices):  # Passing alone does not get through every phase.
            if len(times) == choices or pages[0].locator(".over").count():
                break
            touched = next(filter(None, (page.evaluate(_PASS) for page in pages[:12])), None)
            time.sleep(0.8)
            drawn = [page.evaluate("drawn.splice(0)") for page in pages]
            if touched and all(drawn):
                times.append(max(each[0] for each in drawn) - touched)
    print_times("Drawn on every page", times)


def delivery(choices):
    asks, arrivals, times = {}, {}, []

    def read(port, seat, key):
        connection = HTTPConnection("127.0.0.1", port)
        headers = {"Origin": f"http://127.0.0.1:{port}", "X-Seat-Key": key}
        connection.request("POST", "/feed", "{}", headers)
        with suppress(IncompleteRead):
            for news in map(json.loads, connection.getresponse()):
                if "log" in news or "waiting" in news:
                    arrivals.setdefault(seat, time.perf_counter())
                asks[seat] = news.get("ask", asks.get(seat))

    with TemporaryDirectory() as folder, hosting(folder, *_GAME) as table:
        server, keys = Served(table.url, None), {0: ""}
        for seat in range(1, 13):
            keys[seat] = server.post("do", {"do": "sit", "seat": seat, "name": f"P{seat}"}).json[
                "key"
            ]
        for seat, key in keys.items():
            Thread(target=read, args=(urlparse(table.url).port, seat, key), daemon=True).start()
        server.post("do", {"do": "start"}, X_Host_Key=table.host_key)
        time.sleep(1)
        while len(times) < choices and (seat := next(filter(asks.get, keys), None)):
            ask = asks[seat]
            move = next((n for n, move in enumerate(ask["moves"]) if not move["things"]), 0)
            arrivals.clear()
            sent = time.perf_counter()
            server.post(
                "do", {"do": "answer", "ask": ask["id"], "moves": [move]}, X_Seat_Key=keys[seat]
            )
            time.sleep(0.4)
            if len(arrivals) == len(keys):
                times.append(1000 * (max(arrivals.values()) - sent))
    print_times("Delivered to every connection", times)


def print_times(what, times):
    print_head("Twelve seats", "Choices", "Median", "95th percentile", "Slowest")
    figures = median(times), quantiles(times, n=20, method="inclusive")[-1], max(times)
    print_row(what, len(times), *(f"{each:.0f} ms" for each in figures))


def bots_game(rules, players, seed):
    saved = SavedGame(rules, players, seed)
    state = saved.resume()
    bots = {seat: make_bot("search", rules, seat, seed) for seat in range(1, players + 1)}
    seats = []
    while seat := state.chooser:
        saved.choices.append(state.keys()[bots[seat].choose(state)])
        seats.append(seat)
        state.apply(saved.choices[-1])
    return saved, seats


def terminal_inputs(saved, seats):
    """Lines typed, with each Enter that passes the keyboard on."""
    own = {
        seat: [k for s, k in zip(seats, saved.choices, strict=True) if s == seat] for seat in seats
    }

    class Replayed(HotSeat):
        def _choose(self, state, seat, prompt, labels, news):
            self._read()
            if state.is_forced:
                return next(iter(labels))
            return "pass" if prompt == self._words("nothing_asked") else own[seat].pop(0)

    class Counting:
        typed = 0

        def show(self, lines): ...
        def clear(self): ...
        def ask(self, prompt):
            self.typed += 1
            return ""

    again, screen = SavedGame(saved.rules, saved.players, saved.seed), Counting()
    Replayed(again, Notes(), {}, screen, lambda: None).play()
    assert again.choices == saved.choices
    return screen.typed


def table_inputs(setting, saved):
    """Touches and swipes, as `templates/table/picking.js` asks for them."""
    sitting, touches, focus = Sitting(setting, saved.players, saved.seed).start(), 0, {}
    match = sitting.match
    while seat := match.state.chooser:
        to_come, moves = saved.choices[len(match.saved.choices) :], sitting.moves(seat)
        if match.state.is_forced:
            to_come = [*match.state.keys(), *to_come]
        picked = []
        while fitting := [n for n, m in moves.items() if list(m.keys) == to_come[: len(m.keys)]]:
            name = max(fitting, key=lambda name: len(moves[name].keys))
            if picked and not (
                moves[name].repeats and moves[name].action == moves[picked[0]].action
            ):
                break
            picked.append(name)
            to_come = to_come[len(moves[name].keys) :]
            if not moves[name].repeats:
                break
        move = moves[picked[0]]
        types = [thing.type for thing in move.things]
        if types[1:] == ["site"] and types[0] in setting.rules.table["pieces"]:
            movers = [m.things[0] for m in moves.values() if [t.type for t in m.things] == types]
            touches += 1 + (
                move.things[0] != (focus.get(seat) if focus.get(seat) in movers else movers[0])
            )
            focus[seat] = move.things[0]
        elif types == ["card"]:
            uses = [m for m in moves.values() if m.things == move.things]
            own = [m for m in uses if not m.asks_card]
            touches += 1 if own == [move] and len(picked) == 1 else len(picked) + 1
        else:
            touches += max(len(types), 1)
        sitting.answer(seat, *picked)
    assert match.saved.choices == saved.choices
    return touches


def inputs():
    print_head("Game", "Players", "Choices", "Terminal", "Table", "Share")
    for game, players in (("xixia", 4), ("mira", 6)):
        setting = setting_of(SHIPPED_GAMES / game)
        totals = [0, 0, 0]
        for seed in range(1, 4):
            saved, seats = bots_game(setting.rules, players, seed)
            counts = len(seats), terminal_inputs(saved, seats), table_inputs(setting, saved)
            totals = [total + count for total, count in zip(totals, counts, strict=True)]
        print_row(game, players, *totals, f"{totals[2] / totals[1]:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=["delivery", "latency", "inputs"])
    parser.add_argument("--choices", type=int, default=40)
    arguments = parser.parse_args()
    print_machine(1)
    if arguments.what in (None, "delivery"):
        delivery(arguments.choices)
    if arguments.what in (None, "latency"):
        latency(arguments.choices)
    if arguments.what in (None, "inputs"):
        inputs()
