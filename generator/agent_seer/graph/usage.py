"""A tool in one of its modes, or as a whole: the thing that has a behaviour."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from agent_seer.jsondata import child, parts
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.routes import steps
from agent_seer.model.tool import Mode, Tool
from agent_seer.schema import Node

_DEEPEST_PARAMETER = 4
_SCALARS = ("string", "integer", "number", None)


class Field(NamedTuple):
    """A place in the arguments or the result that holds a string or a number."""

    at: str
    name: str
    node: Node
    description: str
    #: The name of the object or array of objects that it is in, if any.
    holder: str = ""

    @property
    def is_header(self) -> bool:
        return self.name.lower().startswith("x-")

    @property
    def is_item(self) -> bool:
        return self.at.endswith("/*")


@dataclass(frozen=True, eq=False)
class Usage:
    tool: Tool
    mode: Mode | None = None

    @property
    def mode_name(self) -> str | None:
        return self.mode.value if self.mode else None

    @property
    def full_name(self) -> str:
        name = self.tool.chosen_name
        return f"{name} {self.mode.value}" if self.mode else name

    @property
    def behaviour(self) -> Behaviour:
        return (self.mode or self.tool).behaviour

    @property
    def description(self) -> str:
        return self.mode.description if self.mode else self.tool.description

    @property
    def method(self) -> str:
        return self.tool.operation.partition(" ")[0]

    @property
    def is_probe(self) -> bool:
        """Does the operation only ask about a URL, and give no record?"""
        return self.method in ("OPTIONS", "HEAD", "TRACE")

    @cached_property
    def segments(self) -> tuple[str, ...]:
        """The steps of an operation's URL path. A parameter keeps its braces."""
        return steps(self.tool.operation)

    @cached_property
    def parameters(self) -> dict[str, Node]:
        """The top-level parameters that a call may have, apart from the one that picks the mode."""
        tool = self.tool
        return {
            name: node
            for name, node in tool.inputs.properties.items()
            if name != tool.switch
            and name not in tool.left_out
            and (self.mode is None or name in self.mode.allowed)
        }

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return tuple(
            field
            for name, node in self.parameters.items()
            for field in _scalars(Field(child("", name), name, node, node.description))
        )

    @cached_property
    def needs(self) -> dict[str, str]:
        """The entity of each required identifier that is no scope, once the tool is described."""
        behaviour = self.behaviour
        return {
            at: identity.entity
            for at, identity in behaviour.identifiers.items()
            if at not in behaviour.scope and self.requires(at)
        }

    @cached_property
    def needed(self) -> frozenset[str]:
        return frozenset(self.needs.values())

    def requires(self, pointer: str) -> bool:
        """Must a call have the top-level parameter that the pointer is in, or its like?"""
        name = parts(pointer)[0]
        return (
            name in self.tool.inputs.required
            or bool(self.mode and name in self.mode.required)
            or name in self.behaviour.targets
        )

    def always_gives(self, pointer: str) -> bool:
        """Is the place also needed within each object on the way to it?"""
        at, habits = "", self.behaviour.habits
        for key in parts(pointer):
            holder = self.tool.inputs.at(at) if at and key != "*" else None
            needed = (it for it in habits if it.at == at and it.kind == "target")
            is_optional = holder and key not in shape(holder).required
            if is_optional and not any(key in it.names for it in needed):
                return False
            at = child(at, key)
        return self.requires(pointer)

    def position(self, field: Field) -> int | None:
        """Where in the URL path a parameter stands, if it does."""
        slot = f"{{{field.at[1:]}}}"
        return next((i for i, segment in enumerate(self.segments) if slot in segment), None)


def usages(tool: Tool) -> list[Usage]:
    """The ways to call a tool: each of its modes, or else the tool itself."""
    return [Usage(tool, mode) for mode in tool.modes] or [Usage(tool)]


def shape(node: Node) -> Node:
    """A union's first shape, which is the one that values are built from."""
    return node.branches[0] if node.branches and not node.properties else node


def is_scalar(node: Node) -> bool:
    return node.type in _SCALARS and not node.choices


def _scalars(field: Field) -> Iterator[Field]:
    node = shape(field.node)
    if field.at.count("/") > _DEEPEST_PARAMETER:
        return
    if node.type == "array":
        said = field.description or node.items.description
        yield from _scalars(field._replace(at=f"{field.at}/*", node=node.items, description=said))
    elif node.properties:
        for name, inner in node.properties.items():
            yield from _scalars(
                Field(child(field.at, name), name, inner, inner.description, field.name)
            )
    elif is_scalar(node):
        yield field._replace(node=node)
