"""The `format` keyword, which validation passes over but some clients hold results to."""

from functools import cache

import jsonschema_rs

from agent_seer.jsondata import Json
from agent_seer.schema.node import Node


def conforms(value: Json, node: Node) -> bool:
    """Is the value valid, and in the format that its place names?"""
    format = node.keywords.get("format")
    is_bound = isinstance(value, str) and isinstance(format, str)
    return node.accepts(value) and (not is_bound or _checker(format).is_valid(_whole(value)))


@cache
def _checker(format: str) -> jsonschema_rs.Validator:
    named = "uri" if format == "url" else format
    return jsonschema_rs.Draft202012Validator({"format": named}, validate_formats=True)


def _whole(text: str) -> str:
    """Without half a surrogate pair, which the validator can't read."""
    return text.encode(errors="replace").decode()
