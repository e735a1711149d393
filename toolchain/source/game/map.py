"""Reads the map, and checks that its sites hang together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from toolchain.messages import Message
from toolchain.source.game.nouns import label_of
from toolchain.source.game.values import Values, tags_of
from toolchain.source.model import GameMap, Site, SiteKind
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.schema import Checker, checker, load_schema, reference
from toolchain.source.yaml.tree import YamlMap

_IN_THE_MAP = Message("in the map")


def read_map(files: Sequence[YamlMap], values: Values) -> GameMap | None:
    roots = [root for root in files if root.get("map") is not None]
    if not roots:
        return None
    for root in roots[1:]:
        values.repeated("section", "map", root.key_span("map"), roots[0].key_span("map"))
    entry = roots[0]["map"]
    if not isinstance(entry, YamlMap):
        Checker({"properties": {"map": reference("map")}}).check(roots[0], values.report)
        return None
    # Kinds and sites are checked one by one, so that a fault in one hides none in another.
    schema = load_schema("map")
    lists = {"kinds": {"type": "array"}, "sites": {"type": "array"}}
    outline = Checker({**schema, "properties": {**schema["properties"], **lists}})
    is_whole = outline.prune(entry, values.report, _IN_THE_MAP)
    values.text(entry, "name", _IN_THE_MAP)
    for drawn in [*entry.get("terrain", ()), *([entry["border"]] if "border" in entry else ())]:
        values.text(drawn, "name", _IN_THE_MAP)
        values.color(drawn, "color", _IN_THE_MAP)
    kind_entries, faulty_kinds = _by_id(entry, "kinds", "kind", values)
    site_entries, faulty_sites = _by_id(entry, "sites", "site", values)
    kinds = {name: _kind(name, kind, values) for name, kind in kind_entries.items()}
    links = _links(site_entries, faulty_sites, values)
    sites = {}
    for name, site in site_entries.items():
        label, kind = label_of("site", site), as_typed(site["kind"])
        title, at = values.name(site, name, label), (site["at"][0], site["at"][1])
        values.color(site, "color", label)
        if is_whole and not all(0 <= at[axis] <= entry["size"][axis] for axis in (0, 1)):
            message = Message('the site "{name}" lies outside the map', name=name)
            fix = Message("keep it between [0, 0] and {size}", size=entry["size"])
            values.report.error("off-the-map", message, site.key_span("at"), fix, label)
        if kind in kinds:
            tags = tags_of([site, kinds[kind].entry])
            sites[name] = Site(name, title, kind, at, tuple(links[name]), tags, site)
        elif kind not in faulty_kinds and "kinds" in entry:
            values.unknown("site kind", kind, site.span_of("kind"), kinds, label)
    if not faulty_sites:
        _check_reachable(site_entries, links, values)
    if not is_whole:
        return None
    for name, kept in sites.items():
        sites[name] = replace(kept, links=tuple(link for link in kept.links if link in sites))
    return GameMap((entry["size"][0], entry["size"][1]), kinds, sites, entry)


def _by_id(
    parent: YamlMap, key: str, what: str, values: Values
) -> tuple[dict[str, YamlMap], set[str]]:
    """The sound entries of a list, and the ids of the faulty ones."""
    sound: dict[str, YamlMap] = {}
    faulty = set()
    for entry in values.entries(parent, key):
        name, had_links = as_typed(entry.get("id")), entry.get("links") is not None
        is_valid = checker("map", what).prune(entry, values.report, label_of(what, entry))
        if not is_valid or had_links != ("links" in entry):
            faulty.add(name)
        if is_valid and name in sound:
            values.repeated(what, name, entry.span_of("id"), sound[name].span_of("id"))
        elif is_valid:
            sound[name] = entry
    return sound, faulty


def _kind(name: str, entry: YamlMap, values: Values) -> SiteKind:
    label = label_of("site kind", entry)
    title, text = values.name(entry, name, label), values.text(entry, "text", label)
    color = values.color(entry, "color", label)
    return SiteKind(name, title, text, entry["symbol"], color, tags_of([entry]), entry)


def _links(
    sites: Mapping[str, YamlMap], faulty: set[str], values: Values
) -> dict[str, dict[str, None]]:
    links: dict[str, dict[str, None]] = {name: {} for name in sites}
    for name, site in sites.items():
        for index, other in enumerate(map(as_typed, site.get("links", ()))):
            span, label = site["links"].span_of(index), label_of("site", site)
            if other == name:
                message = Message('the site "{name}" is linked to itself', name=name)
                values.report.error("wrong-value", message, span, Message("delete the link"), label)
            elif other in sites:
                links[name][other] = links[other][name] = None
            elif other not in faulty:
                values.unknown("site", other, span, sites, label)
    return links


def _check_reachable(
    sites: Mapping[str, YamlMap], links: Mapping[str, Mapping[str, None]], values: Values
) -> None:
    islands: list[list[str]] = []
    seen: set[str] = set()
    for start in (name for name in sites if name not in seen):
        seen.add(start)
        islands.append(island := [start])
        for name in island:
            found = [other for other in links[name] if other not in seen]
            seen.update(found)
            island += found
    islands.sort(key=len, reverse=True)
    for first, *rest in islands[1:]:
        start, count = islands[0][0], len(rest)
        message = Message(
            'no path leads from "{start}" to the site "{first}"', start=start, first=first
        )
        if rest:
            message = Message(
                'no path leads from "{start}" to the site "{first}" or the {count} linked to it',
                start=start,
                first=first,
                count=count,
            )
        values.report.error(
            "unreachable-site",
            message,
            sites[first].span_of("id"),
            Message('add a site of the rest of the map to its "links"'),
            label_of("site", sites[first]),
        )
