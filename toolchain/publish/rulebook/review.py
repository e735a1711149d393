"""Warns of what a new player would miss in a rulebook."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.phrases import languages, phrases
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.model import Block, Heading, is_wide, texts_in, words_of
from toolchain.source.game.ids import slug
from toolchain.source.model import Design
from toolchain.source.text.markup import plain_text

_NEEDED = {
    "overview": Message("what the game is and who the players are"),
    "goal": Message("how to win"),
}


def review(context: Context, blocks: Sequence[Block], start: Span) -> None:
    headings = [block for block in blocks if isinstance(block, Heading)]
    _review_opening(headings, start, context.renderer.report)
    place = _first_about("setup", headings)
    if place is not None:
        start, blocks = headings[place].span, _section(headings[place], blocks)
    said = " ".join(words_of(text) for text in texts_in(blocks)).casefold()
    for design in _unmentioned(context, said):
        context.renderer.report.warn(
            "not-set-up",
            Message('the set-up never mentions "{name}"', name=_name(context, design)),
            start,
            Message("say where it goes, as {{{id}}} or by the name of its deck", id=design.id),
        )


def _review_opening(headings: Sequence[Heading], start: Span, report: Report) -> None:
    """Warns unless the book says what the game is, and how it is won, before its components."""
    places = {topic: _first_about(topic, headings) for topic in (*_NEEDED, "components")}
    for topic, question in _NEEDED.items():
        place, parts = places[topic], places["components"]
        if place is None:
            fix = Message(
                'add a heading "{title}", or put {{#{topic}}} after your own',
                title=topic.capitalize(),
                topic=topic,
            )
            report.warn(
                f"no-{topic}",
                Message("the rulebook never says {question}", question=question),
                start,
                fix,
            )
        elif parts is not None and parts < place:
            message = Message(
                "the rulebook lists its components before it says {question}", question=question
            )
            report.warn(
                "late-introduction", message, headings[place].span, Message("move this earlier")
            )


def _first_about(topic: str, headings: Sequence[Heading]) -> int | None:
    titles = (phrases("rulebook", lang)[f"{topic}_titles"] for lang in languages())
    known = {slug(title) for each in titles for title in each.split(",")}
    for index, heading in enumerate(headings):
        title = slug(words_of(heading.text)).lstrip("0123456789_")
        if heading.anchor == topic or title in known:
            return index
    return None


def _section(heading: Heading, blocks: Sequence[Block]) -> list[Block]:
    after = blocks[blocks.index(heading) + 1 :]
    return list(takewhile(lambda b: not isinstance(b, Heading) or b.level > heading.level, after))


def _unmentioned(context: Context, said: str) -> Iterator[Design]:
    """The components that the words do not name, alone or as one of a set.

    A deck's name covers all of the deck. A kind's covers those with its commonest layout, since
    "take a mat" says nothing of a score track that is printed among the mats. The ending that
    names of one layout share covers them too, as "army" does "Red army" and "Blue army".
    """
    game, lang = context.game, context.lang
    # A rulebook cannot know of what a player adds.
    printed = (d for d in game.printed_designs if d.copies and not d.custom)
    components = [d for d in printed if game.kinds[d.kind].component]
    alike: dict[tuple[str, object], list[str]] = {}
    layouts: dict[str, Counter[object]] = {}
    for design in components:
        alike.setdefault((design.kind, _layout(design)), []).append(_name(context, design))
        layouts.setdefault(design.kind, Counter())[_layout(design)] += 1
    endings = {key: _shared_ending(names) for key, names in alike.items()}
    for design in components:
        names = [_name(context, design), endings[design.kind, _layout(design)]]
        if design.type:
            names.append(game.types[design.type].name[lang])
        if layouts[design.kind][_layout(design)] == max(layouts[design.kind].values()):
            names.append(game.kinds[design.kind].name[lang])
        deck = plain_text(game.decks[design.deck][lang]).casefold()
        if deck not in said and not any(_is_in(name, said) for name in names if name):
            yield design


def _name(context: Context, design: Design) -> str:
    return plain_text(context.references.name_of(design))


def _layout(design: Design) -> str:
    layer = design.layer_with("layout")
    return str(layer["layout"]) if layer else ""


def _shared_ending(names: Sequence[str]) -> str:
    """Whole words, or characters of a script that has no spaces."""
    gap = "" if is_wide(names[0][-1:]) else " "
    backwards = (reversed(name.split() if gap else name) for name in names)
    shared = takewhile(lambda parts: len(set(parts)) == 1, zip(*backwards, strict=False))
    return gap.join(reversed([parts[0] for parts in shared]))


def _is_in(name: str, said: str) -> bool:
    """The name starts a word, which may go on, as a plural does."""
    name = name.casefold()
    start = "" if is_wide(name[0]) else r"(?<![a-z])"
    return bool(re.search(start + re.sub("y$", "(?:y|ies)", re.escape(name)), said))
