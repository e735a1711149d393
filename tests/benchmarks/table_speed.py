"""Times the browser table with twelve seats, and counts its inputs against the terminal's.

python -m tests.benchmarks.table_speed [latency|inputs] [--choices N]

Latency runs from a touch to the moment at which the last of thirteen pages has drawn its result.
Inputs are counted on one game that search bots play, as people would have to enter it.
"""

import argparse
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import print_head, print_machine, print_row
from tests.studios import chromium
from tests.table.rooms import Sitting, setting_of
from tests.tables import hosting, sit, visit
from toolchain.engine import SavedGame
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.hotseat.session import HotSeat
from toolchain.playtest.notes import Notes
from toolchain.resources import SHIPPED_GAMES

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
    """Of the choices that every page hears of. Those made in secret show on no other."""
    game = ("mira", "--players", 12, "--seed", 2, "--pace", 0)
    with TemporaryDirectory() as folder, chromium() as browser, hosting(folder, *game) as table:
        pages = [sit(visit(browser, table.host_url), "P1")]
        pages += [sit(visit(browser, table.url), f"P{seat}") for seat in range(2, 13)]
        pages.append(visit(browser, f"{table.url}?screen"))
        pages[0].locator(".start").click()
        for page in pages:
            page.locator(".log").wait_for()
            page.evaluate(_WATCH)
        time.sleep(3)
        times = []
        while len(times) < choices and not pages[0].locator(".over").count():
            touched = next(filter(None, (page.evaluate(_PASS) for page in pages[:12])), None)
            time.sleep(0.8)
            drawn = [page.evaluate("drawn.splice(0)") for page in pages]
            if touched and all(drawn):
                times.append(max(each[0] for each in drawn) - touched)
    print_head("Seats", "Choices", "Median", "95th percentile", "Slowest")
    figures = median(times), quantiles(times, n=20)[-1], max(times)
    print_row(12, len(times), *(f"{each:.0f} ms" for each in figures))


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
    parser.add_argument("what", nargs="?", choices=["latency", "inputs"])
    parser.add_argument("--choices", type=int, default=40)
    arguments = parser.parse_args()
    print_machine(1)
    if arguments.what != "inputs":
        latency(arguments.choices)
    if arguments.what != "latency":
        inputs()
