"""What a user says, as a tree. Each leaf points at the argument that it states."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from agent_seer.jsondata import Json
from agent_seer.model.profile import Parameter, Piece
from agent_seer.model.scenario import Doubt
from agent_seer.scenarios.skeleton import Step, Taken

#: A call, and a pointer into its arguments.
Key: TypeAlias = tuple[int, str]


class Argument(NamedTuple):
    """One place in one call."""

    call: int
    at: str
    parameter: Parameter
    value: Json

    @property
    def key(self) -> Key:
        return self.call, self.at


class Literal(NamedTuple):
    argument: Argument
    is_choice: bool = False


class Reference(NamedTuple):
    """Words that point to a value in an earlier result."""

    argument: Argument
    taken: Taken
    producer: Step


class Items(NamedTuple):
    argument: Argument
    items: tuple[Value, ...]


class Fields(NamedTuple):
    argument: Argument
    #: Each after its label.
    fields: tuple[tuple[str, Value], ...]


Value: TypeAlias = Literal | Reference | Items | Fields


class Modifier(NamedTuple):
    #: The keys under `arguments` in phrases.yaml that may say it, best first.
    roles: tuple[str, ...]
    value: Value


class Part(NamedTuple):
    """A piece of the phrase, with what fills its hole."""

    piece: Piece
    value: Value | None = None


class Clause(NamedTuple):
    """The request for one call."""

    call: int
    step: Step
    verb: str
    parts: tuple[Part, ...]
    modifiers: tuple[Modifier, ...]
    #: Keys under `words` in phrases.yaml, for sentences that follow it.
    remarks: tuple[str, ...] = ()
    #: Where a rule's phrase is its one part, the words there that state each value.
    spans: Mapping[Key, str] = {}
    is_built_in: bool = False


class Request(NamedTuple):
    clauses: tuple[Clause, ...]
    #: What the agent is shown in `env`.
    held: tuple[Argument, ...]
    #: What the user gives only when asked.
    withheld: Value | None
    #: What the user adds for a call that only a policy asks for, each with that call.
    asides: tuple[tuple[Step, Value], ...]
    #: Those of the built-in phrases that it has come to use.
    doubts: tuple[Doubt, ...]


def first_item(value: Value) -> Value:
    """A list is spoken of as its items are."""
    return value.items[0] if isinstance(value, Items) else value


def leaves_of(value: Value) -> Iterator[Literal | Reference]:
    if isinstance(value, Literal | Reference):
        yield value
    else:
        inner = value.items if isinstance(value, Items) else (it for _, it in value.fields)
        yield from (leaf for it in inner for leaf in leaves_of(it))


def changed(value: Value, leaves: Mapping[Key, Value | None]) -> Value | None:
    """With these leaves in place of its own. None takes one away, and what is left empty."""
    if isinstance(value, Items):
        items = tuple(filter(None, (changed(it, leaves) for it in value.items)))
        return value._replace(items=items) if items else None
    if isinstance(value, Fields):
        fields = tuple((label, new) for label, it in value.fields if (new := changed(it, leaves)))
        return value._replace(fields=fields) if fields else None
    return leaves.get(value.argument.key, value)
