"""The table's Python types and its JSON Schema must describe the same thing."""

import json
from collections.abc import Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from toolchain.engine import schema as types

SCHEMA = json.loads((Path(__file__).parents[2] / "schemas/rules-table.schema.json").read_text())
NAMES = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}


def compare(hint, schema, where):
    if "$ref" in schema:
        schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]]
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        hints = get_type_hints(hint, include_extras=True)
        required = {key for key, each in hints.items() if get_origin(each) is not NotRequired}
        assert set(hints) == set(schema["properties"]), where
        assert required == set(schema["required"]), where
        for key, each in get_type_hints(hint).items():
            compare(each, schema["properties"][key], f"{where}.{key}")
    elif origin is dict:
        compare(arguments[1], schema["additionalProperties"], f"{where}.*")
    elif origin in (list, Sequence):
        assert "array" in schema["type"], where
        if "items" in schema and origin is list:
            compare(arguments[0], schema["items"], f"{where}[]")
    elif origin is Literal:
        assert list(arguments) == schema["enum"], where
    elif origin in (Union, UnionType):
        if len(arguments) == 2:
            assert "null" in schema["type"], where
            compare(arguments[0], schema, where)
    elif "const" in schema:
        assert type(schema["const"]) is hint, where
    else:
        assert NAMES[hint] in schema["type"], where


@pytest.mark.parametrize(
    ("hint", "schema"),
    [(types.RulesTable, SCHEMA), (types.MessageSpec, SCHEMA["$defs"]["message"])],
    ids=["table", "message"],
)
def test_the_types_agree_with_the_schema(hint, schema):
    compare(hint, schema, hint.__name__)
