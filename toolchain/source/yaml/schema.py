"""Checks parsed YAML against the JSON Schemas in schemas/.

jsonschema-rs says quickly whether a value is right. Only a wrong one is explained, by `explain`.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from toolchain.diagnostics import Report
from toolchain.resources import SCHEMAS
from toolchain.source.yaml.tree import YamlList, YamlMap, as_number

if TYPE_CHECKING:
    from toolchain.source.yaml.explain import Explainer, Fault

_BASE = "file:///schemas/"
"""Only a name to resolve `$ref` against: `_retrieve` reads from SCHEMAS and nowhere else."""


@cache
def load_schema(name: str) -> dict[str, Any]:
    """schemas/<name>.schema.json. It is shared, so copy it before changing it."""
    schema: dict[str, Any] = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    return schema


def reference(name: str, pointer: str = "") -> dict[str, str]:
    """A schema that refers to a file, or to its part `/$defs/step` (for short, `step`)."""
    pointer = pointer.removeprefix("#")
    if pointer and not pointer.startswith("/"):
        pointer = f"/{pointer}" if "/" in pointer else f"/$defs/{pointer}"
    return {"$ref": f"{name}.schema.json#{pointer}"}


@cache
def _retrieve(uri: str) -> dict[str, object]:
    name = uri.rpartition("/")[2].removesuffix(".schema.json")
    return {**load_schema(name), "$id": uri}


class Checker:
    """A compiled schema, which may refer to the files in schemas/ by name."""

    def __init__(self, schema: Mapping[str, object], unquotes: bool = False) -> None:
        """With `unquotes`, `prune` turns `"3"` into 3 where only a number will do."""
        self._schema = {**schema, "$id": f"{_BASE}checker"}
        self._validator = jsonschema_rs.Draft202012Validator(self._schema, retriever=_retrieve)
        self._is_valid, self._unquotes = self._validator.is_valid, unquotes
        self._explainer: Explainer | None = None

    def accepts(self, value: object) -> bool:
        return self._is_valid(value)

    def check(self, value: YamlMap | YamlList, report: Report, label: str = "") -> bool:
        if self._is_valid(value):
            return True
        for fault in self._faults(value, label):
            report.add(fault.diagnostic)
        return False

    def prune(self, value: YamlMap, report: Report, label: str = "") -> bool:
        """Reports and deletes the faulty keys, so that the rest can still be checked.

        A key with an empty value counts as left out. Returns whether what remains is valid.
        """
        if self._is_valid(value) or (self._unquotes and self._unquote(value)):
            return True
        keys = self._schema.get("properties")
        known = keys if isinstance(keys, dict) else ()
        blanks = [key for key, item in value.items() if item is None and key in known]
        if blanks and self._is_valid({k: item for k, item in value.items() if k not in blanks}):
            for key in blanks:
                del value[key]
            return True
        for fault in self._faults(value, label):
            if not fault.is_blank:
                report.add(fault.diagnostic)
            if fault.key is not None:
                value.pop(fault.key, None)
        return self._is_valid(value)

    def _unquote(self, value: YamlMap) -> bool:
        """Turns each refused text that holds a number into it. Gives whether `value` now fits."""
        for error in list(self._validator.iter_errors(value)):
            if error.instance_path and (number := as_number(error.instance)) is not None:
                *way, last = error.instance_path
                parent: Any = value
                for step in way:
                    parent = parent[step if isinstance(parent, list) else str(step)]
                last = last if isinstance(parent, list) else str(last)
                parent[last] = number if parent[last] == error.instance else parent[last]
        return self._is_valid(value)

    def _faults(self, value: YamlMap | YamlList, label: str) -> "list[Fault]":
        from toolchain.source.yaml.explain import Explainer

        self._explainer = self._explainer or Explainer(self._schema, _retrieve)
        # jsonschema goes through some keys in the order of their hashes, which differs by run.
        return sorted(self._explainer.faults(value, label), key=lambda f: f.diagnostic.span or ())


@cache
def checker(schema_name: str, pointer: str = "") -> Checker:
    return Checker(reference(schema_name, pointer))


def validate(
    value: YamlMap | YamlList, schema_name: str, report: Report, pointer: str = "", label: str = ""
) -> bool:
    """Whether `value` fits schemas/<schema_name>.schema.json, or its part at `pointer`.

    A schema can word its own faults: `x-expected` ends the sentence `"size" must be …`, and
    `x-help` is the fix.
    """
    return checker(schema_name, pointer).check(value, report, label)
