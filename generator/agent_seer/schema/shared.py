"""One node for all the places that have the same schema, in whichever tool they are.

The results of a large API are built from a few definitions, so most of what is worked out about
one place holds for many. Only for schemas that will not change, and that share a definition as an
object only where it means the same in each.
"""

from weakref import WeakValueDictionary

from agent_seer.jsondata import Json, JsonObject, values_at
from agent_seer.schema.node import Node
from agent_seer.schema.walk import references

#: By a schema's text, and the `id` of what each of its references names, which the node keeps.
_nodes: WeakValueDictionary[tuple[object, ...], Node] = WeakValueDictionary()


def shared_node(schema: JsonObject) -> Node:
    """The view of a self-contained schema. Nodes below it may have another's `root`."""
    key = (repr({**schema, "$defs": None}), *_targets(schema, schema))
    return _nodes.setdefault(key, _Shared(schema))


class _Shared(Node):
    def _part(self, schema: Json) -> Node:
        text = repr(schema)
        key = (text, *(_targets(schema, self.root.schema) if "$ref" in text else ()))
        if (node := _nodes.get(key)) is None:
            node = _nodes[key] = _Shared(schema, self.root)
        return node


def _targets(schema: Json, root: Json) -> list[int]:
    return [id(it) for reference in references(schema) for it in values_at(root, reference[1:])]
