"""A tool in one of its modes, and the places in its arguments."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from agent_seer.jsondata import child, listed, parts
from agent_seer.model.routes import steps
from agent_seer.model.tool import Mode, Tool
from agent_seer.schema import Node

#: Below the parameters themselves, so many places are read. Values further in are guesses.
_MOST_INNER = 600
_DEEPEST = 8


class Field(NamedTuple):
    """One place in the arguments or in a result. A list's items have its name and description."""

    #: With `*` for each index.
    at: str
    name: str
    node: Node
    description: str
    #: The name of the object around it, and that object.
    holder: str = ""
    owner: Node | None = None
    #: The examples that the list around it shows.
    shown: tuple[object, ...] = ()

    @property
    def is_item(self) -> bool:
        return self.at.endswith("/*")

    @property
    def is_scalar(self) -> bool:
        """Could it hold an id or a name?"""
        node = self.node
        return (
            node.is_untyped or node.type in ("string", "integer", "number")
        ) and not node.choices

    @property
    def top(self) -> str:
        return parts(self.at)[0]


@dataclass(frozen=True, eq=False)
class Usage:
    tool: Tool
    mode: Mode | None = None

    @property
    def mode_name(self) -> str | None:
        return self.mode.value if self.mode else None

    @property
    def method(self) -> str:
        return self.tool.operation.partition(" ")[0]

    @property
    def segments(self) -> tuple[str, ...]:
        return steps(self.tool.operation) if self.tool.operation else ()

    @property
    def description(self) -> str:
        return self.mode.description if self.mode else self.tool.description or self.tool.title

    @cached_property
    def required(self) -> frozenset[str]:
        return frozenset((*self.tool.inputs.required, *(self.mode.required if self.mode else ())))

    @cached_property
    def fields(self) -> list[Field]:
        """Shallow places first. Each shape of a union has its own."""
        found: list[Field] = []
        waiting = deque([Field("", "", self.tool.inputs, "")])
        most = len(self.tool.inputs.properties) * 2 + _MOST_INNER
        while waiting and len(found) < most:
            field = waiting.popleft()
            found += [field] if field.at else []
            waiting += (
                it
                for it in below(field)
                if it.at.count("/") <= _DEEPEST
                and (not (self.mode and it.at) or it.top in self.mode.allowed)
            )
        return found

    @cached_property
    def parameters(self) -> dict[str, Field]:
        """By name, each in its first shape."""
        found: dict[str, Field] = {}
        for field in self.fields:
            if field.at.count("/") == 1:
                found.setdefault(field.name, field)
        return found

    def position(self, field: Field) -> int:
        """The parameter's place in the URL's path, or 0."""
        step = f"{{{field.name}}}"
        is_there = step in self.segments and field.at.count("/") == 1
        return self.segments.index(step) if is_there else 0


def below(field: Field) -> list[Field]:
    node = field.node
    if node.branches and not node.choices:
        return [
            field._replace(node=it, description=field.description or it.description)
            for it in node.branches
        ]
    if node.type == "array":
        said = f"{field.description}\n{node.items.description}".strip()
        shown = tuple(item for it in node.keywords.get("examples", ()) for item in listed(it))
        return [field._replace(at=f"{field.at}/*", node=node.items, description=said, shown=shown)]
    return [
        Field(child(field.at, name), name, inner, inner.description, field.name, node)
        for name, inner in node.properties.items()
    ]


def shape(node: Node) -> Node:
    """A union's first shape, which is the one that results are built from."""
    return node.branches[0] if node.branches and not node.properties else node
