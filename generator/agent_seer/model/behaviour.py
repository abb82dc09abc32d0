"""What a call does, as far as its specification tells."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias

from agent_seer.jsondata import Json, JsonObject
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
#: Keywords of an assumed result: a field's concept; that nothing says the field is there; and
#: that a list is the answer, though the tool lists no records.
KIND, GUESSED, ROWS = "x-kind", "x-guessed", "x-rows"
#: The attribute of a value that names no record, but that one tool finds and another takes.
VALUE = "value"
#: A user's function, which gives the result for the arguments.
Fake: TypeAlias = Callable[[JsonObject], Json]
DutyKind: TypeAlias = Literal[
    "key",  # picks the record that the call is about
    "holder",  # names a record that this one belongs to, or has
    "field",  # a write sets it, and a list is filtered by it
    "min",
    "max",
    "query",
    "sort",
    "direction",
    "limit",
    "page size",
    "page",
    "offset",
    "shown",  # names the fields to show
    "old",  # a text that is replaced
    "new",  # what takes its place
    "wrapper",  # an object, or a list of them, whose keys have duties of their own
    "option",  # bears on no record
    "held",  # the same, and no result repeats it
]


class Duty(NamedTuple):
    """What a parameter does to the records."""

    kind: DutyKind
    #: The record's field that it concerns.
    field: str = ""
    #: How it writes a moment, if it is one.
    form: str = ""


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

    @property
    def identity(self) -> Identity:
        return Identity(self.entity, self.attribute)


class Relation(NamedTuple):
    """What requests keep to in one object of the arguments, though the schema allows otherwise.

    `target` and `content`: one of the names is given, to say which record is meant, or what to
    write or look for. `apart`: at most one is given. `twin`: the same, and the second is a list of
    what the first holds one of. `with`: the first is given only with the others. `idle`: the first
    never has one of the others, which are JSON texts, as its value. `never`: it is left out.
    `free`: an agent may give it unasked, with any value.
    """

    kind: str
    names: tuple[str, ...]
    why: str
    at: str = ""

    @property
    def is_need(self) -> bool:
        return self.kind in ("target", "content")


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
    #: The field of the declared result that holds the assumed one as text.
    text_at: str = ""
    #: The user's own `response`, as the results that a record may have.
    responses: tuple[Json, ...] = ()
    duties: Mapping[str, Duty] = field(default_factory=dict)
    #: The state that its record must be in, and the one that it leaves it in.
    presumes: str | int = ""
    leaves: str | int = ""
    #: It lists only some of its entity's records, such as the user's own.
    is_narrow: bool = False
    evidence: str = ""
    relations: tuple[Relation, ...] = ()

    @cached_property
    def assumed_outputs(self) -> Node | None:
        return None if self.assumed_returns is None else shared_node(self.assumed_returns)

    @cached_property
    def targets(self) -> frozenset[str]:
        """The parameters that say which record or place is meant, beyond the required ids."""
        targets = (it for it in self.relations if it.kind == "target" and not it.at)
        return frozenset(name for it in targets for name in it.names)

    def places_of(self, *kinds: DutyKind) -> list[str]:
        """The parameters with any of these duties, in their own order."""
        if kinds not in self._places:
            self._places[kinds] = [at for at, it in self.duties.items() if it.kind in kinds]
        return self._places[kinds]

    @cached_property
    def _places(self) -> dict[tuple[DutyKind, ...], list[str]]:
        return {}

    @property
    def key_identity(self) -> Identity | None:
        """What the parameter that names its own record holds."""
        return self.identifiers.get(self.key or "")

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
            text_at=self.text_at,
            responses=list(self.responses),
            duties={at: without_empty(**it._asdict()) for at, it in self.duties.items()},
            presumes=self.presumes,
            leaves=self.leaves,
            narrow=self.is_narrow or None,
            habits=[{**it._asdict(), "names": list(it.names)} for it in self.relations],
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
            text_at=data.get("text_at", ""),
            responses=tuple(data.get("responses", ())),
            duties={at: Duty(**it) for at, it in data.get("duties", {}).items()},
            presumes=data.get("presumes", ""),
            leaves=data.get("leaves", ""),
            is_narrow=data.get("narrow", False),
            evidence=data.get("evidence", ""),
            relations=tuple(
                Relation(it["kind"], tuple(it["names"]), it["why"], it["at"])
                for it in data.get("habits", ())
            ),
        )
