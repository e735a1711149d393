"""The form for a design: its questions, which follow from the game and the answers so far."""

from collections.abc import Mapping
from typing import Any

from toolchain.authoring.forms.interview import Interview
from toolchain.authoring.forms.questions import (
    Answer,
    AnswerError,
    Ask,
    Asker,
    Question,
    yaml_value,
)
from toolchain.authoring.forms.survey import Survey
from toolchain.records import record
from toolchain.source.game.designs import RULE_KEYS, RULE_TYPES
from toolchain.source.model import Game, Kind


@record
class NewDesign:
    kind: str
    entry: Mapping[str, Any]
    """As it will stand in the YAML."""
    changes: str = ""
    """The id of a design that is there already. `entry` is then the keys that change in it, with
    None for those that go."""


@record
class Filled:
    questions: tuple[Question, ...]
    """In order, as far as the answers lead."""
    design: NewDesign
    """Without the faulty answers."""
    faults: Mapping[str, str]
    """By the question's key."""
    unasked: tuple[str, ...]
    """The keys of answers to no question."""
    answered: frozenset[str]
    """The keys of the questions that have an answer."""

    def question_of(self, path: str) -> str:
        """The question that best stands for a part of the entry, such as `name.zh` or `do.2`.

        Gives the path's own key if none does.
        """
        key, _, part = path.partition(".")
        own = [
            q for q in self.questions if key in q.key.split(".")[: 1 + q.key.startswith("yaml.")]
        ]
        given = [question for question in own if question.key in self.answered] or own
        if part.isdecimal():
            given = [q for q in given if q.key.count(".") == 1][int(part) - 1 :] or given
        exact = (question for question in given if path in (question.key, question.slot))
        best = next(exact, given[0] if given else None)
        return best.key if best else key


def kinds_in_use(game: Game) -> list[Kind]:
    """The kinds to offer: those that the game has designs or types of, else `card`."""
    used = {each.kind for each in game.designs.values()} | {t.kind for t in game.types.values()}
    kinds = [kind for kind in game.kinds.values() if kind.id in (used or {"card"})]
    return sorted(kinds, key=lambda kind: kind.component)


class Form:
    """For one kind of a game that has no errors. Keep it for as long as the game is unchanged."""

    def __init__(self, game: Game, kind: str, language: str, survey: Survey | None = None) -> None:
        """Forms of one game and language may share a `survey`."""
        self.game, self.kind, self.language = game, game.kinds[kind], language
        self.survey = survey or Survey(game, language)

    def interview(self, ask: Ask) -> NewDesign:
        """Puts each question in turn."""
        return self._design(Asker(ask, self.language, in_turn=True), {})

    def _design(self, ask: Asker, written: Mapping[str, object]) -> NewDesign:
        return NewDesign(self.kind.id, Interview(self.survey, self.kind, ask, written).entry)

    def fill(self, answers: Mapping[str, str], is_shown: bool = True) -> Filled:
        """`do`, `rules`, `target`, `if` and a rule field's own id take the rules language.

        Without `is_shown`, the slow questions about rules are left out unless one has an answer.
        """
        answers = {key: answer for key, answer in answers.items() if answer.strip()}
        questions: dict[str, Question] = {}
        faults: dict[str, str] = {}
        fields = [field.id for field in self.kind.fields.values() if field.type in RULE_TYPES]
        written = {}
        for key in (key for key in (*RULE_KEYS, *fields) if key in answers):
            try:
                written[key] = yaml_value(answers[key], self.language)
            except AnswerError as error:
                faults[key] = str(error)

        def ask(question: Question) -> Answer:
            questions[question.key] = question
            try:
                return question.read(answers.get(question.slot) or answers.get(question.key, ""))
            except AnswerError as error:
                faults[question.key] = str(error)
                return question.read("") if question.default else None

        design = self._design(Asker(ask, self.language, answers, is_shown), written)
        read = {*questions, *written, *(question.slot for question in questions.values())}
        unasked = tuple(key for key in answers if key not in read)
        answered = (key for key, q in questions.items() if key in answers or q.slot in answers)
        return Filled(tuple(questions.values()), design, faults, unasked, frozenset(answered))
