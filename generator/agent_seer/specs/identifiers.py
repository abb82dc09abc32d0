"""A schema's own identifier and the schemas inside it, in whatever dialect it is written."""

import re
from collections.abc import Iterator

from agent_seer.jsondata import Json, mapping

_VALUES = frozenset(("enum", "const", "default", "example", "examples"))
_NAMED = frozenset(("properties", "$defs", "definitions", "schemas"))


def identifier_in(contents: Json) -> str:
    if not isinstance(contents, dict):
        return ""
    found = contents.get("$id")
    if found is None and "draft-04" in str(contents.get("$schema")):
        found = contents.get("id")
    # Only what `urljoin` can take.
    return found if isinstance(found, str) and re.fullmatch(r"[!-Z^-~]+", found) else ""


def id_of(contents: Json) -> str | None:
    return identifier_in(contents).partition("#")[0] or None


def inner_schemas(contents: Json) -> Iterator[Json]:
    for key, held in mapping(contents).items():
        if key not in _VALUES and isinstance(held, dict | list):
            named = held.values() if isinstance(held, dict) and key in _NAMED else None
            inner = held if isinstance(held, list) else [held] if named is None else named
            yield from (it for it in inner if isinstance(it, dict))
