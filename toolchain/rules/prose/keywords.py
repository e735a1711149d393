"""Prints a design's keywords above its text, in bold and each with its reminder."""

from dataclasses import replace

from toolchain.rules.catalogue import Catalogue
from toolchain.rules.faults import attempt
from toolchain.rules.prose.own_wording import check_numbers
from toolchain.rules.prose.quoting import Quoter
from toolchain.rules.prose.values.nouns import Nouns
from toolchain.rules.tree import OwnWording
from toolchain.source.model import Design, Game


def with_keywords(catalogue: Catalogue, game: Game) -> Game:
    if not catalogue.keywords:
        return game
    quoter, lines = Quoter(catalogue), {}
    for id, keyword in catalogue.keywords.items():
        span, rules = keyword.entry.span_of("reminder"), keyword.entry.get("rules")
        for language in game.languages if rules else ():
            with attempt(catalogue.report):
                wording = OwnWording(keyword.reminder, (rules,), {}, span)
                check_numbers(Nouns(catalogue, language), wording)
        reminder = quoter.text(keyword.reminder, span) or ""
        lines[id] = catalogue.book.text("keyword", name=keyword.name, reminder=reminder)

    def headed(design: Design) -> Design:
        parts = [lines[tag] for tag in design.tags if tag in lines]
        if not parts:
            return design
        parts += [dict(design.text)] if design.text else []
        text = {each: "\n".join(part[each] for part in parts).strip() for each in game.languages}
        return replace(design, text=text)

    return replace(game, designs={id: headed(each) for id, each in game.designs.items()})
