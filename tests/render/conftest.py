import pytest

from tests.pdfs import Pdf
from toolchain.render.renderer import Renderer
from toolchain.render.surface import Surface


@pytest.fixture
def draw(load):
    """Draws the first design alone on a page of its size. Gives the PDF and the faults."""

    def draw_first(source, files=None, **options):
        game, report = load({"cards.yaml": source, **(files or {})})
        renderer = Renderer(game, report, **options)
        renderer.check_library()
        face = renderer.front(next(iter(game.designs.values())))
        surface = Surface(renderer, face.outline.box[2:])
        surface.face(face, 0, 0)
        return Pdf(surface.finish()), report.errors

    return draw_first


@pytest.fixture
def draw_elements(draw):
    """Draws a card with these elements, each a line of YAML."""

    def draw_with(*elements, card="name: Fox", layout="size: [60, 80]", files=None, **options):
        listed = "".join(f"\n      - {element}" for element in elements)
        source = f"cards:\n  - {{{card}, layout: own}}\n"
        source += f"layouts:\n  own:\n    {layout}\n    elements:{listed}\n"
        return draw(source, files, **options)

    return draw_with
