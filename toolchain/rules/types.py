"""The types of the rules language."""

from toolchain.engine.schema import DESIGN_TYPE, PLAYER_OR_CARD_TYPE
from toolchain.records import record


@record
class Type:
    """Two types are equal if their `base` and `many` are."""

    base: str
    many: bool = False
    kind: str = ""
    """For a card, the kind that an id written in its place must have."""
    design: bool = False
    """For a card: it names a design, so it is never a secret copy."""

    def __eq__(self, other: object) -> bool:
        return type(other) is Type and self.base == other.base and self.many == other.many

    def __hash__(self) -> int:
        return hash(self.base)

    def __str__(self) -> str:
        name = DESIGN_TYPE if self.design else self.base
        return f"{name} list" if self.many else name

    @property
    def item(self) -> "Type":
        return Type(self.base, False, self.kind, self.design) if self.many else self

    @property
    def list(self) -> "Type":
        return self if self.many else Type(self.base, True, self.kind, self.design)

    @property
    def of_any_kind(self) -> "Type":
        return Type(self.base, self.many, "", self.design) if self.kind else self

    @property
    def plain(self) -> "Type":
        """For any card, of whatever kind, be it a copy or a design."""
        return Type(self.base, self.many) if self.kind or self.design else self

    @property
    def is_entity(self) -> bool:
        return not self.many and self.base not in ("number", "bool") and not self.is_steps

    @property
    def is_steps(self) -> bool:
        return self.base.startswith("steps ")

    @property
    def given(self) -> "Type | None":
        """For `steps for player`, the type of `it` in those steps."""
        return Type(name) if (name := self.base.partition("steps for ")[2]) else None


NUMBER, BOOL, PLAYER, CARD, STATUS = map(Type, ("number", "bool", "player", "card", "status"))
NONE = Type("none")
DESIGN = Type("card", design=True)
PLAYER_OR_CARD = Type(PLAYER_OR_CARD_TYPE)
STEPS_TO_RUN = Type("steps to run")
UNKNOWN = Type("?")
"""The type of a variable whose definition has a fault."""
