"""Words the prompts and labels that the rules leave out, from the same wording as the cards."""

from collections.abc import Callable
from dataclasses import replace

from toolchain.diagnostics import ContentError, Span
from toolchain.engine.choice.naming import UNSEEN
from toolchain.engine.phrases import capitalised
from toolchain.engine.schema import Code, MessageSpec
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules import tree
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.faults import fault
from toolchain.rules.parse.messages import message_of
from toolchain.rules.phrasebook import plain
from toolchain.rules.prose.values.mentions import You
from toolchain.rules.prose.values.several import several_of
from toolchain.rules.prose.writer import Writer
from toolchain.rules.scope import read
from toolchain.rules.types import CARD, UNKNOWN


@record
class _Placeholder:
    """A variable that the engine will name during play."""

    slot: int
    value: tree.Expr
    named: dict[str, tree.Expr]

    def mention(self, form: str) -> str:
        name = f"v{self.slot}"
        self.named[name] = self.value
        return f"{{{name}.possessive}}" if form == "possessive" else f"{{{name}}}"

    def is_singular(self) -> bool:
        return self.value.type.is_entity


class Labels:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def word(self, key: str) -> MessageSpec:
        return message_of(self._catalogue.book.text(key), {})

    def _generated(self, asking: tree.Asking, write: Callable[[Writer], str]) -> MessageSpec | None:
        named: dict[str, tree.Expr] = {}
        texts = {}
        for language in self._catalogue.game.languages:
            writer = Writer(self._catalogue, language)
            writer.event = {v.name: read(v, asking.by.span) for v in asking.event}
            writer.fixed["you"] = writer.discourse.name(writer.say("card_player"))
            for variable in asking.known:
                value = read(variable, asking.by.span)
                identity = writer.identity(value)
                if identity in (variable, variable.kept_from) and variable.type != UNKNOWN:
                    writer.fixed[identity] = _Placeholder(
                        variable.slot, _if_seen(value, asking.by), named
                    )
            writer.fixed[writer.identity(asking.by)] = You(writer.discourse)
            try:
                texts[language] = capitalised(plain(writer.contracted(write(writer))))
            except ContentError:
                return None
        return message_of(texts, named) if all(texts.values()) else None

    def _titled(self, asking: tree.Asking, message: MessageSpec) -> MessageSpec:
        if asking.title is None:
            return message
        title = {language: plain(text) for language, text in asking.title.items()}
        titled = self._catalogue.book.text("titled", title=title, it=message["text"])
        # A prompt that opens with the card's name needs no heading.
        own = {k: v for k, v in message["text"].items() if v.lstrip("【「").startswith(title[k])}
        return message | {"text": titled | own}

    def prompt(self, asking: tree.Asking) -> MessageSpec:
        return self._titled(asking, asking.prompt or self.word("ask_any"))

    def use_prompt(self, asking: tree.Asking) -> MessageSpec:
        if asking.prompt or asking.title is None:
            return self.prompt(asking)
        book = self._catalogue.book
        question = book.text("ask_use", title=book.text("design_name", it=asking.title))
        return message_of({language: plain(text) for language, text in question.items()}, {})

    def value_prompt(self, step: tree.Choose, asking: tree.Asking) -> MessageSpec:
        def write(writer: Writer) -> str:
            source = step.variable.source or step.source
            if step.several:
                items = several_of(writer, source, step.several)
                return writer.explained(writer.say("ask_value", it=items))
            return writer.say("ask_value", it=writer.some(source, "says"))

        prompt = asking.prompt or self._generated(asking, write) or self.word("ask_any")
        return self._titled(asking, prompt)

    def option(self, option: tree.Option, asking: tree.Asking) -> MessageSpec:
        label = option.label or self._generated(
            asking, lambda writer: writer.offer(option, asking.by)
        )
        if label is None and option.key != "yes":
            raise _unlabelled(option.span)
        return label or self.word("yes")

    def action(self, rule: tree.Rule) -> MessageSpec:
        option, asking = rule.option, rule.asking
        assert option is not None and asking is not None
        if option.label:
            return option.label
        label = self._generated(asking, lambda writer: writer.offer(option, asking.by))
        if label is None and asking.title is None:
            raise _unlabelled(rule.span)
        label = self._titled(asking, label) if label else message_of(asking.title or {}, {})
        named = {name for name, _, _ in label["args"]}
        for variable in rule.choices:
            # Two options must not read the same.
            if (name := f"v{variable.slot}") not in named:
                text = self._catalogue.book.text("variant", it=label["text"], variant=f"{{{name}}}")
                label = {
                    "text": text,
                    "args": [*label["args"], [name, str(variable.type), ["var", variable.slot]]],
                }
        return label


def _if_seen(value: tree.Expr, chooser: tree.Expr) -> tree.Expr:
    """A card that comes as an argument may be face down, and then a label calls it "a card"."""
    if (
        value.type != CARD
        or value.type.design
        or not value.variable
        or value.variable.role != "argument"
    ):
        return value
    seen: Code = ["sees", "card", "", chooser.code, value.code, 0]
    return replace(value, code=["if", seen, value.code, UNSEEN])


def _unlabelled(span: Span) -> ContentError:
    message = Message("this option has no words for the player to choose it by")
    return fault("unworded", message, span, Message('add "label", or use verbs that have "says"'))
