"""Builds one result from an output schema and the records that it shows."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from agent_seer.arguments.solver import Solved, solve
from agent_seer.jsondata import Json, JsonObject, name_at
from agent_seer.model.behaviour import Identity
from agent_seer.model.profile import Parameter
from agent_seer.schema import Node
from agent_seer.values.drawing import Values
from agent_seer.world.layout import Layout, Vocabulary, above, plain
from agent_seer.world.records import Record, Records
from agent_seer.world.spots import Spot

_DEEPEST = 10
_DOUBLED = re.compile("l(?=l)")


@dataclass(frozen=True, eq=False)
class Staging:
    """What a scenario needs a result to hold. Pointers have real indexes."""

    #: Values that must stand at these places.
    facts: Mapping[str, Json] = field(default_factory=dict)
    #: Fields that must be there, whatever they hold.
    shown: tuple[str, ...] = ()
    #: For a field that a later call takes, that parameter, so that the value suits it.
    takers: Mapping[str, tuple[Parameter, Node]] = field(default_factory=dict)
    #: How many records a list shows.
    rows: int = 2


@dataclass
class Composer:
    values: Values
    field: Callable[[str, Node, str, Identity | None, str], Parameter]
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
        self._stated = [*self.staging.facts.values(), *self.given.values()]

    def compose(self, spot: Spot, at: str, record: Record, bound: bool = False) -> Json:
        """The value at a place. `bound` says that a list has chosen the record for it."""
        if at in self.staging.facts:
            return self.staging.facts[at]
        if spot.depth > _DEEPEST:
            return _solved(spot.node)
        name = spot.detail_name
        if not name or spot.pattern in self._staged or name in record.fields or name in self.given:
            return self._by_type(spot, at, record, bound)
        if self.language not in spot.details:
            spot.details[self.language] = self._detail(spot)
        return spot.details[self.language]

    def _by_type(self, spot: Spot, at: str, record: Record, bound: bool) -> Json:
        node = spot.node
        if node.branches:
            return self._union(spot, at, record, bound)
        if node.type == "array":
            return self._array(spot, at, record)
        if node.type == "object":
            return self._object(spot, at, record if bound else self._record_at(spot, record))
        return self._scalar(spot, record)

    def _union(self, spot: Spot, at: str, record: Record, bound: bool) -> Json:
        pattern = spot.pattern
        wanted = [p[len(pattern) :] for p in self._staged if p.startswith(pattern + "/")]
        for branch in sorted(spot.branches, key=lambda it: not all(map(it.node.at, wanted))):
            value = self._by_type(branch, at, record, bound)
            if spot.node.accepts(value):
                return value
        return _solved(spot.node)

    def _record_at(self, spot: Spot, outer: Record) -> Record:
        """The record that an object stands for: the subject, or one that `outer` points to."""
        entity = self.layout.entities.get(spot.pattern)
        if entity is None or (outer is self.subject and entity == outer.entity and spot.depth < 2):
            return outer
        return self._neighbour(entity, spot.pattern)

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

    def _array(self, spot: Spot, at: str, outer: Record) -> list[Json]:
        node, pattern = spot.node, f"{spot.pattern}/*"
        least = int(node.keywords.get("minItems", 0))
        name = plain(name_at(spot.pattern))
        given = self.given.get(name, outer.fields.get(name))
        if pattern not in self._staged and isinstance(given, list) and node.accepts(given):
            return given
        entity = spot.entity_of_items
        if pattern.count("*") == 1 and entity:
            rows = self.listed(entity)
            self._seen.update(rows)
        elif entity and (pattern in self._staged or pattern in self.layout.linked):
            rows = [self._neighbour(entity, pattern)]
        elif pattern in self._staged or least or spot.depth < 2:
            numbers = (0,) if "*" in spot.pattern else (0, 1)
            rows = [Record(entity or outer.entity, f"{outer.key}{pattern}/{n}") for n in numbers]
        else:
            return []
        rows += [
            Record(outer.entity, f"{outer.key}{at}/{n}") for n in range(len(rows), min(least, 99))
        ]
        rows = rows[: int(node.keywords.get("maxItems", len(rows)))]
        own = self.layout.entities.get(pattern)
        items = [
            self.compose(spot.items, f"{at}/{n}", row, own == row.entity)
            for n, row in enumerate(rows)
        ]
        return [item for n, item in enumerate(items) if n < least or item not in items[:n]]

    def _object(self, spot: Spot, at: str, record: Record) -> JsonObject:
        fields, staged, facts = record.fields, self._staged, self.staging.facts
        shown = spot.shown + [
            spot.below(name)
            for name, word, place, inner in spot.unshown
            if place in staged or (word in fields and inner.accepts(fields[word]))
        ]
        value = {it.name: self.compose(it, at + it.step, record) for it in shown}
        for it in shown if facts else ():
            if at + it.step in facts:
                record.note(self.layout.field_name(spot.pattern + it.step), value[it.name])
        for it in shown if None in value.values() else ():
            if value[it.name] is None and not (
                it.name in spot.node.required or it.node.accepts(None)
            ):
                del value[it.name]  # No value could be made for it.
        if not value and not at and spot.node.additional.type:
            return {"total": self.compose(spot.other("total"), "/total", record)}
        return value

    def _scalar(self, spot: Spot, record: Record) -> Json:
        node, pattern, name = spot.node, spot.pattern, spot.field_name
        if pattern in self.layout.cursors and pattern not in self._staged and node.nullable:
            return None
        value = None
        if name in self.vocabulary.states and name in record.fields:
            value = _as_spelled(record.fields[name], node)
        elif name in record.fields:
            value = fit(record.fields[name], node)
        elif name in self.given and record is self.subject and pattern not in self.staging.takers:
            value = fit(self.given[name], node)
        if value is not None:
            return value
        provided = spot.provided
        if provided and not provided.own and not pattern.endswith("*"):
            holder, field = self._neighbour(provided.entity, pattern), provided.attribute
        else:
            holder, field = record, name
        value = fit(holder.fields[field], node) if field in holder.fields else None
        if value is None:
            value = self._drawn(spot, field, holder)
        if field not in holder.fields:
            holder.note(field, value)
        if name not in record.fields:
            record.note(name, value)
        if spot.identity:
            self.records.ensure(spot.identity, value)
        return value

    def _drawn(self, spot: Spot, name: str, record: Record) -> Json:
        node = spot.node
        if node.type == "boolean" and not node.choices:
            return name.endswith(self.vocabulary.succeeded)
        known = self.field(name_at(spot.pattern), node, record.entity, spot.identity, self.language)
        key = f"{record.key}/{name}"
        offers = self.values.draw(known, node, key)
        if taker := self.staging.takers.get(spot.pattern):
            suited = (fit(value, node) for value in self.values.draw(*taker, key))
            offers = chain((value for value in suited if value is not None), offers)
        # Records are told apart by their names, and a decoy must not answer to the request.
        taken = [r.fields.get(name) for r in self.records.of(record.entity)] + self._stated
        seen = []
        for value in islice(offers, 12):
            if value not in taken:
                return value
            seen.append(value)
        return seen[0] if seen else None

    def _detail(self, spot: Spot) -> Json:
        """A part of a result that no task depends on. It is the same in every record."""
        if spot.depth > 1 and spot.node.nullable:
            return None
        name, entity = name_at(spot.pattern), self.layout.entity_around(spot.pattern)
        scratch = replace(self, records=Records({}, name), staging=Staging(), given={}, named=[])
        return scratch._by_type(spot, spot.pattern, Record(entity, name), bound=True)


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


def _as_spelled(state: Json, node: Node) -> Json:
    """A state as a schema's choices spell it: "CANCELED" for "cancelled"."""
    wanted = _DOUBLED.sub("", str(state).lower())
    alike = (it for it in node.choices if _DOUBLED.sub("", str(it).lower()) == wanted)
    return fit(next(alike, state), node)


def _solved(node: Node) -> Json:
    outcome = solve(node)
    return outcome.value if isinstance(outcome, Solved) else None
