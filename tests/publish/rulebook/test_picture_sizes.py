import io

import pytest
from PIL import Image

GREEN = (0, 200, 0)


@pytest.fixture
def build(write_book, cards):
    def build_with(markdown):
        Image.new("RGB", (40, 20), GREEN).save(saved := io.BytesIO(), "PNG")
        files = {"a.png": saved.getvalue(), "icons/leaf.png": saved.getvalue()}
        return cards("build", write_book(markdown, files))

    return build_with


def widest_green(pdf):
    boxes = filter(None, (pdf.extent(GREEN, page) for page in range(len(pdf))))
    return max(right - left for left, _, right, _ in boxes)


def test_a_picture_takes_the_width_that_follows_it(build, read_book):
    assert build("![Grass](a.png){width=30mm}").exit_code == 0
    assert widest_green(read_book().pdf) == pytest.approx(30, abs=0.6)
    assert "width" not in read_book().web.text


def test_a_width_that_is_no_length_is_a_fault(build):
    assert '"wide" is not a length' in build("![Grass](a.png){width=wide}").output


def test_an_icon_file_shows_in_a_rulebook(build, read_book):
    assert build("Take a :leaf: now.").exit_code == 0
    assert 2 < widest_green(read_book().pdf) < 6
