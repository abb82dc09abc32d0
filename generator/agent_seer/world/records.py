"""The store: the records that exist in one scenario, and how they point to each other."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from agent_seer.jsondata import Json, JsonObject, listed
from agent_seer.model.behaviour import Identity

#: Fields that every sort of record has under these names.
STATUS, CREATED, UPDATED = "status", "created_at", "updated_at"
#: No result shows a field that starts with `$`. These say how many records stand before it in its
#: list, though they aren't kept; whether it is in the user's own collections; and that it is only
#: there to be pointed to.
AFTER, MINE, ASIDE = "$after", "$mine", "$aside"
#: The attributes by which one record points to another.
KEYS = ("id", "number", "name", "key", "code", "sha", "slug", "uri", "arn", "symbol", "path")
_NAMING = frozenset((*KEYS, "username", "login", "email", "tagname", "filename"))


@lru_cache(maxsize=16384)
def plain(name: str) -> str:
    """A field's name without its spelling: `createdAt` and `created_at` are one field."""
    return name.replace("_", "").replace("-", "").replace(" ", "").lower()


@dataclass(eq=False)
class Record:
    """Fields are filled in when a call first needs them, and then keep their values."""

    entity: str
    #: What its fields are drawn from.
    key: str
    is_new: bool = False
    #: It holds how things stand, as the weather does, and nobody made it.
    is_fact: bool = False
    deleted: bool = False
    #: By plain name.
    fields: JsonObject = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    #: The plain names of those that a call has set.
    written: set[str] = field(default_factory=set)
    #: The fields as they were at the start.
    original: JsonObject = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return plain(name) in self.fields

    def get(self, name: str) -> Json:
        return self.fields.get(plain(name))

    def write(self, name: str, value: Json) -> None:
        self.written.add(plain(name))
        self._put(name, value)

    def _put(self, name: str, value: Json) -> None:
        key = plain(name)
        self.fields[key] = value
        self.names.setdefault(key, name)

    def note(self, name: str, value: Json) -> None:
        """Record something that has been true all along, unless the field is known."""
        if plain(name) not in self.fields:
            self._put(name, value)
            self.original[name] = value

    def items(self) -> Iterator[tuple[str, Json]]:
        named = ((self.names.get(key, key), value) for key, value in self.fields.items())
        return ((name, value) for name, value in named if not name.startswith("$"))

    def link(self, stem: str, other: "Record") -> str:
        """The field, such as `issue_number` for the stem "issue", that could name the other."""
        stem = plain(stem)
        names = (stem + name for name in (*other.fields, ""))
        return next((it for it in names if it in self.fields), "")

    def points_to(self, stem: str, other: "Record") -> bool | None:
        """None where it has no field that would say."""
        if not (name := self.link(stem, other)):
            return None
        return any(other.is_named(it) for it in listed(self.fields[name]))

    def is_named(self, value: Json) -> bool:
        """By its first field, or by one that names any record."""
        name, fields = _as_name(value), enumerate(self.fields.items())
        own = (
            it for n, (key, it) in fields if key in _NAMING or (not n and not key.endswith(KEYS))
        )
        return any(_as_name(it) == name for it in own if type(it) in (str, int))


def belongs(record: Record, stem: str, holder: Record) -> bool | None:
    """Either of the two may say so."""
    said = record.points_to(stem, holder)
    return holder.points_to(record.entity, record) if said is None else said


def same(first: Json, second: Json) -> bool:
    """Do two values name one thing? An id may be a number in one tool and text in another."""
    return _as_name(first) == _as_name(second)


def _as_name(value: Json) -> str:
    return str(value).removesuffix(".0").casefold()


class Records:
    def __init__(self, key: str) -> None:
        self._key = key
        self._by_entity: dict[str, list[Record]] = {}

    def __iter__(self) -> Iterator[Record]:
        return (record for group in self._by_entity.values() for record in group)

    def load(
        self,
        state: Mapping[str, list[JsonObject]],
        usual: Callable[[str, str, Collection[str]], str],
    ) -> None:
        """`usual` gives a field's name in a record, as a set may have been written with another."""
        for entity, records in state.items():
            for fields in records:
                names = {it: it if "$" in it else usual(it, entity, fields) for it in fields}
                self.add(
                    entity, {it if own in fields else own: fields[it] for it, own in names.items()}
                )

    def add(self, entity: str, fields: JsonObject, *, new: bool = False) -> Record:
        """A record that was there from the start, unless it is `new`."""
        record = Record(entity, f"{self._key}/{entity}/{len(self.of(entity))}", is_new=new)
        for name, value in fields.items():
            record.note(name, value)
        self._by_entity.setdefault(entity, []).append(record)
        return record

    def put_last(self, late: list[Record]) -> None:
        """Those that stood before them in their list have been made up by now."""
        for record in late:
            del record.fields[AFTER]
            self._by_entity[record.entity].remove(record)
            self._by_entity[record.entity].append(record)

    def of(self, entity: str) -> list[Record]:
        """Deleted ones too."""
        return self._by_entity.get(entity, [])

    def named(self, identity: Identity, value: Json) -> Record | None:
        """The latest record of that name, so that one made again hides one that was deleted."""
        attribute, name = plain(identity.attribute), _as_name(value)
        for record in reversed(self.of(identity.entity)):
            if attribute in record.fields and _as_name(record.fields[attribute]) == name:
                return record
        return None

    def ensure(self, identity: Identity, value: Json) -> Record:
        alike = (it for it in self.of(identity.entity) if identity.attribute not in it)
        record = self.named(identity, value) or next(
            (it for it in alike if it.is_named(value)), None
        )
        record = record or self.add(identity.entity, {})
        record.note(identity.attribute, value)
        return record

    def known_by(self, identity: Identity, value: Json) -> Record | None:
        """Tools may know one record by different words, and any value shown may be an id."""
        named = (it for it in (*self.of(identity.entity), *self) if it.is_named(value))
        if record := self.named(identity, value) or next(named, None):
            return record
        held = (one for it in self for _, field in it.items() for one in listed(field))
        return self.ensure(identity, value) if any(same(it, value) for it in held) else None

    def at_start(self) -> dict[str, list[JsonObject]]:
        state = {
            entity: [it.original for it in records if it.original and not it.is_new]
            for entity, records in sorted(self._by_entity.items())
        }
        return {entity: records for entity, records in state.items() if records}
