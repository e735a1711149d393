"""The built-in steps, by the key that names each.

A step that is one instruction needs a reader in `changes.py` that returns a `Plain`, a row here,
and the instruction in the engine. The editors' schemas and the hints are made from this table.
A new name also goes in `YIELDING_STEPS`, since a game may already have a verb of that name.
"""

from toolchain.rules.parse import cards, changes, control, forms
from toolchain.rules.scope import StepKind

STEPS = {
    "let": StepKind(changes.read_let, ("be", "type")),
    "set": StepKind(changes.read_set, ("to",)),
    "add": StepKind(changes.read_add, ("to",)),
    "remove": StepKind(changes.read_remove, ("from",)),
    "put": StepKind(changes.read_put, ("in", "at")),
    "shuffle": StepKind(changes.read_shuffle, ()),
    "aim": StepKind(changes.read_aim, ("by",)),
    "resolve": StepKind(changes.read_resolve, ("by",)),
    "offer": StepKind(changes.read_offer, ("by", "prompt")),
    "tell": StepKind(changes.read_tell, ("to",)),
    "end": StepKind(changes.read_end, ("winners",)),
    "cancel": StepKind(changes.read_cancel, ()),
    "change": StepKind(changes.read_change, changes.ADJUSTMENTS),
    "stop": StepKind(changes.read_stop, ()),
    "each": StepKind(control.read_each, ("as", "do")),
    "together": StepKind(control.read_each, ("as", "do")),
    "repeat": StepKind(control.read_repeat, ("as", "do")),
    "while": StepKind(control.read_while, ("do",)),
    "choose": StepKind(
        control.read_choose, ("as", "by", "prompt", "optional", "do", "else", *control.SEVERAL_KEYS)
    ),
    "pick": StepKind(control.read_choose, ("as", "do", "else")),
    "may": StepKind(control.read_may, ("cost", "by", "label", "prompt", "else")),
    "either": StepKind(control.read_either, ("by", "prompt")),
    "secretly": StepKind(control.read_secretly, ()),
    "until": StepKind(forms.read_until, ("rules", "of")),
    "look": StepKind(cards.read_look, ("by",)),
    "reveal": StepKind(cards.read_reveal, ("by", "to")),
    "create": StepKind(cards.read_create, ("in", "as")),
    "run": StepKind(changes.read_run, ("for",)),
}
