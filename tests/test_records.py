"""A record compares, hashes and prints as a frozen dataclass does."""

from dataclasses import field, replace

from toolchain.records import record


@record
class Point:
    x: int
    note: str = field(default="", compare=False)


@record
class Marked(Point):
    mark: str = ""


def test_records_are_equal_by_class_and_compared_fields():
    assert Point(1, "one") == Point(1, "other") != Point(2)
    assert Point(1) != Marked(1) != Marked(1, mark="x")
    assert len({Point(1, "one"), Point(1, "other"), Marked(1)}) == 2


def test_a_record_is_replaced_and_printed_with_every_field():
    assert repr(replace(Marked(1), mark="x")) == "Marked(x=1, note='', mark='x')"
