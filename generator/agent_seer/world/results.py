"""Builds one result from an output schema and the records that it shows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from agent_seer.arguments.slots import Slot
from agent_seer.arguments.solver import Solved, solve
from agent_seer.arguments.values import Values
from agent_seer.jsondata import Json, JsonObject, child, name_at, starred
from agent_seer.model.behaviour import Identity
from agent_seer.schema import Node
from agent_seer.world.layout import Layout, Vocabulary, above, plain
from agent_seer.world.records import Record, Records

_DEEPEST = 10


@dataclass(frozen=True)
class Staging:
    """What a scenario needs a result to hold. Pointers have real indexes."""

    #: Values that must stand at these places.
    facts: Mapping[str, Json] = field(default_factory=dict)
    #: Fields that must be there, whatever they hold.
    shown: tuple[str, ...] = ()
    #: For a field that a later call takes, that parameter's slot, so that the value suits it.
    takers: Mapping[str, Slot] = field(default_factory=dict)
    #: How many records a list shows.
    rows: int = 2


@dataclass
class Composer:
    values: Values
    vocabulary: Vocabulary
    records: Records
    layout: Layout
    language: str
    staging: Staging
    #: The call's arguments by plain name, for a result that repeats them.
    given: JsonObject
    #: The record that the call is about, and the others that it names.
    subject: Record
    named: list[Record]
    #: The records of an entity that a list should show.
    listed: Callable[[str], list[Record]]

    def __post_init__(self) -> None:
        self._staged = above([*self.staging.facts, *self.staging.shown])
        self._seen = {self.subject, *self.named}

    def compose(self, node: Node, at: str, record: Record, bound: bool = False) -> Json:
        """The value at a place. `bound` says that a list has chosen the record for it."""
        if at in self.staging.facts:
            return self.staging.facts[at]
        if at.count("/") > _DEEPEST:
            return _solved(node)
        pattern = starred(at)
        name = self.layout.detail_name(pattern)
        if not name or pattern in self._staged or name in record.fields or name in self.given:
            return self._by_type(node, at, record, bound)
        key = (node, pattern, self.language)
        if key not in self.layout.details:
            self.layout.details[key] = self._detail(
                node, pattern, self.layout.entity_around(pattern)
            )
        return self.layout.details[key]

    def _by_type(self, node: Node, at: str, record: Record, bound: bool) -> Json:
        if node.branches:
            return self._union(node, at, record, bound)
        if node.type == "array":
            return self._array(node, at, record)
        if node.type == "object":
            return self._object(node, at, record if bound else self._record_at(at, record))
        return self._scalar(node, at, record)

    def _union(self, node: Node, at: str, record: Record, bound: bool) -> Json:
        pattern = starred(at)
        wanted = [p[len(pattern) :] for p in self._staged if p.startswith(pattern + "/")]
        for branch in sorted(node.branches, key=lambda b: not all(b.at(p) for p in wanted)):
            value = self._by_type(branch, at, record, bound)
            if node.accepts(value):
                return value
        return _solved(node)

    def _record_at(self, at: str, outer: Record) -> Record:
        """The record that an object stands for: the subject, or one that `outer` points to."""
        pattern = starred(at)
        entity = self.layout.entities.get(pattern)
        if entity is None or (
            outer is self.subject and entity == outer.entity and at.count("/") < 2
        ):
            return outer
        return self._neighbour(entity, pattern)

    def _neighbour(self, entity: str, pattern: str) -> Record:
        """A record that the call names, or else the next that this result hasn't shown.

        So whichever tool an agent looks through, it meets the records of the reference route.
        """
        named = (r for r in self.named if r.entity == entity and r is not self.subject)
        if pattern not in self._staged and (record := next(named, None)):
            return record
        unseen = (r for r in self.records.of(entity) if r not in self._seen and not r.deleted)
        record = next(unseen, None) or self.records.add(entity, {})
        self._seen.add(record)
        return record

    def _array(self, node: Node, at: str, outer: Record) -> list[Json]:
        pattern = starred(at) + "/*"
        least = int(node.keywords.get("minItems", 0))
        given = self.given.get(plain(name_at(at)), outer.fields.get(plain(name_at(at))))
        if pattern not in self._staged and isinstance(given, list) and node.accepts(given):
            return given
        provided = self.layout.provided.get(pattern)
        entity = provided.entity if provided else self._entity_under(pattern)
        if pattern.count("*") == 1 and entity:
            rows = self.listed(entity)
            self._seen.update(rows)
        elif entity and (pattern in self._staged or pattern in self.layout.linked):
            rows = [self._neighbour(entity, pattern)]
        elif pattern in self._staged or least or at.count("/") < 2:
            rows = [Record(entity or outer.entity, f"{outer.key}{pattern}/{n}") for n in (0, 1)]
            rows = rows[: 1 if "*" in starred(at) else 2]
        else:
            return []
        rows += [
            Record(outer.entity, f"{outer.key}{at}/{n}") for n in range(len(rows), min(least, 99))
        ]
        rows = rows[: int(node.keywords.get("maxItems", len(rows)))]
        items = [
            self.compose(
                node.items, f"{at}/{n}", row, self.layout.entities.get(pattern) == row.entity
            )
            for n, row in enumerate(rows)
        ]
        return [item for n, item in enumerate(items) if n < least or item not in items[:n]]

    def _entity_under(self, pattern: str) -> str:
        """The entity of a list's items, which may each wrap their record."""
        inside = (e for at, e in self.layout.entities.items() if at.startswith(pattern + "/"))
        return self.layout.entities.get(pattern) or ("item" if next(inside, "") else "")

    def _object(self, node: Node, at: str, record: Record) -> JsonObject:
        pattern = starred(at)
        shown = self.layout.shown(node, pattern)
        fields, staged = record.fields, self._staged
        extra = [
            name
            for name, word, place, inner in self.layout.unshown(node, pattern)
            if place in staged or (word in fields and inner.accepts(fields[word]))
        ]
        value = {
            name: self.compose(node.properties.get(name, node.additional), child(at, name), record)
            for name in shown + extra
        }
        for name, item in value.items() if self.staging.facts else ():
            if child(at, name) in self.staging.facts:
                record.note(self._field_name(child(pattern, name)), item)
        if not value and not at and node.additional.type:
            return {"total": self.compose(node.additional, "/total", record)}
        return value

    def _field_name(self, pattern: str) -> str:
        provided = self.layout.provided.get(pattern)
        own = provided and (provided.own or pattern.endswith("*"))
        return provided.attribute if provided and own else plain(name_at(pattern))

    def _scalar(self, node: Node, at: str, record: Record) -> Json:
        pattern = starred(at)
        if pattern in self.layout.cursors and pattern not in self._staged and node.nullable:
            return None
        name = self._field_name(pattern)
        staged = pattern in self.staging.takers
        known = [record.fields[name]] if name in record.fields else []
        if not known and not staged and name in self.given and record is self.subject:
            known = [self.given[name]]
        for value in known:
            if (fitted := fit(value, node)) is not None:
                return fitted
        provided = self.layout.provided.get(pattern)
        if provided and not provided.own and not pattern.endswith("*"):
            holder, field = self._neighbour(provided.entity, pattern), provided.attribute
        else:
            holder, field = record, name
        value = fit(holder.fields[field], node) if field in holder.fields else None
        if value is None:
            value = self._drawn(node, pattern, field, holder)
        for noted, key in ((holder, field), (record, name)):
            if key not in noted.fields:
                noted.note(key, value)
        if provided:
            self.records.ensure(Identity(provided.entity, provided.attribute), value)
        return value

    def _drawn(self, node: Node, pattern: str, name: str, record: Record) -> Json:
        if node.type == "boolean" and not node.choices:
            return name.endswith(self.vocabulary.succeeded)
        provided = self.layout.provided.get(pattern)
        identity = Identity(provided.entity, provided.attribute) if provided else None
        slot = self.values.slots.field(
            name_at(pattern), node, record.entity, identity, self.language
        )
        key = f"{record.key}/{name}"
        offers = self.values.draw(slot, key)
        if taker := self.staging.takers.get(pattern):
            suited = (fit(value, node) for value in self.values.draw(taker, key))
            offers = chain((value for value in suited if value is not None), offers)
        # Records are told apart by their names, and a decoy must not answer to the request.
        taken = [r.fields.get(name) for r in self.records.of(record.entity)]
        taken += [*self.staging.facts.values(), *self.given.values()]
        seen = []
        for value in islice(offers, 12):
            if value not in taken:
                return value
            seen.append(value)
        return seen[0] if seen else None

    def _detail(self, node: Node, at: str, entity: str) -> Json:
        """A part of a result that no task depends on. It is the same in every record."""
        name = name_at(at)
        if node.nullable and at.count("/") > 1:
            return None
        scratch = replace(self, records=Records({}, name), staging=Staging(), given={}, named=[])
        return scratch._by_type(node, at, Record(entity, name), bound=True)


def fit(value: Json, node: Node) -> Json:
    """The value as a schema takes it, a number as text or the reverse; None if it can't."""
    if node.accepts(value):
        return value
    if isinstance(value, int) and not isinstance(value, bool):
        other: Json = str(value)
    else:
        other = (
            int(value) if isinstance(value, str) and value.isascii() and value.isdigit() else None
        )
    return other if other is not None and node.accepts(other) else None


def _solved(node: Node) -> Json:
    outcome = solve(node)
    return outcome.value if isinstance(outcome, Solved) else None
