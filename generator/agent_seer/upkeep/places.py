"""The places in a tool's arguments: those that a schema declares, and those that a call fills."""

from collections import deque

from agent_seer.jsondata import JsonObject, child, leaves, starred, with_outer
from agent_seer.schema import Node

# Shared definitions can make a small schema unfold into millions of places.
_MOST_PLACES = 2000


def declared_places(root: Node) -> dict[str, list[Node]]:
    """Each pointer, outermost first, with its schema and then those of its unions' branches."""
    found: dict[str, list[Node]] = {}
    queue: deque[tuple[str, Node, tuple[str, ...]]] = deque([("", root, ())])
    for _ in range(_MOST_PLACES):
        if not queue:
            break
        at, node, inside = queue.popleft()
        found.setdefault(at, []).append(node)
        if node.reference and node.reference in inside:
            continue
        if node.branches:
            queue.extend((at, branch, inside) for branch in node.branches)
            continue
        inside = (*inside, node.reference)
        queue.extend((child(at, name), below, inside) for name, below in node.properties.items())
        if "items" in node.keywords:
            queue.append((f"{at}/*", node.items, inside))
    return found


def filled_places(arguments: JsonObject) -> set[str]:
    """The pointer of each value and of each container around one, with `*` for indexes."""
    return {"", *with_outer(starred(at) for at, _ in leaves(arguments))}
