"""Finds the types, decks and fields that a list's cells name, and declares those that are new."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Span, closest, suggest
from toolchain.messages import Message
from toolchain.source.game.ids import IdMaker, slug
from toolchain.source.lists.questions import Ask, Question
from toolchain.source.model import CardType, Field, FieldType, Game, Text
from toolchain.source.yaml.edit import YamlFile

NEW = "new"
"""The answer that a cell is none of the game's types."""
_MOST_UNANSWERED = 20


@dataclass
class _NewField:
    type: FieldType
    name: str
    printed: bool


class Declarations:
    def __init__(self, game: Game, language: str, answers: Mapping[str, str], ask: Ask) -> None:
        """`answers` gives the type that a cell stands for, or `NEW`."""
        self._game, self._language, self._ask = game, language, ask
        self.answers = dict(answers)
        self.unanswered: list[Diagnostic] = []
        self._named = by_name({(t.kind, t.id): t.name for t in game.types.values()})
        answered = {slug(cell) for cell, answer in answers.items() if answer != NEW}
        self._types = {key: id for key, id in self._named.items() if key[1] not in answered}
        """The type that each cell stands for, by kind."""
        self._decks = by_name({("", deck): name for deck, name in game.decks.items()})
        self._type_ids = IdMaker(game.types)
        self._new_types: dict[str, tuple[str, str]] = {}
        """The kind and the name of each."""
        self._new_decks: dict[str, str] = {}
        self._new_fields: dict[tuple[str, str], _NewField] = {}
        self._translations: dict[tuple[str, str], dict[str, str]] = {}
        self._changes: dict[tuple[str, str], dict[str, object]] = {}
        """The keys to set in the declarations of fields. None deletes its key."""

    def type(self, kind: str, cell: str, span: Span) -> str:
        if known := self._types.get((kind, cell)):
            return known
        key = (kind, slug(cell))
        if key not in self._types:
            try:
                self._types[key] = self._unknown_type(kind, cell, span)
            except ContentError as error:  # The others are worth knowing in the same run.
                self.unanswered += error.diagnostics
                self._types[key] = NEW
                if len(self.unanswered) >= _MOST_UNANSWERED:
                    raise ContentError(*self.unanswered) from None
        return self._types.setdefault((kind, cell), self._types[key])

    def _unknown_type(self, kind: str, cell: str, span: Span) -> str:
        types = {id: type for id, type in self._game.types.items() if type.kind == kind}
        given = (answer for typed, answer in self.answers.items() if slug(typed) == slug(cell))
        answer = next(given, None) or self._ask_for_type(cell, types, span)
        if answer == NEW:
            made = self._type_ids.make(slug(cell) or "type")
            self._new_types[made] = (kind, cell)
            return made
        id = self._named.get((kind, slug(answer))) or self._types.get((kind, slug(answer)))
        if id is None:
            message = Message(
                '"{cell}" is to stand for the type "{answer}", and there is no such type',
                cell=cell,
                answer=answer,
            )
            raise ContentError(Diagnostic("unknown-type", message, span, suggest(answer, types)))
        self.answers = {typed: a for typed, a in self.answers.items() if slug(typed) != slug(cell)}
        self.answers[cell] = id
        return id

    def _ask_for_type(self, cell: str, types: Mapping[str, CardType], span: Span) -> str:
        """A type is new without a question only if it is unlike the others, and they are bare."""
        names = {slug(n): id for id, type in types.items() for n in (*type.name.values(), id)}
        alike = [id for name, id in names.items() if slug(cell) in name]
        alike += [names[name] for name in [closest(slug(cell), names)] if name]
        have_more = any({*type.entry} - {"id", "kind", "name"} for type in types.values())
        if not (alike or have_more or (types and self._language != self._game.languages[0])):
            return NEW
        choices = {id: f"{types[id].name[self._language]} ({id})" for id in (*alike, *types)}
        id, name = next(iter(choices.items()))
        fix = Message(
            'if it means {name}, give --type "{cell}={id}"; if it is a new type, give '
            '--type "{cell}=new"',
            name=name,
            cell=cell,
            id=id,
        )
        if len(choices) > 1:
            listed = Message("the types are: {names}", names=", ".join(list(choices.values())[:20]))
            fix = Message.joined([fix, listed], "\n")
        fault = Diagnostic(
            "unknown-type", Message('the game has no type "{cell}"', cell=cell), span, fix
        )
        return self._ask(Question(fault, {**choices, NEW: Message("it is a new type")}))

    def deck(self, cell: str) -> str:
        id = self._decks.get(("", slug(cell))) or slug(cell)
        if id not in self._game.decks:
            self._new_decks.setdefault(id, cell)
        return id

    def translate(self, key: str, id: str, language: str, name: str) -> None:
        """Notes what the list calls a type or a deck in another language."""
        self._translations.setdefault((key, id), {}).setdefault(language, name)

    def field(self, kind: str, key: str, type: FieldType, name: str, printed: bool) -> None:
        self._new_fields.setdefault((kind, key), _NewField(type, name, printed))

    def print_field(self, kind: str, key: str, printed: bool) -> None:
        """Makes a field that the game has into a printed one, or into a note."""
        self._changes.setdefault((kind, key), {})["printed"] = None if printed else False

    def rename_field(self, kind: str, key: str, name: str) -> None:
        """Gives a field another name in the list's language, and in those that had a copy of it."""
        old = self._game.kinds[kind].fields[key].name or {}
        new = {code: name if was == old[self._language] else was for code, was in old.items()}
        self._changes.setdefault((kind, key), {})["name"] = (
            new if {*new.values()} - {name} else name
        )

    def write(
        self,
        file: Callable[[Path], YamlFile],
        keys: Collection[str],
        values: Collection[tuple[str, object]],
    ) -> list[str]:
        """Declares what the `keys` and `values` that were written need. Gives the new types."""
        game = self._game
        settings = file(game.settings.span.file)
        own = game.own_files
        for (kind, key), new in self._new_fields.items():
            if key in keys:
                holders = (root for root in own if kind != "card" and kind in root.get("kinds", ()))
                address = ["fields"] if kind == "card" else ["kinds", kind, "fields"]
                holder = next(holders, game.settings)
                file(holder.span.file).update(address, {key: _written_field(key, new)})
        for (kind, key), changes in self._changes.items():
            self._change_field(file, kind, game.kinds[kind].fields[key], changes)
        types = {id: new for id, new in self._new_types.items() if ("type", id) in values}
        for id, (kind, name) in types.items():
            own_kind = {} if kind == "card" else {"kind": kind}
            settings.append(["types"], {"id": id, **own_kind, "name": self._name("type", id, name)})
        for root in own:
            for index, entry in enumerate(root.get("types") or ()):
                if name_in_all := self._translated(game.types.get(str(entry.get("id")))):
                    file(root.span.file).update(["types", index], {"name": name_in_all})
        decks = {id: name for id, name in self._new_decks.items() if ("deck", id) in values}
        if decks:  # Once one deck has a name, all need one.
            named = {key for root in game.sections("decks") for key in root["decks"]}
            every = {**game.decks, **{id: self._name("deck", id, n) for id, n in decks.items()}}
            settings.update(["decks"], {k: v for k, v in every.items() if k not in named})
        return [name for _, name in types.values()]

    def _name(self, key: str, id: str, name: str) -> str | Text:
        others = self._translations.get((key, id))
        return {**dict.fromkeys(self._game.languages, name), **others} if others else name

    def _translated(self, type: CardType | None) -> Text | None:
        """A type's name with the list's translations, where it had none of its own."""
        if type is None:
            return None
        first = type.name[self._game.languages[0]]
        given = self._translations.get(("type", type.id), {})
        name = {**type.name, **{code: n for code, n in given.items() if type.name[code] == first}}
        return None if name == type.name else name

    def _change_field(
        self,
        file: Callable[[Path], YamlFile],
        kind: str,
        field: Field,
        changes: Mapping[str, object],
    ) -> None:
        if not field.span or not self._game.is_own(field.span):
            return
        root = next(root for root in self._game.files if root.span.file == field.span.file)
        is_top = kind == "card" and field.id in root.get("fields", ())
        address = ["fields"] if is_top else ["kinds", kind, "fields"]
        was = (root if is_top else root["kinds"][kind])["fields"][field.id]
        now = {**(was if isinstance(was, dict) else {"type": was}), **changes}
        now = {key: value for key, value in now.items() if value is not None}
        file(root.span.file).update(address, {field.id: now})


def _written_field(key: str, field: _NewField) -> object:
    """The fields `sheet` and `column_c` have no name worth printing beside their values."""
    is_bare = field.printed and not field.name and (key == "sheet" or key.startswith("column_"))
    is_named = is_bare or field.name not in ("", key)
    name = {"name": field.name} if is_named else {}
    more = {**name, **({} if field.printed else {"printed": False})}
    return {"type": field.type, **more} if more else field.type


def by_name(named: Mapping[tuple[str, str], Text]) -> dict[tuple[str, str], str]:
    """Finds an id by itself or by its name in any language."""
    found = {(kind, slug(n)): key for (kind, key), name in named.items() for n in name.values()}
    return found | {(kind, key): key for kind, key in named}
