"""Tells a worked example: its start, what happens, the totals on the way, and its end."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from toolchain.diagnostics import Span
from toolchain.engine import State
from toolchain.playtest.words import Words
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.examples import Example, Stop
from toolchain.publish.rulebook.model import Block, Inline, Items, Panel, Prose, Run, joined, marked
from toolchain.publish.rulebook.worked.position import Positions, Totals
from toolchain.records import record
from toolchain.source.yaml.tree import YamlMap

_BETWEEN = " · "
_FEW_TOTALS = 2
"""If more than these change in an example, each is repeated only when it changes."""


@dataclass
class _Line:
    text: Inline
    is_heading: bool = False
    stop: Stop | None = None
    """Where the game waits for a choice before the next line. Only there are totals known."""


def worked_example(context: Context, id: str, span: Span) -> Panel:
    entry = context.settings.examples.get(id) or YamlMap(span)
    labels = {key: context.text(entry["totals"], key) for key in entry.get("totals") or ()}
    table, words = context.examples.table, context.words
    headings = context.examples.headings(entry.get("group_by") or ())
    example = context.examples.play(id)
    positions = Positions(table, context.lang, labels, entry.get("leave_out") or ())
    start, end = positions.facts(example.start), positions.facts(example.stops[-1])
    teller = _Teller(Words("play", table, context.lang), words, span, headings)
    blocks = (
        *teller.position("at_start", {key: facts for key, facts in start.items() if facts}),
        *teller.steps(teller.lines(example), example.start, positions),
        *teller.position("at_end", {k: f for k, f in end.items() if f != start[k]}),
        *teller.result(example.stops[-1].state),
    )
    title = words["example"] + words["colon"] + example.scenario.name[context.lang]
    return Panel(span, blocks, marked(title))


@record
class _Teller:
    names: Words
    words: Mapping[str, str]
    span: Span
    headings: Sequence[object]
    """The messages that start a group of lines."""

    def position(self, title: str, facts: Mapping[str, Sequence[str]]) -> Iterator[Block]:
        lines = [
            (Run(f"{name} ", bold=True),) * bool(name)
            + (Run(_BETWEEN.join(said) or self.words["nothing"]),)
            for name, said in facts.items()
            if name or said
        ]
        if lines:
            yield Prose(self.span, marked(self.words[title], bold=True))
            yield Items(self.span, tuple((Prose(self.span, line),) for line in lines))

    def lines(self, example: Example) -> list[_Line]:
        """The log, with the secret choices that it does not tell."""
        lines: list[_Line] = []
        lang, heard, last_chooser = self.names.language, len(example.start.state.log(None)), None
        for stop in example.stops:
            state, choice = stop.state, stop.choice
            told = state.transcript(lang, heard)
            heads = [any(m is each for each in self.headings) for m in state.log_messages(heard)]
            heard += len(told)
            lines += self._told(told, heads)
            # A group's closing totals belong above the next one's heading.
            if last := next((line for line in reversed(lines) if not line.is_heading), None):
                last.stop = stop
            last_chooser = None if told else last_chooser
            if choice is None or not state.chooser or not state.in_secret:
                continue
            label = state.label(choice, lang)
            if not label or choice in example.scenario.otherwise:
                continue
            if state.chooser == last_chooser:
                lines[-1].text += (Run(f" → {label}"),)
            else:
                who = self.words["chooses"].replace("{}", self.names.seat(state.chooser))
                lines.append(_Line((Run(who, bold=True), Run(label))))
            last_chooser = state.chooser
        return lines

    def _told(
        self, told: Sequence[tuple[tuple[int, ...] | None, str]], are_headings: Sequence[bool]
    ) -> Iterator[_Line]:
        """A secret that several players hear in a row is told once."""
        lines = [(*line, heads) for line, heads in zip(told, are_headings, strict=True)]
        for (private, text, heads), same in groupby(lines, lambda x: (bool(x[0]), x[1], x[2])):
            if private:
                seats = sorted({seat for seats, *_ in same for seat in seats or ()})
                names = self.words["comma"].join(map(self.names.seat, seats))
                aside = Run(self.words["told"].replace("{}", names), bold=True)
                yield _Line((aside, Run(text)))
            else:
                yield from (_Line((Run(text, heads),), heads) for _ in same)

    def steps(self, lines: Sequence[_Line], start: Stop, positions: Positions) -> Iterator[Block]:
        """Numbered lines under their headings. The totals follow wherever one has changed."""
        at = {stop: positions.totals(stop) for stop in (start, *(x.stop for x in lines)) if stop}
        known = [totals for stop, totals in at.items() if totals or stop is start]
        keys = dict.fromkeys(key for totals in known for key in totals)
        changing = [key for key in keys if len({totals.get(key, 0) for totals in known}) > 1]
        last, number = at[start], 1
        for are_headings, group in groupby(lines, lambda line: line.is_heading):
            if are_headings:
                yield from (Prose(self.span, line.text) for line in group)
                continue
            items = []
            for line in group:
                text = line.text
                now = (line.stop and at[line.stop]) or last
                if changed := [key for key in changing if now.get(key, 0) != last.get(key, 0)]:
                    shown = changing if len(changing) <= _FEW_TOTALS else changed
                    text += (Run("\n"), *self._totals(now, shown))
                last = now
                items.append((Prose(self.span, text),))
            yield Items(self.span, tuple(items), number)
            number += len(items)

    def _totals(self, totals: Totals, keys: Sequence[tuple[str, str]]) -> Inline:
        counts: dict[str, list[str]] = {}
        for name, label in keys:
            counts.setdefault(name, []).append(f"{label}\u00a0{totals.get((name, label), 0)}")
        parts = (
            (Run(name + self.words["colon"] + self.words["comma"].join(each), italic=True),)
            for name, each in counts.items()
        )
        return (Run("→ "), *joined(parts, _BETWEEN))

    def result(self, end: State) -> Iterator[Block]:
        """A scenario that merely runs out of steps has no result."""
        if (outcome := end.outcome) and (outcome.ending or outcome.winners):
            winners = self.words["comma"].join(map(self.names.seat, outcome.winners))
            result = self.words["won" if winners else "no_winner"].replace("{}", winners)
            ending = self.words["ending"].replace("{}", self.names.ending(outcome.ending))
            yield Prose(self.span, (Run(ending + result, bold=True),))
