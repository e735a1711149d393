"""Words a card's traits for the label of an option."""

from toolchain.engine.choice.traits import Trait
from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import Attribute, Value, Zone


class TraitWords:
    def __init__(self, program: Program, chooser: int, language: str) -> None:
        self._program, self._chooser, self._language = program, chooser, language

    def of(self, trait: Trait) -> str:
        """Empty for what goes without saying, such as an attribute that is false."""
        match trait:
            case Trait("zone", slot):
                return self._zone(slot) if slot else ""
            case Trait("place", slot, number):
                return self._say("position", number=str(number), name=self._zone(slot))
            case Trait("value", (name, key), value):
                attribute = self._program.layout.attributes[name]
                return self._valued(attribute, self._attribute(attribute, 0, key), value)
            case Trait("named", (name, owner, key), how):
                attribute = self._program.layout.attributes[name]
                words = self._attribute(attribute, owner, key)
                if how and how[0] == "at":
                    return self._say("position", number=str(how[1]), name=words)
                return self._valued(attribute, words, how[1]) if how else words
            case Trait("lasting", (rule, *_), kept):
                words = self._program.table["differences"]["lasting"][rule]["says"][self._language]
                values = self._say("comma").join(self._name(*each) for each in kept)
                return self._say("titled", title=words, it=values) if values else str(words)
            case Trait("variable", _, is_own_choice):
                return self._say("chosen_earlier" if is_own_choice else "in_use")
        return self._say("used_up" if trait.sort == "used" else "same_card")

    def _say(self, key: str, /, **values: str) -> str:
        return self._program.naming.say(key, self._language, **values)

    def _name(self, type_name: str, value: Value) -> str:
        return self._program.naming.name(type_name, value, self._language)

    def _title(self, place: Attribute | Zone) -> str:
        name = place.spec["name"]
        return str(name[self._language] if name else place.id.replace("_", " "))

    def _zone(self, slot: int) -> str:
        zone, owner = self._program.layout.places[slot]
        if owner in (0, self._chooser):
            return self._title(zone)
        return self._say("attribute", owner=self._name("player", owner), name=self._title(zone))

    def _attribute(self, attribute: Attribute, owner: int, key: int) -> str:
        words = self._say("target") if attribute.spec["built_in"] else self._title(attribute)
        if key and attribute.spec["per"]:
            words = self._say("variant", it=words, variant=self._name(attribute.spec["per"], key))
        if owner and attribute.owner != "game":
            return self._say("attribute", owner=self._name(attribute.owner, owner), name=words)
        return words

    def _valued(self, attribute: Attribute, name: str, value: Value) -> str:
        type_name = attribute.spec["type"]
        if not value and type_name != "number":
            return ""
        if type_name == "bool":
            return name
        return self._say("valued", name=name, value=self._name(type_name, value))
