"""What a user says, as a tree. Each leaf points at the argument that it states."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from agent_seer.jsondata import Json
from agent_seer.model.profile import Parameter, Piece
from agent_seer.scenarios.skeleton import Step, Taken


class Argument(NamedTuple):
    """One place in one call."""

    call: int
    at: str
    parameter: Parameter
    value: Json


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
    """A piece of the phrase, with what fills its hole or its template's variables."""

    piece: Piece
    values: Mapping[str, Value]


class Clause(NamedTuple):
    """The request for one call."""

    call: int
    step: Step
    verb: str
    parts: tuple[Part, ...]
    modifiers: tuple[Modifier, ...]
    #: Keys under `words` in phrases.yaml, for sentences that follow it.
    remarks: tuple[str, ...] = ()


class Request(NamedTuple):
    clauses: tuple[Clause, ...]
    #: What the agent is shown in `env`.
    held: tuple[Argument, ...]
    #: What the user gives only when asked.
    withheld: Value | None


def first_of(value: Value) -> Value:
    """A list is spoken of as its items are."""
    return value.items[0] if isinstance(value, Items) else value
