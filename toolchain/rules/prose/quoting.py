"""Fills the game's `numbers` into text that is no rule, so that a player aid never retypes one."""

from dataclasses import replace

from toolchain.diagnostics import Span, suggest
from toolchain.engine.phrases import Name, fill, names_in
from toolchain.messages import Message
from toolchain.rules.catalogue import Catalogue
from toolchain.source.model import Design, Game, Text, Variant


class Quoter:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        defaults = {name: option.default for name, option in catalogue.options.items()}
        self._numbers = {
            name: Name(str(value), singular=value == 1)
            for name, value in (catalogue.numbers | defaults).items()
            if not isinstance(value, bool)
        }

    def game(self, game: Game, generated: set[str]) -> Game:
        """`generated` are the designs whose `text` the rules have already filled."""
        designs = {key: self._design(each, key in generated) for key, each in game.designs.items()}
        types = {
            key: replace(each, reminder=self.text(each.reminder, each.entry.span_of("reminder")))
            for key, each in game.types.items()
        }
        game_map = game.map
        if game_map:
            kinds = {
                key: replace(each, text=self.text(each.text, each.entry.span_of("text")))
                for key, each in game_map.kinds.items()
            }
            game_map = replace(game_map, kinds=kinds)
        return replace(game, designs=designs, types=types, map=game_map)

    def _design(self, design: Design, generated: bool) -> Design:
        declared = self._catalogue.game.kinds[design.kind].fields

        def quoted(source: Design | Variant) -> dict[str, Text | None]:
            values = source.fields
            texts = (key for key in values if key in declared and declared[key].type == "text")
            braced = [key for key in texts if _has_braces(values[key])]
            return {key: self.text(values[key], design.entry.span_of(key)) for key in braced}

        if not generated and _has_braces(design.text):
            design = replace(design, text=self.text(design.text, design.entry.span_of("text")))
        if fields := quoted(design):
            design = replace(design, fields={**design.fields, **fields})
        changes = [quoted(each) for each in design.variants]
        if any(changes):
            pairs = zip(design.variants, changes, strict=True)
            variants = tuple(replace(each, fields={**each.fields, **new}) for each, new in pairs)
            design = replace(design, variants=variants)
        return design

    def text(self, text: Text | None, span: Span) -> Text | None:
        if text is None or not _has_braces(text):
            return text
        for name in (name for each in text.values() for name in names_in(each)):
            # Other braces are the designer's own, such as {Y} for an icon.
            is_word = len(name) > 1 and name.islower()
            if self._numbers and is_word and name not in self._numbers:
                message = Message('no number is called "{name}"', name=name)
                help = suggest(name, self._numbers)
                self._catalogue.report.error("unknown-placeholder", message, span, help)
        return {language: fill(each, self._numbers) for language, each in text.items()}


def _has_braces(text: Text | None) -> bool:
    return text is not None and "{" in "".join(text.values())
