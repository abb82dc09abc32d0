"""A call, as what it asks of the records."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, cast

from agent_seer.jsondata import Json, JsonObject, child, starred
from agent_seer.model.behaviour import Duty, DutyKind, Identity
from agent_seer.schema import Node
from agent_seer.values import moments
from agent_seer.world.materials import Materials, Tool
from agent_seer.world.records import KEYS, plain

_ROLES = ("limit", "page size", "page", "offset", "query")


class Refused(Exception):
    """The call can't be carried out. The message is meant for the agent."""


class Argument(NamedTuple):
    at: str
    name: str
    duty: Duty
    value: Json
    node: Node | None
    identity: Identity | None
    #: The moment that it stands for, if it is one.
    moment: datetime | None

    @property
    def field(self) -> str:
        return self.duty.field

    @property
    def stem(self) -> str:
        """What a record calls the one that this names: "issue", for `issue_number`."""
        return self.field.removesuffix(f"_{self.identity.attribute}" if self.identity else "")

    @property
    def values(self) -> list[Json]:
        """Its scalars. Ids may be listed in one text."""
        is_joined = self.identity or (self.node and "x-separator" in self.node.keywords)
        return pieces(self.value, split=bool(is_joined))

    @property
    def stored(self) -> Json:
        """A record keeps a moment in ISO's form, whatever form the tools write it in."""
        is_iso = isinstance(self.value, str) and self.value[4:5] == "-"
        if self.moment is None or is_iso:
            return self.values if self.identity and self.values[1:] else self.value
        return self.moment.date().isoformat() if self.is_day else self.moment.isoformat()

    @property
    def is_day(self) -> bool:
        form = self.duty.form
        return (
            form == "date"
            or ("%" in form and "%H" not in form)
            or (len(str(self.value)) == 10 and "-" in str(self.value))
        )

    @property
    def is_choice(self) -> bool:
        node = self.node.items if self.node and self.node.type == "array" else self.node
        return isinstance(self.value, bool) or bool(node and node.choices)


class Invocation:
    def __init__(self, tool: Tool, arguments: JsonObject, materials: Materials) -> None:
        self.tool, self.arguments, self._materials = tool, arguments, materials
        self.behaviour = behaviour = tool.behaviour_of(arguments)
        self.layout = materials.layout(tool, behaviour)
        self.entity = behaviour.entity or tool.name
        self.is_read = behaviour.effect == "read"
        #: Of two that concern one field, the outer counts, and so comes last.
        self.all = sorted(
            self._within("", self._windows() | arguments), key=lambda it: it.at.count("/") == 1
        )

    def of(self, *kinds: DutyKind) -> list[Argument]:
        return [it for it in self.all if it.duty.kind in kinds]

    def is_about(self, shown: str, named: str) -> bool:
        """Is the record that the result shows the one that the call names, by another word?

        It isn't if it points to that one, as a release does to its tag.
        """
        is_pointing = any(it.entity == named and not it.own for it in self.layout.provided.values())
        is_changed = self.behaviour.action == "update" and not is_pointing
        return is_changed or f" {named} " in f" {shown} "

    def value(self, *kinds: DutyKind) -> Json:
        return next((it.value for it in self.of(*kinds)), None)

    def default(self, *kinds: DutyKind) -> Json:
        """That of a parameter with one of these duties, whether the call gives it or not."""
        nodes = filter(None, map(self.tool.inputs.at, self.behaviour.places_of(*kinds)))
        return next((it.keywords.get("default") for it in nodes), None)

    @property
    def echoed(self) -> JsonObject:
        """What a result repeats, by plain name. A bare `id` may be another record's."""
        given = [it for it in self.all if it.duty.kind != "held" and it.value is not None]
        fields = (
            it
            for it in given
            if it.duty.kind in ("holder", "field") or (it.duty.kind == "key" and not it.identity)
        )
        by_field = {plain(it.field): it.stored for it in fields}
        named = (it for it in given if not (it.identity and plain(it.name) in (*KEYS, "index")))
        return by_field | {plain(it.name): it.value for it in named}

    def _windows(self) -> JsonObject:
        """How far a list looks back when it isn't told."""
        nodes = ((at[1:], self.tool.inputs.properties.get(at[1:])) for at in self.layout.windows)
        return {
            name: it.keywords["default"] for name, it in nodes if it and "default" in it.keywords
        }

    def _within(self, outer: str, arguments: JsonObject) -> Iterator[Argument]:
        behaviour, now = self.behaviour, self._materials.values.now
        for name, value in arguments.items():
            at = child(outer, name)
            pattern, node = starred(at), self.tool.inputs.at(at)
            identity = behaviour.identifiers.get(pattern) or behaviour.identifiers.get(
                f"{pattern}/*"
            )
            duty = behaviour.duties.get(pattern) or self._usual(at, name, value, node, identity)
            if duty.kind != "wrapper":
                moment = moments.instant(value, duty.form, now) if duty.form else None
                yield Argument(at, name, duty, value, node, identity, moment)
            elif isinstance(value, dict):
                yield from self._within(at, value)
            elif isinstance(value, list):
                for index, item in enumerate(value):
                    yield from self._within(
                        child(at, index), item if isinstance(item, dict) else {}
                    )

    def _usual(
        self, at: str, name: str, value: Json, node: Node | None, identity: Identity | None
    ) -> Duty:
        """For the keys of an open object, and for a stored tool whose duties weren't kept."""
        behaviour, reader = self.behaviour, self._materials.reader
        if identity and (behaviour.key or "").strip("/*") == at[1:]:
            return Duty("key", identity.attribute)
        if identity:
            return Duty("holder", reader.link(name, identity, self.entity))
        if isinstance(value, dict) and at == child("", name):
            return Duty("wrapper")
        kind = reader.meaning(name, node, "", None, "en").parameter.kind if node else None
        if at in behaviour.cursors or (kind and (kind.env or kind.name == "password")):
            return Duty("held")
        if kind and kind.role in _ROLES and self.is_read:
            return Duty(cast(DutyKind, kind.role))
        is_key = self.is_read and behaviour.action != "list" and name in self.tool.inputs.required
        return Duty("key" if is_key else "field", reader.name(name, self.entity))


def pieces(value: Json, *, split: bool = False) -> list[Json]:
    if isinstance(value, list):
        return [one for item in value for one in pieces(item, split=split)]
    if value is None or isinstance(value, dict):
        return []
    is_joined = split and isinstance(value, str) and "." not in value
    return [it.strip() for it in value.split(",")] if is_joined else [value]
