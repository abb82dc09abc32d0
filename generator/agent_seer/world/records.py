"""The records that exist in one scenario."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.behaviour import Identity


@dataclass(eq=False)
class Record:
    """Fields are filled in when a result first needs them, and then keep their values."""

    entity: str
    #: What its fields are drawn from.
    key: str
    fields: JsonObject = field(default_factory=dict)
    #: The fields as they were at the start; None for a record that a call made.
    original: JsonObject | None = None
    deleted: bool = False

    def note(self, name: str, value: Json) -> None:
        """Record something that has been true all along."""
        self.fields[name] = value
        if self.original is not None:
            self.original[name] = value


def same(first: Json, second: Json) -> bool:
    """Do two values name one thing? An id may be a number in one tool and text in another."""
    return _as_name(first) == _as_name(second)


def _as_name(value: Json) -> str:
    return str(value).removesuffix(".0").casefold()


class Records:
    def __init__(self, state: Mapping[str, list[JsonObject]], key: str) -> None:
        self._key = key
        self._by_entity: dict[str, list[Record]] = {}
        for entity, records in state.items():
            for fields in records:
                self.add(entity, fields)

    def add(self, entity: str, fields: JsonObject, *, new: bool = False) -> Record:
        """A record that was there from the start, unless it is `new`."""
        key = self.key_at(entity, len(self.of(entity)))
        record = Record(entity, key, dict(fields), None if new else dict(fields))
        self._by_entity.setdefault(entity, []).append(record)
        return record

    def key_at(self, entity: str, index: int) -> str:
        """What the fields of the record at that place are drawn from, or will be."""
        return f"{self._key}/{entity}/{index}"

    def of(self, entity: str) -> list[Record]:
        """Deleted ones too."""
        return self._by_entity.get(entity, [])

    def named(self, identity: Identity, value: Json) -> Record | None:
        """The latest record of that name, so that one made again hides one that was deleted."""
        entity, attribute = identity
        name = _as_name(value)
        for record in reversed(self._by_entity.get(entity, ())):
            if attribute in record.fields and _as_name(record.fields[attribute]) == name:
                return record
        return None

    def ensure(self, identity: Identity, value: Json) -> Record:
        return self.named(identity, value) or self.add(identity.entity, {identity.attribute: value})

    def holder_of(self, value: Json) -> Record | None:
        """Any record that holds the value: two tools may know one thing by different words."""
        records = (record for group in self._by_entity.values() for record in group)
        return next((r for r in records if any(same(v, value) for v in r.fields.values())), None)

    def at_start(self) -> dict[str, list[JsonObject]]:
        state = {
            entity: [record.original for record in records if record.original]
            for entity, records in sorted(self._by_entity.items())
        }
        return {entity: records for entity, records in state.items() if records}
