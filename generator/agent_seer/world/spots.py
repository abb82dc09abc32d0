"""The places of an output schema, and which of them a result shows."""

from functools import cached_property

from agent_seer.jsondata import Json, child, starred
from agent_seer.model.behaviour import Identity
from agent_seer.schema import Node
from agent_seer.world.layout import Layout, plain

#: Beyond what is required or linked, a record shows so many plain fields.
_PLAIN_FIELDS = 5


class Spot:
    """One place in a result, with all about it that is the same in every scenario."""

    def __init__(self, layout: Layout, node: Node, pattern: str, name: str = "") -> None:
        self._layout = layout
        self.node = node
        #: Its pointer, with `*` for each index.
        self.pattern = pattern
        self.depth = pattern.count("/")
        #: Its key in the object around it, and what that adds to a pointer.
        self.name, self.step = name, child("", name)
        self.detail_name = layout.detail_name(pattern)
        self.field_name = layout.field_name(pattern)
        self.provided = layout.provided.get(pattern)
        #: Its value as a detail, by language.
        self.details: dict[str, Json] = {}

    @cached_property
    def identity(self) -> Identity | None:
        return Identity(self.provided.entity, self.provided.attribute) if self.provided else None

    @cached_property
    def branches(self) -> list["Spot"]:
        return [Spot(self._layout, branch, self.pattern) for branch in self.node.branches]

    @cached_property
    def items(self) -> "Spot":
        return Spot(self._layout, self.node.items, f"{self.pattern}/*")

    @cached_property
    def entity_of_items(self) -> str:
        return self._layout.entity_under(f"{self.pattern}/*")

    def below(self, name: str) -> "Spot":
        if name not in self._below:
            self._below[name] = self.other(name, self.node.properties.get(name))
        return self._below[name]

    def other(self, name: str, node: Node | None = None) -> "Spot":
        """A new spot for a property. With no node, it is an undeclared one."""
        pattern = starred(child(self.pattern, name))
        return Spot(self._layout, node or self.node.additional, pattern, name)

    @cached_property
    def _below(self) -> dict[str, "Spot"]:
        return {}

    @cached_property
    def unshown(self) -> list[tuple[str, str, str, Node]]:
        """The name, plain name, place and schema of each property that is not always shown."""
        shown = {spot.name for spot in self.shown}
        others = (it for it in self.node.properties.items() if it[0] not in shown)
        return [(name, plain(name), child(self.pattern, name), inner) for name, inner in others]

    @cached_property
    def shown(self) -> list["Spot"]:
        """The properties that an object always shows."""
        layout, at, required = self._layout, self.pattern, self.node.required
        properties = self.node.properties
        needed = [
            name
            for name, field in properties.items()
            if child(at, name) in layout.linked or len(field.choices) == 1
        ]
        optional = [
            name
            for name, field in properties.items()
            if plain(name) not in layout.vocabulary.failed
            and child(at, name) not in layout.cursors
            and (
                field.type not in ("object", "array", None)
                or (len(properties) <= 3 and at.count("/") < 2)
            )
        ]
        nested = at.replace("/*", "").count("/") > 1
        telling = sorted(optional, key=layout.vocabulary.rank)[: 1 if nested else _PLAIN_FIELDS]
        chosen = {*required, *needed, *telling}
        return [self.below(it) for it in dict.fromkeys([*properties, *required]) if it in chosen]
