"""Whether a tool would take a call, and what it would say if not."""

from agent_seer.jsondata import Json
from agent_seer.schema import Node
from agent_seer.schema.unused import as_meant

_MOST_COMPLAINTS = 3
_LONGEST = 240


def without_idle_nulls(value: Json, node: Node) -> Json:
    """Models in strict mode send null for each optional argument that they don't use."""
    return _without_refused_nulls(as_meant(value, node), node)


def _without_refused_nulls(value: Json, node: Node | None) -> Json:
    if node is None or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [_without_refused_nulls(item, node.below("*")) for item in value]
    return {
        key: _without_refused_nulls(item, node.below(key))
        for key, item in value.items()
        if item is not None or key in node.required or _takes_null(node.below(key))
    }


def _takes_null(node: Node | None) -> bool:
    return node is None or node.accepts(None)


def complaint(arguments: Json, node: Node) -> str:
    """What is wrong with the arguments, in words that an agent can act on; "" if nothing is."""
    if not isinstance(arguments, dict):
        return f"they are no JSON object: {shortened(str(arguments))}"
    if node.accepts(arguments):
        return ""
    said = []
    for error in node.errors(arguments)[:_MOST_COMPLAINTS]:
        cause = error.cause
        at = ".".join(map(str, cause.path))
        message = shortened(cause.message)
        said.append(f"{at}: {message}" if at else message)
    return "; ".join(said)


def shortened(text: str) -> str:
    """The middle goes: a message opens with the value, and ends with the limit that it breaks."""
    half = _LONGEST // 2
    return text if len(text) <= _LONGEST else f"{text[:half]}…{text[-half:]}"
