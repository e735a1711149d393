"""Gives a design its printed text, and the text of its condition and effect fields."""

from dataclasses import replace
from itertools import groupby

from toolchain.messages import Message
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.entities import RULE_KEYS, rule_fields
from toolchain.rules.faults import attempt, fault, inside_design
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.prose.own_wording import own_text
from toolchain.rules.prose.standing import joined_bans, joined_bonuses
from toolchain.rules.prose.steps.clauses import Clause
from toolchain.rules.prose.values.conditions import condition, phrase_for, statement
from toolchain.rules.prose.writer import Writer
from toolchain.rules.tree import Block, Expr, OwnWording, Rule
from toolchain.source.model import Design


def worded(catalogue: Catalogue, behaviour: Behaviour) -> Design:
    design = behaviour.design
    text: dict[str, str] = dict.fromkeys(catalogue.game.languages, "")
    fields = {name: dict(text) for name in behaviour.fields}
    for language in text:
        with attempt(catalogue.report, inside_design(design)):
            for name, part in behaviour.fields.items():
                fields[name][language] = _field_text(_writer(catalogue, design, language), part)
            text[language] = _text(catalogue, behaviour, language)
    variants = design.variants
    if fields:
        variants = tuple(replace(each, fields={**each.fields, **fields}) for each in variants)
    return replace(
        design,
        text=text if any(text.values()) else None,
        fields={**design.fields, **fields},
        variants=variants,
    )


def _writer(catalogue: Catalogue, design: Design, language: str) -> Writer:
    if language in catalogue.book.lacking:
        help = Message('give the card its own "text", or add this language in a "wording" section')
        message = Message('text cannot be generated in "{language}"', language=language)
        raise fault("unworded", message, design.entry.span, help)
    writer = Writer(catalogue, language)
    if design.kind == "status" and design.name:
        writer.fixed["self"] = writer.discourse.name(
            writer.say("status_name", it=design.name[language])
        )
    return writer


def _field_text(writer: Writer, part: Expr | Block) -> str:
    if isinstance(part, Block):
        return writer.sentences(writer.clauses(part.steps))
    text = writer.explained(statement(writer, part))
    return writer.sentences([Clause(text)] if text else [])


def _text(catalogue: Catalogue, behaviour: Behaviour, language: str) -> str:
    design = behaviour.design
    # Text that is empty in every language is silent on purpose.
    if design.text and (design.text[language] or not any(design.text.values())):
        return _own(catalogue, behaviour, language)
    paragraphs = []
    if behaviour.play or behaviour.requirement:
        paragraphs.append(_play(_writer(catalogue, design, language), behaviour))
    own_rules = [each for each in behaviour.rules if each not in behaviour.of_keywords]
    for form, rules in groupby(own_rules, _plain_form):
        said = [_writer(catalogue, design, language).rule(rule) for rule in rules]
        writer = _writer(catalogue, design, language)
        if form == "forbid":
            paragraphs += joined_bans(writer, [each.text for clauses in said for each in clauses])
        elif form == "modify":
            paragraphs += joined_bonuses(writer, [each for clauses in said for each in clauses])
        else:
            paragraphs += map(writer.sentences, said)
    return "\n".join(filter(None, paragraphs))


def _plain_form(rule: Rule) -> str:
    """Its form, if it is worded as one clause that always holds."""
    return "" if rule.condition or rule.wording or rule.holders else rule.form


def _own(catalogue: Catalogue, behaviour: Behaviour, language: str) -> str:
    design = behaviour.design
    assert design.text is not None
    keys = (*RULE_KEYS, "if", *(each.id for each in rule_fields(catalogue.game, design)))
    rule = tuple(
        {key: layer[key]} for key in keys if (layer := design.layer_with(key)) and layer[key]
    )
    numbers = {k: v for k, v in design.fields.items() if type(v) is int}
    written = design.layer_with("text") or design.entry
    return own_text(
        Writer(catalogue, language),
        OwnWording(design.text, (*rule, numbers), {}, written.span_of("text")),
    )


def _play(writer: Writer, behaviour: Behaviour) -> str:
    steps, target = behaviour.play.steps if behaviour.play else (), behaviour.target
    clauses = []
    requirement = behaviour.requirement if "if" in behaviour.design.entry else None
    if requirement and (time := phrase_for(writer, requirement, "says_when")):
        clauses.append(Clause(writer.say("play_when", time=time)))
    elif requirement and (text := writer.explained(condition(writer, requirement))):
        clauses.append(Clause(writer.say("play_if", condition=text)))
    if target and not writer.shows_choice(steps, target):
        named = writer.introduce(target, behaviour.design.entry.span)
        clauses.append(Clause(writer.say("choose_target", it=named)))
    return writer.sentences(clauses + writer.clauses(steps))
