"""What a layout's names mean for one design: `name`, `type.reminder`, `venue.text` and the rest."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import field, replace
from functools import cache, cached_property, partial
from typing import Any

from toolchain.diagnostics import suggest
from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.faults import DrawError
from toolchain.render.layout.expressions import SLOT, NamedList, NamedValue
from toolchain.render.layout.field_boxes import (
    SortedFields,
    cost_lines,
    labelled,
    lines_across,
    place_fields,
    split_stats,
)
from toolchain.render.layout.foot_fields import FootField, fitting_foot, foot_roles, foot_text
from toolchain.render.layout.settings import Scope, Settings
from toolchain.render.layout.stamps import stamp_values
from toolchain.source.model import CardType, Design, Field, Game, Text, Variant
from toolchain.source.text.file_icons import FileIcons
from toolchain.source.text.languages import as_typed

ORIGIN_MARKS = {"designer": "◆", "edition": "◇"}
_AS_WRITTEN = ("number", "color", "art", "boolean")
_FILLED_BY_HAND = ("text", "number", "condition", "effect", "choice", "reference")


class Slot(NamedValue):
    """A value that a blank card leaves to be filled in."""

    def part(self, name: str) -> object:
        return self if name in ("name", "value") else dict(self.parts).get(name)

    def upper(self) -> NamedValue:
        return self


def slot(path: str, **parts: object) -> Slot:
    return Slot(True, f"{SLOT}{path}{SLOT}", tuple(parts.items()))


@record
class Reference(NamedValue):
    """Another design, whose names are looked up only when they are read."""

    look_up: Callable[[str], object] = field(default=str, compare=False)
    lang: str = ""
    """Keeps it from being equal to the same design in another language."""

    def part(self, name: str) -> object:
        return self.look_up(name)


@record
class _CardTypeValue(NamedValue):
    """A card type. Its designs are not among its `parts`, which every card would have to hash."""

    designs: Callable[[], object] = field(default=tuple, compare=False)

    def part(self, name: str) -> object:
        return self.designs() if name == "designs" else super().part(name)


def section_entries(game: Game, key: str) -> dict[str, object]:
    """The entries of a section such as `numbers`, from the YAML: no `flow` is needed."""
    sections = (root[key] for root in game.sections(key) if isinstance(root[key], dict))
    return {name: entry for section in sections for name, entry in section.items()}


def _constants(game: Game) -> NamedValue:
    """The numbers that the rules name, so that a mat or an aid cannot disagree with them."""
    named = section_entries(game, "numbers").items()
    return NamedValue(True, "constants", tuple(i for i in named if isinstance(i[1], int | float)))


def _is_extra(field: Field) -> bool:
    """Whether the game declared the field, and it prints as words."""
    is_printed = bool(field.span) and field.printed
    return is_printed and field.type not in ("art", "color") and field.id != "art_focus"


class DesignValues:
    """The values that a layout or a rulebook can name, for any design, in one language."""

    def __init__(
        self,
        game: Game,
        lang: str,
        low_ink: bool,
        stamps: bool = True,
        icons: FileIcons | None = None,
    ) -> None:
        """With `icons`, each of those counts as one sign wherever a text's room is guessed."""
        self.game, self.lang = game, lang
        self._flagged = (icons or FileIcons()).flagged
        self.field_ids = {name for kind in game.kinds.values() for name in kind.fields}
        self._types = {t.id: self._type(t, index) for index, t in enumerate(game.types.values())}
        self._declared = {
            id: [f for f in kind.fields.values() if _is_extra(f)] for id, kind in game.kinds.items()
        }
        self._foot_roles = {id: foot_roles(fields) for id, fields in self._declared.items()}
        self._kinds = {id: self._named(id, kind.name) for id, kind in game.kinds.items()}
        self._own: dict[str, Callable[[Design, Variant], object]] = {
            "name": lambda design, variant: self._say(variant.name or design.name),
            "text": lambda design, _: self._say(design.text),
            "id": lambda design, _: design.id,
            "type": lambda design, _: self._types.get(design.type or ""),
            "kind": lambda design, _: self._kinds[design.kind],
            "deck": lambda design, _: self._named(design.deck, game.decks.get(design.deck)),
            "tags": lambda design, _: design.tags,
            "copies": lambda _, variant: variant.copies,
            "custom": lambda design, _: design.custom,
            "origin": lambda design, _: design.origin,
            "origin_mark": lambda design, _: ORIGIN_MARKS.get(design.origin or ""),
            "labels": lambda design, _: self._labels(design),
            "short_fields": lambda design, variant: self._placed(design, variant).boxes,
            "long_fields": lambda design, variant: self._placed(design, variant).text,
            "stat_fields": self._stats,
            "word_fields": lambda design, variant: self._above_foot(design, variant).text,
            "foot_fields": self._foot_fields,
            "foot_number": self._foot_number,
            "text_lines": self._text_lines,
            "fonts": lambda *_: tuple(game.settings.get("fonts") or ()),
            "cost_lines": lambda design, variant: cost_lines(
                self._flagged(as_typed(self.look_up(design, variant, False, "cost")))
            ),
            "types": lambda *_: NamedValue(True, "types", tuple(self._types.items())),
            "constants": lambda *_: _constants(game),
            # An expansion's name on a back would mark its cards.
            "game": lambda *_: self._named(game.core.id, game.core.name),
            "lang": lambda *_: lang,
            "low_ink": lambda *_: low_ink,
        }
        stamped = stamp_values(game)
        self.stamps = stamped.keys() - self.field_ids
        """The names that are printed but do not count as a change. A game's own field does."""
        self._own |= {name: stamped[name] if stamps else lambda *_: None for name in self.stamps}
        self.names = {*self._own, *self.field_ids, "blank", "numbers", "designs", "extras"}
        fields = self.field_ids - {*self._own, "numbers", "designs", "extras"}
        self._unset = {**dict.fromkeys(fields), "lang": lang, "blank": False}

    @cached_property
    def words(self) -> set[str]:
        """The ids that an expression may write without quotes, as in `type == taint`."""
        game = self.game
        fields = [field for kind in game.kinds.values() for field in kind.fields.values()]
        return {
            *(*game.types, *game.kinds, *game.decks, *game.designs, *game.languages),
            *(*game.palette, *ORIGIN_MARKS),
            *(choice for field in fields for choice in field.choices),
            *(tag for design in game.designs.values() for tag in design.tags),
        }

    def scope(self, design: Design, variant: Variant, blank: bool, variables: Settings) -> Scope:
        """The names of one face. The commonest are filled in at once, which is quicker."""
        scope = Scope(partial(self.look_up, design, variant, blank), variables)
        if not blank:
            fields = self.game.kinds[design.kind].fields
            scope.update(self._unset)
            for id, value in variant.fields.items():
                if fields[id].type == "reference":
                    scope.pop(id, None)  # It may name nothing, which is a fault only if drawn.
                elif fields[id].type in _AS_WRITTEN and not isinstance(value, dict):
                    scope[id] = value
                else:
                    scope[id] = self._field(fields[id], value, False)
            if not self._declared[design.kind]:
                scope.update(extras="", short_fields=(), long_fields="")
            scope["type"] = self._types.get(design.type or "")
            name, text = variant.name or design.name, design.text
            scope["name"] = name[self.lang] if name else None
            scope["text"] = text[self.lang] if text else None
            for shadowed in variables.values.keys() & scope.keys():
                del scope[shadowed]
        return scope

    def look_up(self, design: Design, variant: Variant, blank: bool, name: str) -> object:
        """What `name` means on this card. A word such as a type's id means itself."""
        if name not in self.names:
            return name if name in self.words else None
        fields = self.game.kinds[design.kind].fields
        if name in fields:
            return self._field(fields[name], variant.fields.get(name), blank)
        if blank and name in ("id", "card_number", "card_count"):
            return None
        if name in self._own:
            return (
                slot(name)
                if blank and name in ("name", "text")
                else self._own[name](design, variant)
            )
        if name == "extras":
            return self._extras(design, variant, blank)
        if name == "blank":
            return blank
        if name == "numbers":
            first = next((id for id, field in fields.items() if field.type == "numbers"), None)
            return first and self.look_up(design, variant, blank, first)
        if name == "designs":
            return Reference(True, "", look_up=self.design, lang=self.lang)
        return None

    def printed_values(self, design: Design) -> list[str]:
        """The values of the fields that the game has added, on the design's first variant."""
        return [value for _, value in self._values(design, design.variants[0]) if value]

    def _say(self, text: Text | None) -> str | None:
        return text[self.lang] if text else None

    def _named(self, id: str, name: Text | None, **parts: object) -> NamedValue:
        shown = self._say(name) or id
        return NamedValue(
            id, shown, tuple({"id": id, "name": shown, "label": shown, **parts}.items())
        )

    def _type(self, type: CardType, index: int) -> _CardTypeValue:
        @cache
        def designs() -> tuple[Reference, ...]:
            found = self.game.designs.values()
            return tuple(self.design(design.id) for design in found if design.type == type.id)

        named = self._named(type.id, type.name, reminder=self._say(type.reminder), index=index)
        return _CardTypeValue(named.value, named.shown, named.parts, designs)

    def _labels(self, design: Design) -> NamedValue:
        fields = self.game.kinds[design.kind].fields
        labels = ((id, self._say(field.name) or id) for id, field in fields.items())
        return NamedValue(True, "labels", tuple(labels))

    def _extras(self, design: Design, variant: Variant, blank: bool) -> str:
        """The fields that the game has added to the design's kind, with their labels."""
        shown = (
            labelled(self._label(own), "" if value is True else str(value))
            for own, value in self._filled(design, variant, blank)
        )
        return ("\n" if blank else " · ").join(shown)

    def _placed(self, design: Design, variant: Variant) -> SortedFields:
        return place_fields(self._values(design, variant))

    def _stats(self, design: Design, variant: Variant) -> tuple[NamedValue, ...]:
        """The boxes of the card's numbers. A field's `index` is the same on every card."""
        fields = sorted(self._declared[design.kind], key=lambda own: own.type == "text")
        labels: list[str | None] = []
        for own in fields:
            is_several = own.type == "numbers"
            labels += map(self._say, own.choices.values()) if is_several else [self._label(own)]
        return tuple(
            replace(box, parts=(*box.parts, ("index", labels.index(str(box.part("label"))))))
            for box in self._above_foot(design, variant).boxes
        )

    def _foot(self, design: Design, variant: Variant) -> list[FootField]:
        if not (roles := self._foot_roles[design.kind]):
            return []
        return fitting_foot(
            FootField(own.id, roles[own.id], str(value))
            for own, value in self._filled(design, variant, False)
            if own.id in roles
        )

    def _foot_fields(self, design: Design, variant: Variant) -> str:
        return foot_text(self._foot(design, variant), self.lang)

    def _foot_number(self, design: Design, variant: Variant) -> str | None:
        return next((f.value for f in self._foot(design, variant) if f.role == "number"), None)

    def _above_foot(self, design: Design, variant: Variant) -> SortedFields:
        in_foot = [each.id for each in self._foot(design, variant)]
        return split_stats(self._values(design, variant, in_foot))

    def _text_lines(self, design: Design, variant: Variant) -> int:
        type = self.game.types.get(design.type or "")
        texts = (
            self._say(design.text),
            self._say(type.reminder) if type else None,
            self.look_up(design, variant, False, "flavor"),
            self._above_foot(design, variant).text,
        )
        return sum(lines_across(self._flagged(as_typed(text))) for text in texts)

    def _values(
        self, design: Design, variant: Variant, without: Collection[str] = ()
    ) -> tuple[tuple[str, str], ...]:
        """The label and value of each filled field, and of each entry of a `numbers` field."""
        values: list[tuple[str, str]] = []
        for own, value in self._filled(design, variant, False):
            if own.id in without:
                continue
            if isinstance(value, NamedList):
                values += [(as_typed(self._say(own.choices[id])), str(n)) for id, n in value.parts]
            else:
                shown = "" if value is True else self._flagged(str(value))
                values.append((self._label(own), shown))
        return tuple(values)

    def _filled(
        self, design: Design, variant: Variant, blank: bool
    ) -> Iterator[tuple[Field, object]]:
        """Each field that the game added to the kind and that this card has, with its value."""
        for own in self._declared[design.kind]:
            value = self._field(own, variant.fields.get(own.id), blank)
            if value is not None and value is not False and value != "":
                yield own, value

    def _label(self, field: Field) -> str:
        return field.name[self.lang] if field.name else field.id.replace("_", " ").capitalize()

    def _field(self, field: Field, value: Any, blank: bool) -> object:
        if field.type == "numbers":
            return self._numbers(field, value, blank)
        if value is None:
            return slot(field.id) if blank and field.type in _FILLED_BY_HAND else None
        if field.type == "choice":
            return self._named(value, field.choices.get(value))
        if field.type == "reference":
            return self.design(value)
        return value[self.lang] if isinstance(value, dict) else value

    def _numbers(
        self, field: Field, values: dict[str, int] | None, blank: bool
    ) -> NamedList | None:
        if values is None and not blank:
            return None
        entries: dict[str, NamedValue] = {}
        for id, name in field.choices.items():
            parts = {"id": id, "label": self._say(name)}
            if values is None:
                entries[id] = slot(f"{field.id}.{id}", **parts)
            else:
                value = values.get(id, 0)
                entries[id] = NamedValue(value, str(value), (*parts.items(), ("value", value)))
        shown = "  ".join(f"{entry.part('label')} {entry}" for entry in entries.values())
        return NamedList(True, shown, tuple(entries.items()))

    def design(self, id: str) -> Reference:
        """The design with this id, as a value whose parts are its names."""
        if (design := self.game.designs.get(id)) is None:
            raise DrawError(
                "unknown-design",
                Message('no design is called "{id}"', id=id),
                suggest(id, self.game.designs),
            )

        def look_up(name: str) -> object:
            if name not in self.names:
                raise DrawError(
                    "unknown-name",
                    Message('a design has no "{name}"', name=name),
                    suggest(name, self.names),
                )
            return self.look_up(design, design.variants[0], False, name)

        return Reference(id, self._say(design.name) or id, look_up=look_up, lang=self.lang)
