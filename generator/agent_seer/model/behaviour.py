"""What a call does, as far as its specification tells."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias

from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import without_empty
from agent_seer.schema import Node
from agent_seer.schema.shared import shared_node

Effect: TypeAlias = Literal["read", "write", "destructive"]
Action: TypeAlias = Literal[
    "list",  # many records, perhaps filtered or searched
    "get",  # one record, or a fact about one
    "compute",  # an answer that comes from the arguments alone
    "create",
    "update",  # sets fields of a record: a call with no new value does nothing
    "delete",  # the record is gone afterwards
    "add",  # puts a record that exists into a collection or relation
    "remove",  # takes it out again; the record stays
    "login",
    "logout",
    "act",  # any other write: close, merge, send, click
]


class Identity(NamedTuple):
    """What a value names: a record of an entity, by one of its attributes."""

    entity: str
    attribute: str


class Provided(NamedTuple):
    """A field of a result that names a record.

    `own` says that the object around the field is that record, as with a pet's `id`, and
    not a record that points to it, as with an order's `petId`.
    """

    at: str
    entity: str
    attribute: str
    own: bool


class Habit(NamedTuple):
    """What requests keep to in one object of the arguments, though the schema allows otherwise."""

    kind: Literal[
        "target",  # one of the names says which record is meant
        "content",  # one of them says what to write or look for
        "apart",  # at most one is given
        "twin",  # the same, and the second is a list of what the first holds one of
        "with",  # the first is given only with the second
        "once",  # it is tried once, and not combined with others
        "minor",  # each of its values is tried alone, since few would ask for it
        "on",  # a flag's true is tried once, since it is its default
        "off",  # the same for its false
        "opt_in",  # a flag is only ever turned on
        "idle",  # no one asks for the first to have any of the others as its value
        "mask",  # the first lists those of the others that are given
        "same",  # the first has the value of the second, which is a parameter
        "free",  # an agent may give it unasked, with any value
        "many",  # the list holds more than one item
        "never",
    ]
    names: tuple[str, ...]
    why: str
    at: str = ""


@dataclass(frozen=True)
class Behaviour:
    """Pointers use `*` for any index. Entities are singular words in lower case."""

    effect: Effect = "write"
    action: Action | None = None
    entity: str | None = None
    #: The pointer of the parameter, or else the result field, that names the call's record.
    key: str | None = None
    #: The parameters that name records which must exist already.
    identifiers: Mapping[str, Identity] = field(default_factory=dict)
    #: The parameters that say where the work happens, and stay the same along a path.
    scope: tuple[str, ...] = ()
    #: Each pagination cursor, and the result field that holds its next value ("" if none does).
    cursors: Mapping[str, str] = field(default_factory=dict)
    provides: tuple[Provided, ...] = ()
    assumed_returns: JsonObject | None = None
    evidence: str = ""
    habits: tuple[Habit, ...] = ()

    @cached_property
    def assumed_outputs(self) -> Node | None:
        return None if self.assumed_returns is None else shared_node(self.assumed_returns)

    @cached_property
    def targets(self) -> frozenset[str]:
        """The parameters that say which record or place is meant, beyond the required ids."""
        habits = (it for it in self.habits if it.kind == "target" and not it.at)
        return frozenset(name for habit in habits for name in habit.names)

    def to_json(self) -> JsonObject:
        return without_empty(
            effect=self.effect,
            action=self.action,
            entity=self.entity,
            key=self.key,
            evidence=self.evidence,
            identifiers={at: named._asdict() for at, named in self.identifiers.items()},
            scope=list(self.scope),
            cursors=dict(self.cursors),
            provides=[provided._asdict() for provided in self.provides],
            assumed_returns=self.assumed_returns,
            habits=[{**habit._asdict(), "names": list(habit.names)} for habit in self.habits],
        )

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(
            effect=data["effect"],
            action=data.get("action"),
            entity=data.get("entity"),
            key=data.get("key"),
            identifiers={at: Identity(**it) for at, it in data.get("identifiers", {}).items()},
            scope=tuple(data.get("scope", ())),
            cursors=data.get("cursors", {}),
            provides=tuple(Provided(**provided) for provided in data.get("provides", ())),
            assumed_returns=data.get("assumed_returns"),
            evidence=data.get("evidence", ""),
            habits=tuple(
                Habit(it["kind"], tuple(it["names"]), it["why"], it["at"])
                for it in data.get("habits", ())
            ),
        )
