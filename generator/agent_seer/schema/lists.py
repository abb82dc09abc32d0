"""Where the lists of a result are."""

from collections.abc import Iterator

from agent_seer.jsondata import child
from agent_seer.schema.node import Node


def outer_lists(node: Node) -> Iterator[tuple[str, Node]]:
    """The pointer and schema of each that lies in no other, nearest the top first."""
    places = [("", node)]
    for at, place in places:
        if (shape := [*place.branches, place][0]).type == "array":
            yield at, shape
        elif at.count("/") < 2:
            places += ((child(at, name), it) for name, it in shape.properties.items())
