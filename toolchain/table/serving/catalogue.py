"""All that a page needs to know of a game before it is played. None of it is a secret."""

from collections.abc import Mapping
from dataclasses import asdict

from toolchain.engine.schema import EntitySpec
from toolchain.phrases import phrases
from toolchain.playtest.bots.players import BOTS
from toolchain.playtest.words import Words
from toolchain.table.hints import Hints
from toolchain.table.room.room import Setting
from toolchain.table.room.seating import LONGEST_NAME
from toolchain.table.serving.faces import Faces
from toolchain.table.trial import can_be_tried

Data = Mapping[str, object]


def catalogue(setting: Setting, hints: Hints, faces: Faces | None, language: str) -> Data:
    table = setting.rules.table
    words = Words("play", table, language)
    cards = {card["id"]: card for card in (*table["types"]["card"], *table["types"]["status"])}
    designs = dict.fromkeys(card["design"] for card in table["types"]["card"])
    report = hints.report and (hints.report.get(language) or next(iter(hints.report.values())))
    return {
        "name": words.text(table["name"]),
        "language": language,
        "languages": {each: _own_name(each) for each in table["languages"]},
        "phrases": dict(phrases("table", language)),
        "players": table["players"],
        "bots": BOTS,
        "longest_name": LONGEST_NAME,
        "options": {id: words.text(spec["name"], id) for id, spec in table["options"].items()},
        "endings": {id: words.ending(id) for id in table["endings"]},
        "left_out": words.left_out(),
        "has_folder": faces is not None,
        "felt": faces and faces.back_color,
        "hints": {**asdict(hints), "report": report},
        "names": {
            type_name: {each["id"]: words.text(each["name"]) for each in entities}
            for type_name, entities in table["types"].items()
        }
        | {"design": {design: words.design(design) for design in designs}},
        "pieces": table["pieces"],
        "zones": {
            id: {
                "name": words.text(zone["name"], id),
                "is_public": zone["seen_by"]["is"] is True,
                "is_pile": id in (hints.piles or setting.usual.piles),
                "back": faces and faces.shape(f"back of {id}"),
            }
            for id, zone in table["zones"].items()
        },
        "attributes": {
            id: {
                "name": words.text(spec["name"]),
                "type": spec["type"],
                "per": spec["per"],
                "start": spec["start"] is True,
            }
            for id, spec in table["attributes"].items()
        },
        "cards": {id: _card(card, words, faces) for id, card in cards.items()},
        "trials": {
            design: words.design(design)
            for design in table["designs"]
            if can_be_tried(table, setting.usual.designs, design)
        },
        "sites": _sites(words),
        "map": faces and _map(faces, language),
    }


def _own_name(language: str) -> str:
    """A language that the toolchain has no words for goes by its code."""
    own, english = phrases("table", language), phrases("table", "en")
    is_known = language.partition("-")[0] == "en" or own["language"] != english["language"]
    return own["language"] if is_known and "-" not in language else language


def _card(card: EntitySpec, words: Words, faces: Faces | None) -> Data:
    return {
        "design": card["design"],
        "family": words.family(card["design"]),
        "text": words.design_text(card["design"]),
        "shape": faces and faces.shape(card["id"]),
        "component": faces and faces.shape(f"component of {card['id']}"),
        "numbers": faces.edge_numbers(card["id"]) if faces else {},
    }


def _sites(words: Words) -> Data:
    types = words.table["types"]
    kinds = {kind["id"]: kind for kind in types["site_kind"]}
    return {
        site["id"]: {
            "kind": words.text(kinds[site["kind"]]["name"]),
            "text": words.text(kinds[site["kind"]].get("text")),
            "links": site["links"],
        }
        for site in types["site"]
    }


def _map(faces: Faces, language: str) -> Data | None:
    """Places are in the drawing's millimetres."""
    if (board := faces.board(language)) is None:
        return None
    sites = {id: [*box.centre, box.width] for id, box in board.sites.items()}
    return {"size": [board.width, board.height], "sites": sites}
