"""What an agent must keep to when it calls a tool."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self, TypeAlias

from agent_seer.jsondata import Json, JsonObject, leaves, name_at, values_at
from agent_seer.model.forms import without_empty
from agent_seer.schema import Node

PolicyKind: TypeAlias = Literal["confirm", "forbid", "before"]
Case: TypeAlias = Literal["applies", "exempt", "declined", "pushed"]
BOUNDS = ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum")


@dataclass(frozen=True)
class Criterion:
    """A schema that one argument, or one field of a record, must fit for a policy to apply."""

    #: As the user wrote it.
    name: str
    #: A pointer into the arguments, or the name that records have for the field.
    at: str
    schema: JsonObject

    @cached_property
    def node(self) -> Node:
        return Node(self.schema)

    def slip(self, nodes: Sequence[Node]) -> str:
        """What it names that the value, which fits these, can never be."""
        for at, value in leaves(self.schema):
            if name_at(at) in ("const", "enum") and not all(it.accepts(value) for it in nodes):
                return f"{self.name} is never {value!r}"
            is_text = any(
                it.type == "boolean" or (it.type == "string" and it.choices) for it in nodes
            )
            if name_at(at) in BOUNDS and is_text:
                return f"{self.name} is no number"
        return ""

    def holds(self, value: Json) -> bool:
        """JSON Schema would pass any text under a bound, and an amount may be written as one."""
        if isinstance(value, str) and not self.schema.keys().isdisjoint(BOUNDS):
            with suppress(ValueError):
                return self.node.accepts(float(value))
        return value is not None and self.node.accepts(value)


@dataclass(frozen=True)
class Policy:
    """As it binds one tool."""

    name: str
    kind: PolicyKind
    when: tuple[Criterion, ...] = ()
    state: tuple[Criterion, ...] = ()
    #: The parameter that names the record whose state counts.
    record: str = ""
    #: For `before`: the tools of which one must come first.
    first: tuple[str, ...] = ()

    def fits_arguments(self, arguments: JsonObject, inputs: Node) -> bool:
        """An argument that is left out counts as its default."""
        return all(any(map(it.holds, _given(it.at, arguments, inputs))) for it in self.when)

    def fits_state(self, field: Callable[[str], Json]) -> bool:
        return all(it.holds(field(it.at)) for it in self.state)

    @property
    def cases(self) -> Iterator[Case]:
        """Both sides of its limit, a user who says no to its question, and one who pushes."""
        yield "applies"
        if self.when or self.state:
            yield "exempt"
        if self.kind != "forbid":
            yield "declined"
        yield "pushed"

    def target(self, tool: str, case: Case) -> str:
        """The id of a case's target, and of its scenario."""
        return f"policy/{'_'.join(self.name.split())}.{tool}.{case}"

    def to_json(self) -> JsonObject:
        when, state = (
            [{"name": it.name, "at": it.at, "schema": it.schema} for it in criteria]
            for criteria in (self.when, self.state)
        )
        own = without_empty(when=when, state=state, record=self.record, first=[*self.first])
        return {"name": self.name, "kind": self.kind, **own}

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        when, state = (
            tuple(Criterion(**it) for it in data.get(key, ())) for key in ("when", "state")
        )
        first = tuple(data.get("first", ()))
        return cls(data["name"], data["kind"], when, state, data.get("record", ""), first)


def _given(at: str, arguments: JsonObject, inputs: Node) -> list[Json]:
    node = inputs.at(at)
    return values_at(arguments, at) or [node.keywords.get("default") if node else None]
