"""One node for all the places that have the same schema, in whichever tool they are.

The results of a large API are built from a few definitions, so most of what is worked out about
one place holds for many. Only for schemas that will not change.
"""

from collections.abc import Iterator
from functools import cached_property
from weakref import WeakValueDictionary

from agent_seer.jsondata import Json, JsonObject, find
from agent_seer.schema.node import Node
from agent_seer.schema.walk import subschemas

#: By a schema's text, and the name and `id` of each definition that it can reach. The tools of a
#: document share those objects, and the node keeps them alive.
_nodes: WeakValueDictionary[tuple[str, frozenset[tuple[str, int]]], Node] = WeakValueDictionary()


def shared_node(schema: JsonObject) -> Node:
    """The view of a self-contained schema. Nodes below it may have another's `root`."""
    definitions = frozenset((name, id(it)) for name, it in schema.get("$defs", {}).items())
    return _nodes.setdefault((repr({**schema, "$defs": None}), definitions), _Shared(schema))


class _Shared(Node):
    root: "_Shared"

    def _part(self, schema: Json) -> Node:
        text = repr(schema)
        key = (text, self.root._reached(schema) if "$ref" in text else frozenset())
        if (node := _nodes.get(key)) is None:
            node = _nodes[key] = _Shared(schema, self.root)
        return node

    def _reached(self, schema: Json) -> frozenset[tuple[str, int]]:
        found: dict[str, int] = {}
        waiting = list(_references(schema))
        for reference in waiting:
            if reference not in found:
                found[reference], further = self._target(reference)
                waiting += further
        return frozenset(found.items())

    def _target(self, reference: str) -> tuple[int, list[str]]:
        """The `id` of what a reference names, and the references in it."""
        if reference not in self._targets:
            target = next((it for _, it in find(self.schema, reference[1:])), None)
            self._targets[reference] = (id(target), list(_references(target)))
        return self._targets[reference]

    @cached_property
    def _targets(self) -> dict[str, tuple[int, list[str]]]:
        return {}


def _references(schema: Json) -> Iterator[str]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield schema["$ref"]
    for inner in subschemas(schema):
        yield from _references(inner)
