"""A table without its server: rooms, and all that each seat's browser would be sent."""

import json
from dataclasses import replace

from toolchain.diagnostics import Report
from toolchain.engine import Rules
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.table.hints import read_hints
from toolchain.table.room.feed import Feed
from toolchain.table.room.room import Room, Setting
from toolchain.table.room.seating import Seating


def setting_of(folder):
    report = Report()
    game = load_game(folder, report)
    report.raise_errors()
    compiled = compile_game(game, report)
    report.raise_errors()
    rules = Rules(compiled.table)
    hints = read_hints(compiled.game, rules.table, report)
    report.raise_errors()
    return replace(Setting.of(rules, hints), run="run")


class Sitting:
    """People in the first seats of a room. `sent` has the messages of each watched seat."""

    def __init__(self, setting, players, seed=1, people=None, watched=(), options=None):
        seating = Seating(players, clock=lambda: self.now)
        self.now = 0.0
        self.room = Room(replace(setting, seed=seed), seating, options or {})
        self.keys = {s: self.room.sit(s, f"N{s}") for s in range(1, (people or players) + 1)}
        self._feeds = {s: Feed(self.room, self.keys.get(s, ""), "", "en") for s in watched}
        self.sent = {seat: [] for seat in watched}
        self.room.changed = self._send

    def _send(self):
        for seat, feed in self._feeds.items():
            if message := feed.next_message():
                self.sent[seat].append(message)

    @property
    def match(self):
        return self.room.match

    def start(self):
        self.room.start()
        return self.settle()

    def settle(self):
        """Does the dealer's work, with bots that take their last choice."""
        match = self.match
        while seat := match.state.chooser:
            key = match.ready_choice()
            if key is None and seat not in self.room.seating.bots:
                break
            match.choose(key or match.state.keys()[-1])
            match.ask()
        return self

    def moves(self, seat):
        return {" > ".join(move.keys): move for move in self.match.asks[seat].moves}

    def answer(self, seat, *moves):
        known = list(self.moves(seat))
        self.room.answer(seat, self.match.asks[seat].id, [known.index(move) for move in moves])
        return self.settle()

    def page(self, seat):
        """What the seat's page has pieced together."""
        known = {"log": []}
        for message in map(json.loads, self.sent[seat]):
            log = message.pop("log", {"from": len(known["log"]), "lines": []})
            known |= message | {"log": known["log"][: log["from"]] + log["lines"]}
        return known
