"""Words the built-in steps that a card may use without a verb: `look`, `reveal` and `create`."""

from toolchain.rules import tree
from toolchain.rules.prose.steps.clauses import Clause, Clauses
from toolchain.rules.prose.values.mentions import Referent


def card_step(writer: Clauses, step: tree.Plain) -> Clause:
    values = dict(step.values)
    made, phrases = values.pop("as", None), writer.phrases(values)
    key = "reveal_to" if "to" in values else step.name
    if step.name == "create":
        name = writer.phrase(values["it"]).mention("")
        is_named = values["it"].shape == "constant"
        copy = writer.say("a_copy", it=writer.one(name)) if is_named else ""
        phrases["it"] = writer.discourse.name(copy or writer.say("copy_of", it=name))
    elif "who" not in values:
        key = f"{key}_unowned"
    clause = writer.predicate(writer.say(key), phrases, values)
    if made and isinstance(token := writer.phrase(made), Referent):
        token.introduce()
    return clause
