"""The places in a tool's arguments at which a value can stand."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, child, parent, parts, starred, values_at
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Branch, Want
from agent_seer.schema import Node

_DEEPEST = 4


class Place(NamedTuple):
    #: A pointer with 0 for each index.
    at: str
    node: Node
    #: The union branches on the way here.
    via: Mapping[str, Want]
    #: The innermost shared definition that holds the place, and the way from there.
    shared: str
    #: The names on the way here.
    names: tuple[str, ...]

    @property
    def name(self) -> str:
        """As in ids: `edits.line`."""
        return ".".join(self.names)

    @property
    def is_item(self) -> bool:
        return bool(self.names) and parts(self.at)[-1] != self.names[-1]

    def values_in(self, arguments: JsonObject) -> list[Json]:
        if self.names and self.at == child("", self.names[0]):
            return [arguments[self.names[0]]] if self.names[0] in arguments else []
        return values_at(arguments, starred(self.at))


def places(root: Node) -> list[Place]:
    """Shallow places first. A shared definition is entered once, which also ends recursion."""
    found = [Place("", root, {}, "", ())]
    entered: set[str] = set()
    for place in found:
        reference = place.node.reference if place.at not in place.via else ""
        if reference not in entered:
            found += _below(place)
            entered.update([reference] if reference else [])
    return [place for place in found if place.at]


def lies_in_ruled(tool: Profile, place: Place) -> bool:
    """Is it a part of a value that a rule gives whole?"""
    outer = parent(place.at)
    while outer and not tool.is_whole(outer):
        outer = parent(outer)
    return bool(outer)


def _below(place: Place) -> Iterator[Place]:
    at, node, via, shared, names = place
    if node.branches:
        if at not in via:
            for index, branch in enumerate(node.branches):
                way = branch.reference or (shared and f"{shared}|{index}")
                yield Place(at, branch, {**via, at: Branch(index)}, way, names)
    elif node.type == "array":
        if node.items.keywords and at.count("/") < 2 * _DEEPEST:
            way = node.items.reference or (shared and f"{shared}/*")
            yield Place(child(at, 0), node.items, via, way, names)
    elif len(names) < _DEEPEST:
        for name, inner in node.properties.items():
            way = inner.reference or (shared and child(shared, name))
            yield Place(child(at, name), inner, via, way, (*names, name))
