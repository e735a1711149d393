"""What `cards add` and `cards fill` share: from prompts or options to a checked draft."""

from collections.abc import Mapping
from typing import TypedDict

import click

from toolchain.authoring.draft import Draft, make_draft
from toolchain.authoring.forms.form import Filled, Form, kinds_in_use
from toolchain.authoring.forms.questions import Question, phrase
from toolchain.authoring.own_copy import own_folder
from toolchain.cli.games import find_game, pick_language
from toolchain.cli.terminal.display import say, show, shown_path
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.progress import working
from toolchain.cli.terminal.prompts import Prompter
from toolchain.cli.terminal.usage import BadParameter, F, UsageError
from toolchain.diagnostics import ContentError, Diagnostic, Report, suggest
from toolchain.messages import Message
from toolchain.rules.compiler import compile_game
from toolchain.source.files.paths import settings_file
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.source.text.markup import plain_text

_ANSWERS = {
    "name": "Its name.",
    "text": "Its text. With no rules beside it, the card is print-only.",
    "type": "One of the game's types.",
    "copies": "How many.",
    "art": "A picture. One from elsewhere is copied into the game.",
    "target": "Whom or what it is aimed at, such as another_player.",
    "do": 'What playing it does, such as "draw: 2". Repeat it for more steps.',
    "rule": 'A rule, such as "{forbid: draw, who: you}". Repeatable.',
    "set": "Any other key, such as cost=2, name.en=Fox or edges.wen=5. Repeatable.",
}
_REPEATABLE = ("do", "rule", "set")


class AnswerOptions(TypedDict):
    """The values of `answer_options`, as click passes them."""

    name: str | None
    text: str | None
    type: str | None
    copies: str | None
    art: str | None
    target: str | None
    do: tuple[str, ...]
    rule: tuple[str, ...]
    set: tuple[str, ...]


def answer_options(command: F) -> F:
    for name, help in reversed(_ANSWERS.items()):
        metavar = "KEY=VALUE" if name == "set" else "YAML" if name in _REPEATABLE else None
        option = click.option(f"--{name}", multiple=name in _REPEATABLE, metavar=metavar, help=help)
        command = option(command)
    return click.option("--lang", help="The language that you write in.")(command)


def answers_from(given: AnswerOptions) -> dict[str, str]:
    """The options as answers to the form, by the keys of its questions."""
    answers = {key: value for key in _ANSWERS if isinstance(value := given.get(key), str) and value}
    for key, items in (("do", given["do"]), ("rules", given["rule"])):
        if items:
            answers[key] = f"[{', '.join(map(_list_items, items))}]"
    for pair in given["set"]:
        key, equals, value = pair.partition("=")
        if not equals:
            message = Message('"{written}" is not KEY=VALUE', written=pair)
            raise BadParameter(message, param_hint="--set")
        answers[key.strip()] = value
    return answers


def _list_items(typed: str) -> str:
    """The braces round one step or rule may be left out, and so may the brackets round several."""
    typed = typed.strip()
    if typed.startswith("[") and typed.endswith("]"):
        return typed[1:-1]
    return f"{{{typed}}}" if ":" in typed and not typed.startswith("{") else typed


def game_to_change(name: str | None) -> Game:
    """Loads the designer's own copy of the game, if there is one. An error ends the command."""
    folder = find_game(name)
    copy = own_folder(folder)
    report = Report()
    game = load_game(copy if settings_file(copy) else folder, report)
    compiled = compile_game(game, report, follow_flow=False) if game else None
    if compiled is None or report.errors:
        raise ContentError(*report.errors)
    return compiled.game


def drafted(
    game: Game, kind: str | None, language: str | None, answers: Mapping[str, str], custom: bool
) -> tuple[Draft, str]:
    """A draft without errors, and its language. With no `answers`, it prompts for them."""
    if kind is not None:
        kind = _kind_called(game, kind)
    kinds = kinds_in_use(game)
    if answers:
        if kind is None and len(kinds) > 1:
            message = Message("which KIND? {fix}", fix=suggest("", (each.id for each in kinds)))
            raise UsageError(message)
        form = Form(game, kind or kinds[0].id, pick_language(game, language))
        filled = form.fill(_spelt_out(answers, form), is_shown=False)
        if faults := answer_faults(filled):
            raise ContentError(*faults)
        return sound(checked_draft(game, [filled.design], custom)), form.language
    ask = Prompter()
    if language is None and len(game.languages) > 1:
        options = {code: f"{code}  {game.name[code]}" for code in game.languages}
        question = Question("lang", "Language 语言", "en", "choice", options, game.languages[0])
        language = str(ask(question))
    language = pick_language(game, language)
    if kind is None:
        names = {each.id: each.name[language] for each in kinds}
        label = phrase("kind", language)
        question = Question(
            "kind", label, language, "choice", names, kinds[0].id, extra=not kinds[1:]
        )
        kind = str(ask(question))
    return _prompted(Form(game, kind, language), ask, custom), language


def _kind_called(game: Game, name: str) -> str:
    for kind in game.kinds.values():
        if name.casefold() in (kind.id, kind.list_key, *map(str.casefold, kind.name.values())):
            return kind.id
    fix = suggest(name, (kind.id for kind in kinds_in_use(game)))
    message = Message('no kind is called "{name}"; {fix}', name=name, fix=fix)
    raise BadParameter(message, param_hint="KIND")


def _spelt_out(answers: Mapping[str, str], form: Form) -> dict[str, str]:
    """`name.zh` is `name` in a Chinese form, and a text in one other language stands for all."""
    spelt = dict(answers)
    for key, value in answers.items():
        stem, _, language = key.rpartition(".")
        if language == form.language and stem not in answers:
            spelt[stem] = spelt.pop(key)
        elif language in form.game.languages:
            spelt.setdefault(stem, value)
    return spelt


def answer_faults(filled: Filled, label: str = "") -> list[Diagnostic]:
    labels = {question.key: question.label for question in filled.questions}
    choices = {q.key: list(q.options) for q in filled.questions if q.type == "choice"}
    faults = [
        Diagnostic(
            "wrong-answer",
            Message("{subject}: {detail}", subject=labels.get(key, key), detail=message),
            help="" if label else _how_to_give(key, choices.get(key, [])),
            label=label,
        )
        for key, message in filled.faults.items()
    ]
    return faults + [
        Diagnostic(
            "unknown-field",
            Message('this card has no "{key}"', key=key),
            None,
            suggest(key, labels),
            label,
        )
        for key in (filled.unasked if not faults else ())
    ]


def _how_to_give(key: str, choices: list[str]) -> str:
    option = f"--{key}" if key in _ANSWERS else "--rule" if key == "rules" else f"--set {key}=…"
    return Message.joined(
        [
            Message("give it with {option}", option=option),
            *([suggest("", choices)] if choices else []),
        ],
        Message("; "),
    )


checked_draft = working(Message("checking"))(make_draft)


def sound(draft: Draft) -> Draft:
    """Ends the command if the draft has an error, and otherwise shows its warnings."""
    if draft.compiled is None:
        raise ContentError(*draft.diagnostics)
    show(draft.diagnostics)
    return draft


def _prompted(form: Form, ask: Prompter, custom: bool) -> Draft:
    language = form.language
    while True:
        draft = checked_draft(form.game, [form.interview(ask)], custom)
        click.echo(err=True)
        show(draft.diagnostics)
        for design in draft.designs:
            words = (plain_text(text[language]) for text in (design.name, design.text) if text)
            lines = "\n".join(words).splitlines()
            click.echo("".join(f"    {printable(line)}\n" for line in lines), err=True)
        if draft.compiled and click.confirm(phrase("save", language), default=True, err=True):
            return draft
        click.confirm(phrase("again", language), default=True, abort=True, err=True)


def save_draft(game: Game, draft: Draft) -> None:
    copy = own_folder(draft.folder)
    is_new_copy = not settings_file(copy)
    saved = draft.save()
    if is_new_copy:
        say(
            Message(
                "copied {game} to {folder}, which is now your own",
                game=copy.name,
                folder=shown_path(copy),
            )
        )
    for design in draft.designs:
        file = copy / design.entry.span.file.relative_to(draft.folder)
        standing = Message("playable") if design.executable else Message("print-only")
        notes = Message.joined(
            [design.id, *[standing] * bool(game.sections("flow"))], Message(", ")
        )
        values = {"card": design.title, "notes": notes, "file": shown_path(file)}
        if file in saved:
            say(Message("saved {card} ({notes}) in {file}", **values))
        else:
            say(Message("already had {card} ({notes}) in {file}", **values))
