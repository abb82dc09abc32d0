"""What all the worlds of a run are built from."""

from collections.abc import Mapping
from typing import Protocol

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.model.behaviour import Behaviour, Fake
from agent_seer.schema import Node
from agent_seer.values.drawing import Values
from agent_seer.world.layout import FieldRules, Layout, Reader

#: The result of a tool that says nothing of it, and has had none assumed.
_OPEN = Node({"type": "object", "additionalProperties": True})


class Tool(Protocol):
    """What a world knows of a tool. A profile has it, and so has a stored tool."""

    @property
    def name(self) -> str: ...
    @property
    def inputs(self) -> Node: ...
    @property
    def outputs(self) -> Node | None: ...
    @property
    def fake(self) -> Fake | None: ...
    def behaviour_of(self, arguments: Mapping[str, Json]) -> Behaviour: ...
    def result_shape(self, behaviour: Behaviour) -> Node | None: ...


class Materials:
    def __init__(self, values: Values, reader: Reader, rules: Rules) -> None:
        self.values, self.reader = values, reader
        self.field_rules = FieldRules(rules.section("fields"))
        self._layouts: dict[tuple[int, Node | None], tuple[Behaviour, Layout]] = {}

    def layout(self, tool: Tool, behaviour: Behaviour) -> Layout:
        # The behaviour is kept beside its layout, so that its id can't pass to another.
        shape = tool.result_shape(behaviour)
        if (key := (id(behaviour), shape)) not in self._layouts:
            node = shape if shape and (shape.type or shape.branches) else _OPEN
            self._layouts[key] = (behaviour, Layout(behaviour, node, self.reader, self.field_rules))
        return self._layouts[key][1]
