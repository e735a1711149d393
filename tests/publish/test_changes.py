import pytest

from toolchain.publish.reprints.changes import changes_between
from toolchain.publish.reprints.last_print import Printed


@pytest.mark.parametrize(
    ("faces", "wanted"),
    [
        ({"red": 1, "blue": 3}, ("more", 1, 1)),
        ({"red": 0, "blue": 3}, ("fewer", 1, 2)),
        ({"red": 2, "blue": 3}, ("more", 1, 0)),
        ({"red": 2, "green": 2}, ("changed", 2, 2)),
    ],
)
def test_copies_that_move_between_variants_are_printed_and_taken_out(faces, wanted):
    before = {"fox": Printed("Fox", "", {"red": 2, "blue": 2})}
    [change] = changes_between(before, {"fox": Printed("Fox", "", faces)})
    assert (change.what, change.to_print, change.to_take_out) == wanted
