"""A quick yes from jsonschema-rs. Nearly every value checked is valid, and it is far faster.

It never has the last word on a no: the validator of record decides those, and explains them.
"""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

import jsonschema_rs

from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.schema.patterns import matches, pattern_fault
from agent_seer.schema.walk import with_subschemas

_ROOT = "urn:seer:root"
_PATTERN = re.compile(r'"pattern":"([^"]*)"')
#: Groups, repeats and classes of ASCII letters and digits. These mean the same in every dialect,
#: and jsonschema-rs matches them without backtracking.
_PLAIN = re.compile(
    r"(?:[$^(|]|(?:[\w)-]|\[(?:\w-\w|\w)++-?\])(?:[*+?]|\{\d\d?(?:,\d{0,2})?\})?)*+", re.ASCII
)


class _Pattern:
    """Patterns keep the one meaning, and the bound on work, that `matches` gives them."""

    def __init__(self, parent: JsonObject, pattern: str, path: list[str | int]) -> None:
        self._pattern = pattern

    def validate(self, value: Json) -> None:
        if isinstance(value, str) and not matches(self._pattern, value):
            raise ValueError(self._pattern)


def _no_fetching(uri: str) -> Json:
    raise LookupError(uri)


def _rebased(schema: Json) -> Json:
    if not isinstance(schema, dict):
        return schema
    copy = with_subschemas(schema, _rebased)
    copy.pop("$defs", None)
    return {**copy, "$ref": _ROOT + copy["$ref"]} if "$ref" in copy else copy


class QuickChecks:
    """For one self-contained schema, and the schemas inside it."""

    def __init__(self, root: Json) -> None:
        self._root = root

    @cached_property
    def _registry(self) -> jsonschema_rs.Registry:
        draft = jsonschema_rs.Draft202012
        return jsonschema_rs.Registry([(_ROOT, self._root)], draft, retriever=_no_fetching)

    def compile(self, schema: Json) -> Callable[[Json], bool]:
        """A check that is true only of valid values, though perhaps not of all of them."""
        if schema is self._root:
            return _check(schema, None, self._keywords)
        return _check(_rebased(schema), self._registry, self._keywords)

    @cached_property
    def _keywords(self) -> JsonObject:
        """Calling back for every id in a result takes longer than all the rest of the check."""
        patterns = _PATTERN.findall(canonical(self._root))
        return {} if all(map(_is_plain, patterns)) else {"pattern": _Pattern}


@lru_cache(maxsize=1024)
def _is_plain(pattern: str) -> bool:
    return bool(_PLAIN.fullmatch(pattern)) and not pattern_fault(pattern)


def _check(
    schema: Json, registry: jsonschema_rs.Registry | None, keywords: JsonObject
) -> Callable[[Json], bool]:
    try:
        validator = jsonschema_rs.Draft202012Validator(
            schema,
            validate_formats=False,
            keywords=keywords,
            registry=registry,
            retriever=_no_fetching,
        )
    except (ValueError, jsonschema_rs.ReferencingError):
        return lambda value: False

    def is_surely_valid(value: Json) -> bool:
        try:
            return validator.is_valid(value)
        except ValueError:  # Not JSON, as with NaN.
            return False

    return is_surely_valid
