"""The records that a call names: those that it is about, and those that hold them."""

from collections.abc import Iterator
from typing import NamedTuple

from agent_seer.jsondata import Json, values_at
from agent_seer.model.behaviour import Duty, Identity
from agent_seer.world.invocation import Argument, Invocation, Refused, pieces
from agent_seer.world.layout import Reader
from agent_seer.world.records import Record, Records


class Holder(NamedTuple):
    argument: Argument
    record: Record
    value: Json


class Named(NamedTuple):
    subjects: list[Record]
    #: The places where the work happens come first, and those that the call must name last.
    holders: list[Holder]
    #: With those that are only new values.
    every: list[Record]

    def as_holders(self, call: Invocation, entity: str, reader: Reader) -> "Named":
        """For a call that is really about the one record of an entity that its subject has."""
        holders = [
            Holder(
                it._replace(duty=Duty("holder", reader.link(it.name, it.identity, entity))),
                record,
                it.value,
            )
            for it, record in zip(call.of("key"), self.subjects, strict=False)
            if it.identity
        ]
        return Named([], [*self.holders, *holders], self.every)


def _ids(call: Invocation) -> Iterator[tuple[Identity, Json]]:
    for pattern, identity in call.behaviour.identifiers.items():
        for value in pieces(values_at(call.arguments, pattern), split=True):
            yield identity, value


def ensure(call: Invocation, records: Records) -> None:
    """Make the records that a request names exist."""
    for identity, value in _ids(call):
        records.ensure(identity, value)


def named_by(call: Invocation, records: Records) -> Named:
    """Raises for an id that names nothing."""
    found: dict[tuple[str, str], Record] = {}
    for identity, value in _ids(call):
        record = records.known_by(identity, value)
        if record is None or record.deleted:
            raise Refused(f"404: no {identity.entity} {value} was found")
        found[identity.entity, str(value)] = record
    held = [
        Holder(it, found[it.identity.entity, str(value)], value)
        for it in call.all
        if it.identity
        for value in it.values
        if (it.identity.entity, str(value)) in found
    ]
    kinds = ("holder", "field") if call.is_read else ("holder",)
    holders = [it for it in held if it.argument.duty.kind in kinds]
    required, scope = call.tool.inputs.required, call.behaviour.scope
    holders.sort(key=lambda it: (it.argument.at not in scope, it.argument.name in required))
    subjects = [it.record for it in held if it.argument.duty.kind == "key"]
    return Named(subjects, holders, [*found.values()])
