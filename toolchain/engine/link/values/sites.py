"""Distances on the map."""

from toolchain.engine.schema import RulesTable


def distances_from(table: RulesTable, start: int) -> list[int]:
    """The links from a site to `none` and to each site. One that cannot be reached has 0."""
    links = table["constants"]["site.links"]
    steps, queue = {start: 0}, [start]
    for site in queue:
        neighbours = links[site]
        for neighbour in neighbours if isinstance(neighbours, list) else ():
            if neighbour not in steps:
                steps[neighbour] = steps[site] + 1
                queue.append(neighbour)
    return [steps.get(site, 0) for site in range(len(links))]
