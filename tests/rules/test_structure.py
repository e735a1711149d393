"""The compiler's modules import one way, so that each can be read without its callers."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other():
    """Imports inside functions and for type checking count too."""
    graph = grimp.build_graph("toolchain", cache_dir=None)
    modules = graph.find_descendants("toolchain.rules")
    imports = {each: graph.find_modules_directly_imported_by(each) & modules for each in modules}
    assert imports["toolchain.rules.compiler"] >= {"toolchain.rules.passes"}
    TopologicalSorter(imports).prepare()  # Its error shows the circle.
