"""The words that play and reports put around a game's own, and the game's names for things."""

from collections.abc import Mapping

from toolchain.engine.choice.naming import Naming
from toolchain.engine.schema import EntitySpec, RulesTable
from toolchain.phrases import phrases


class Words:
    """Names the things of a game in one language. Calling it fills in a phrase of `section`."""

    def __init__(self, section: str, table: RulesTable, language: str) -> None:
        self.table, self.language = table, language
        self._phrases = phrases(section, language)
        self._naming = Naming(table)
        self._numbers = {
            type_name: {value["id"]: number for number, value in enumerate(values, 1)}
            for type_name, values in self._naming.types.items()
        }

    def __call__(self, key: str, **values: object) -> str:
        return self._phrases[key].format(**values)

    def text(self, text: Mapping[str, str] | None, otherwise: str = "") -> str:
        return text[self.language] if text else otherwise

    def name(self, type_name: str, key: object) -> str:
        """The name of a value as a view gives it."""
        numbers = self._numbers.get(type_name.removesuffix(" list"))

        def value(item: object) -> int:
            if numbers is not None:
                return numbers.get(item, 0) if isinstance(item, str) else 0
            return item if isinstance(item, int) else 0

        held = tuple(map(value, key)) if isinstance(key, list) else value(key)
        return self._naming.name(type_name, held, self.language)

    def values(self, type_name: str) -> list[EntitySpec]:
        return self._naming.types[type_name]

    def seat(self, seat: int) -> str:
        return self.name("player", f"p{seat}")

    def design(self, design: str) -> str:
        return self.text(self.table["designs"][design]["name"], design)

    def design_text(self, design: str) -> list[str]:
        """The lines of its text, and one for each printed field."""
        spec = self.table["designs"][design]
        return self.text(spec["text"]).splitlines() + [
            self("pair", name=self.text(part["name"]), value=self.text(part["text"]))
            for part in spec["parts"].values()
        ]

    def family(self, design: str) -> str:
        """The name of a design's type, or else of its kind."""
        spec = self.table["designs"][design]
        return self.name("type", spec["type"]) if spec["type"] else self.name("kind", spec["kind"])

    def ending(self, ending: str) -> str:
        spec = self.table["endings"].get(ending)
        return self.text(spec["name"], ending) if spec else self("no_ending")

    def listed(self, names: list[str]) -> str:
        return self._naming.word("comma", self.language).join(names)

    def first_few(self, names: list[str], most: int = 5) -> str:
        rest = [self("more", count=len(names) - most)] if len(names) > most else []
        return self.listed(names[:most] + rest)

    def left_out(self) -> list[str]:
        """A line that names the print-only cards, if there are any."""
        names = [self.text(name, id) for id, name in self.table["print_only"].items()]
        return [self("print_only", cards=self.listed(names))] if names else []
