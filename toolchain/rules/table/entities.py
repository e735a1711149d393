"""Writes the table's `types`: every player, card, site and other entity, with its name."""

from toolchain.engine.schema import EntitySpec
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.phrasebook import plain_text
from toolchain.rules.table.namesakes import details_of
from toolchain.rules.tree import Entity
from toolchain.source.model import Game


def entity_specs(catalogue: Catalogue, game: Game) -> dict[str, list[EntitySpec]]:
    """`game` has its final text. A card starts in the shared zone that has its deck's name."""
    entities, book = catalogue.entities, catalogue.book
    starts = {name for name, zone in catalogue.zones.items() if not zone.per_player}
    cards = entities.values["card"]
    faces = [(c.id, c.name, c.design, c.variant) for c in cards if c.design and c.variant]
    details = details_of(game, book, faces)

    def spec_of(type_name: str, entity: Entity) -> EntitySpec:
        spec: EntitySpec = {"id": entity.id, "name": dict(entity.name)}
        if game.map and type_name == "site":
            site = game.map.sites[entity.id]
            spec["kind"], spec["links"] = site.kind, list(site.links)
        elif game.map and type_name == "site_kind":
            spec["text"] = plain_text(game.map.kinds[entity.id].text)
        elif design := entity.design:
            bracket = "status_name" if type_name == "status" else "design_name"
            if type_name == "card" and details.get(entity.id):
                spec["details"] = [dict(each) for each in details[entity.id]]
            if entity.name != (title := entities.title(design)):
                spec["design_name"] = plain_text(book.text(bracket, it=title))
            spec["name"] = plain_text(book.text(bracket, it=entity.name))
            spec["design"], spec["kind"] = design.id, design.kind
            spec["zone"] = design.deck if design.deck in starts and type_name == "card" else None
        return spec

    return {name: [spec_of(name, each) for each in all] for name, all in entities.values.items()}
