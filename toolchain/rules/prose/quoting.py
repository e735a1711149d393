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

        def fields(source: Design | Variant) -> dict[str, object]:
            values = source.fields
            texts = [key for key in values if key in declared and declared[key].type == "text"]
            return {**values, **{k: self.text(values[k], design.entry.span_of(k)) for k in texts}}

        text = design.text if generated else self.text(design.text, design.entry.span_of("text"))
        variants = tuple(replace(each, fields=fields(each)) for each in design.variants)
        return replace(design, text=text, fields=fields(design), variants=variants)

    def text(self, text: Text | None, span: Span) -> Text | None:
        if text is None or not any("{" in each for each in text.values()):
            return text
        for name in (name for each in text.values() for name in names_in(each)):
            # Other braces are the designer's own, such as {Y} for an icon.
            is_word = len(name) > 1 and name.islower()
            if self._numbers and is_word and name not in self._numbers:
                message = Message('no number is called "{name}"', name=name)
                help = suggest(name, self._numbers)
                self._catalogue.report.error("unknown-placeholder", message, span, help)
        return {language: fill(each, self._numbers) for language, each in text.items()}
