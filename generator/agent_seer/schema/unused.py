"""The options that a call must send as null when it doesn't use them, as in strict mode."""

from agent_seer.jsondata import Json
from agent_seer.schema.node import Node

#: Marks such a property. In `parameters` it is optional, and as published it is required.
NULL_IF_UNUSED = "x-null-if-unused"


def as_sent(value: Json, node: Node | None) -> Json:
    """The value, with null for each such option that it leaves out."""
    if node is None or not isinstance(value, dict | list):
        return value
    node = node.branch_for(value)
    if isinstance(value, list):
        return [as_sent(item, node.items) for item in value]
    given = {key: as_sent(item, node.properties.get(key)) for key, item in value.items()}
    return given | {key: None for key in node.properties if key not in given and _is_one(key, node)}


def as_meant(value: Json, node: Node | None) -> Json:
    """The value, without the nulls that only stand for such an option being left out."""
    if node is None or not isinstance(value, dict | list):
        return value
    node = node.branch_for(value)
    if isinstance(value, list):
        return [as_meant(item, node.items) for item in value]
    return {
        key: as_meant(item, node.properties.get(key))
        for key, item in value.items()
        if item is not None or not _is_one(key, node)
    }


def _is_one(name: str, owner: Node) -> bool:
    node = owner.properties.get(name)
    return node is not None and NULL_IF_UNUSED in node.keywords and name not in owner.required
