"""Reads the schema of a tool marked `strict`.

Such a schema must require every property, so it writes an optional one as one that may be null.
"""

from agent_seer.jsondata import JsonObject
from agent_seer.schema import Node
from agent_seer.schema.unused import NULL_IF_UNUSED
from agent_seer.schema.walk import everywhere


def with_null_choices(schema: JsonObject) -> JsonObject:
    """Providers take null wherever `type` names it, though `enum` doesn't list it."""

    def listing_null(it: JsonObject) -> JsonObject:
        lacks_it = "null" in it.get("type", ()) and None not in it.get("enum", [None])
        return {**it, "enum": [*it["enum"], None]} if lacks_it else it

    return everywhere(schema, listing_null)


def with_options(schema: JsonObject) -> JsonObject:
    """The same schema, in which what may be null may be left out."""
    root = Node(schema)

    def relaxed(it: JsonObject) -> JsonObject:
        properties, required = it.get("properties", {}), it.get("required", ())
        # An author who leaves some property optional means something else by null.
        if not properties or not properties.keys() <= {*required}:
            return it
        options = {
            name: {"default": None, **inner, NULL_IF_UNUSED: True}
            for name, inner in properties.items()
            if Node(inner, root).nullable
        }
        needed = [name for name in required if name not in options]
        return {**it, "properties": properties | options, "required": needed}

    return everywhere(schema, relaxed)
