"""Letters that are read back from a drawing are where PDFium finds them in its PDF."""

import pytest

from tests.pdfs import Pdf
from toolchain.render.geometry import Box
from toolchain.render.renderer import Renderer
from toolchain.render.surface import Surface
from toolchain.render.text.letters import in_reading_order, letters_in


@pytest.fixture
def read(load):
    def read_back(text, keys=""):
        element = f"{{text: '{text}', box: [5, 5, 50, 40], {keys}}}"
        source = f"cards: [{{name: Ox, layout: own}}]\nlayouts: {{own: {{elements: [{element}]}}}}"
        game, report = load({"cards.yaml": source})
        renderer, design = Renderer(game, report), game.designs["ox"]
        surface = Surface(renderer, (63, 88))
        surface.face(renderer.front(design), 0, 0)
        [drawn] = renderer.trace(design)
        letters = in_reading_order(list(letters_in(drawn.ops, renderer.assets)))
        return letters, drawn.matrix, Pdf(surface.finish())

    return read_back


@pytest.mark.parametrize(
    "keys", ["", "rotate: 90", "color: '#0008'", "outline: white, spacing: 0.2"]
)
def test_each_letter_has_the_box_of_its_ink(read, keys):
    letters, matrix, pdf = read("AVa *牌* **jump** :star: 7", keys)
    own = [each for each in letters if each.cluster.text.strip()]
    assert "".join(each.cluster.text for each in own) == "AVa牌jump7"
    boxes = [matrix.around(Box.around(each.corners())) for each in own]
    found = {letter: sides for letter, *sides in pdf.letters()}
    for letter, box in zip(own, boxes, strict=True):
        sides = [box.x, box.y, box.right, box.bottom]
        assert sides == pytest.approx(found[letter.cluster.text], abs=0.05)


@pytest.mark.parametrize("text", ["שלום 25 עולם", "لا تلعب"])
def test_a_right_to_left_text_is_read_as_it_was_written(read, text):
    assert "".join(each.cluster.text for each in read(text)[0]) == text
