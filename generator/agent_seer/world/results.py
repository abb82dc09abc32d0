"""Builds one result, as a view of the records."""

from collections.abc import Iterator

from agent_seer.arguments.solver import Solved, solve
from agent_seer.jsondata import Json, JsonObject, leaves, listed, name_at, parent
from agent_seer.model.behaviour import GUESSED
from agent_seer.response_templates import is_template
from agent_seer.schema import Node
from agent_seer.world.drawing import Drawer
from agent_seer.world.invocation import Invocation
from agent_seer.world.layout import above
from agent_seer.world.margins import UNKNOWN, counts, extras, margin
from agent_seer.world.naming import Named
from agent_seer.world.neighbours import Neighbours, part
from agent_seer.world.paging import Page
from agent_seer.world.records import CREATED, KEYS, STATUS, UPDATED, Record, Records, plain, same
from agent_seer.world.samples import rendered, sample_for
from agent_seer.world.spots import Spot

_DEEPEST = 10
_MOST_ITEMS = 99
_WHOLE = Node({"type": "integer"})


class Composer:
    def __init__(
        self, call: Invocation, drawer: Drawer, named: Named, subject: Record, page: Page | None
    ) -> None:
        self._call, self._drawer, self._named, self._page = call, drawer, named, page
        self._subject, self._layout, self._staging = subject, call.layout, drawer.staging
        self._staged = above([*self._staging.facts, *self._staging.shown])
        self._given = call.echoed
        self._neighbours = Neighbours(drawer, named.every, {subject, *(page.rows if page else ())})
        #: By pointer, the part of the user's `response` that stands there.
        self._samples: dict[str, Json] = {}

    def result(self) -> Json:
        top, responses = self._layout.top, self._drawer.responses
        if responses:
            self._samples[""] = sample_for(responses, top, self._subject, self._drawer.records)
        return self._value(top, "", self._subject)

    def _value(self, spot: Spot, at: str, record: Record) -> Json:
        if at in self._staging.facts:
            record.note(spot.field, self._staging.facts[at])
            return self._staging.facts[at]
        if at in self._samples:
            return self._sampled(spot, at, record)
        if spot.depth > _DEEPEST:
            return _solved(spot.node)
        is_own = not spot.is_detail or record.is_new or spot.pattern in self._staged
        # A later call may go by any field that a lookup shows.
        is_own |= bool(self._staged) and spot.is_direct and spot.node.type == "boolean"
        is_own |= plain(spot.field) in self._drawer.reserved
        is_own |= spot.field in record if spot.is_in_main else plain(spot.field) in record.written
        if is_own or plain(spot.name) in self._given:
            return self._by_type(spot, at, record)
        if self._drawer.language not in spot.details:
            spot.details[self._drawer.language] = self._detail(spot)
        return spot.details[self._drawer.language]

    def _by_type(self, spot: Spot, at: str, record: Record) -> Json:
        node = spot.node
        if node.choices:
            return self._scalar(spot, record)
        if node.branches:
            return self._union(spot, at, record)
        if node.type == "array":
            return self._array(spot, at, record)
        if node.type == "object":
            return self._object(spot, at, record)
        return self._scalar(spot, record)

    def _detail(self, spot: Spot) -> Json:
        """A part of a result that no task depends on. It is the same in every record."""
        if spot.depth > 1 and spot.node.nullable:
            return None
        drawer = Drawer(self._drawer.materials, Records(spot.name), self._drawer.language)
        scratch = Composer(self._call, drawer, Named([], [], []), Record("", ""), None)
        scratch._given = {}
        record = Record(self._layout.entity_around(spot.pattern), spot.name)
        return scratch._by_type(spot, spot.pattern, record)

    def _sampled(self, spot: Spot, at: str, record: Record) -> Json:
        """The user's value, unless the record or the call has another."""
        sample, drawer = self._samples[at], self._drawer
        if isinstance(sample, str) and is_template(sample):
            inputs = self._call.tool.inputs.properties
            arguments = {name: it.keywords.get("default") for name, it in inputs.items()}
            arguments |= self._call.arguments
            return rendered(
                sample, arguments, record, lambda it: self._field(it, record), drawer.now
            )
        if isinstance(sample, dict | list):
            is_usual = spot.node.type == ("object" if isinstance(sample, dict) else "array")
            return self._by_type(spot, at, record) if is_usual else sample
        if not at or sample is None:
            return sample
        if spot.identity and not spot.is_key and spot.field not in record:
            drawer.records.ensure(spot.identity, sample)
        if spot.is_outer and self._page:
            is_paging = spot.meaning().role != "outcome" and spot.field != STATUS
            value = self._echoed(spot, record)
            value = margin(spot, self._call, self._page) if value is None and is_paging else value
            return sample if value is UNKNOWN or (value is None and not is_paging) else value
        if not spot.is_direct and (known := self._nested(spot, record)) is not None:
            return known
        if not spot.is_direct or (
            spot.meaning().role == "outcome"
            and not self._call.is_read
            and plain(spot.name) not in self._given
        ):
            return sample
        if not (record.is_new and spot.field in (CREATED, UPDATED)):
            drawer.take(spot, record, sample)
        value = self._echoed(spot, record)
        value = drawer.settle(spot, record) if value is None else value
        return sample if value is None or record.get(spot.field) is sample else value

    def _nested(self, spot: Spot, record: Record) -> Json:
        """An `address.zip` is the record's own zip, but an `owner.name` is not its name."""
        is_label = plain(spot.name) in (*KEYS, *self._layout.field_rules.labels)
        if is_label or "*" in spot.pattern or spot.field == STATUS:
            return None
        if [name_at(at) for at, _ in leaves(self._samples[""])].count(spot.name) != 1:
            return None
        fitted = (self._drawer.fitted(record.get(it), spot) for it in (spot.name, spot.field))
        return next(filter(None, fitted), None)

    def _field(self, name: str, record: Record) -> Json:
        """One that no schema tells of. If nothing has given it a value yet, its name does."""
        spot = self._layout.top.loose(name)
        return record.get(spot.field) if spot.field in record else self._drawer.settle(spot, record)

    def _union(self, spot: Spot, at: str, record: Record) -> Json:
        pattern = spot.pattern
        wanted = [p[len(pattern) :] for p in self._staged if p.startswith(pattern + "/")]

        def unfitness(branch: Spot) -> tuple[bool, bool]:
            return not all(map(branch.node.at, wanted)), _is_of_another_type(branch, record)

        for branch in sorted(spot.branches, key=unfitness):
            value = self._by_type(branch, at, record)
            if spot.node.accepts(value):
                return value
        return _solved(spot.node)

    def _array(self, spot: Spot, at: str, outer: Record) -> list[Json]:
        node, items, samples = spot.node, spot.items, self._samples.get(at)
        is_the_list = self._page is not None and spot.pattern == self._layout.rows
        if not (
            is_the_list or (items.entity and not items.identity) or items.pattern in self._staged
        ):
            given = self._given.get(plain(spot.field)) if outer is self._subject else None
            known = outer.get(spot.field) if given is None else given
            if known is not None and node.accepts(listed(known)):
                return listed(known)
        rows = (
            [*self._page.rows] if self._page and is_the_list else self._rows(spot, outer, samples)
        )
        least = int(node.keywords.get("minItems", 0))
        rows += (part(items, outer, n) for n in range(len(rows), min(least, _MOST_ITEMS)))
        values = []
        for index, row in enumerate(rows[: int(node.keywords.get("maxItems", len(rows)))]):
            if samples and not (items.identity and row in self._drawer.records and not is_the_list):
                own = samples[index % len(samples)]
                if is_the_list:
                    own = sample_for(samples, items, row, self._drawer.records)
                self._samples[f"{at}/{index}"] = own
            values.append(self._value([*spot.leading[index:], items][0], f"{at}/{index}", row))
        if items.entity and not is_the_list and samples is None:
            self._neighbours.tie(items, outer, *rows)
        if (samples or spot.leading or is_the_list) and not node.keywords.get("uniqueItems"):
            return values
        return [it for n, it in enumerate(values) if n < least or it not in values[:n]]

    def _rows(self, spot: Spot, outer: Record, samples: list[Json] | None) -> list[Record]:
        """Those of a list that lies in a record, or beside the list that is asked for."""
        items, is_staged = spot.items, spot.items.pattern in self._staged
        if samples is not None or spot.leading:
            # The records that are known to be in it come before the user's.
            known = (
                self._neighbours.many(items, outer, at_least_one=False)
                if items.entity and samples
                else []
            )
            return [
                *known,
                *(part(items, outer, n) for n in range(len(known), len(samples or spot.leading))),
            ]
        if items.entity:
            wants_one = is_staged or (items.pattern in self._layout.linked and not outer.is_new)
            return self._neighbours.many(items, outer, at_least_one=wants_one)
        if spot.is_outer and not self._call.is_read and items.node.type == "object":
            return [*self._named.subjects] or [outer]
        is_minor = spot.depth > 1 and not self._layout.is_assumed
        count = 0 if outer.is_new or is_minor else 1 if "*" in spot.pattern else 2
        return [part(items, outer, n) for n in range(max(count, is_staged))]

    def _object(self, spot: Spot, at: str, outer: Record) -> JsonObject:
        sample = self._samples.get(at)
        record = self._record_at(spot, outer, is_sampled=sample is not None)
        if sample is None:
            usual = (
                it
                for it in spot.shown
                if it.is_required or not (record.is_new and it.must_be_given)
            )
            shown = [*dict.fromkeys([*usual, *self._more(spot, record)])]
        else:
            shown = [spot.below(name) for name in sample]
            self._samples.update((at + it.step, sample[it.name]) for it in shown)
        # The state comes first, since other fields agree with it.
        ordered = sorted(shown, key=lambda it: it.field != STATUS)
        found = {it: self._value(it, at + it.step, record) for it in ordered}
        value = {
            it.name: found[it]
            for it in shown
            if found[it] is not None
            or it.node.nullable
            or sample is not None
            or not it.may_be_absent
        }
        if self._layout.is_assumed and sample is None:
            value |= counts(value)
        if self._call.is_read and spot.is_outer and not (value or spot.node.properties):
            value = self._mapping(spot, at, record)
        if record is not outer and spot.entity:
            self._neighbours.tie(spot, outer, record)
        if spot.is_open and sample is None:
            for asked in (
                self._call.of("shown") if record is not self._subject or not self._page else ()
            ):
                for name in asked.values:
                    self._field(str(name), record)
            more = extras(spot, record, self._call, shown)
            return {**({"ok": True} if "ok" in more else {}), **value, **more}
        return value

    def _mapping(self, spot: Spot, at: str, record: Record) -> JsonObject:
        """An answer whose keys no schema names has one, with a neutral value."""
        name = "total" if spot.node.additional.type in ("integer", "number") else "value"
        inner = spot.below(name) if spot.node.additional.type else spot.loose(name, _WHOLE)
        value = {name: self._value(inner, at + inner.step, record)}
        return value if spot.node.accepts(value) and (at or spot.node.additional.type) else {}

    def _more(self, spot: Spot, record: Record) -> Iterator[Spot]:
        """The optional properties whose value is known, or that the scenario needs."""
        for name, value in [*record.fields.items()]:
            is_told = value is not None and (spot.is_main or name in record.written)
            inner = spot.fields.get(name) if is_told else None
            if inner and (inner.node.accepts(value) or inner.node.accepts([value])):
                yield inner
        for pattern in sorted(self._staged):
            if parent(pattern) == spot.pattern and name_at(pattern) in spot.node.properties:
                yield spot.below(name_at(pattern))

    def _record_at(self, spot: Spot, outer: Record, *, is_sampled: bool) -> Record:
        """The record that an object stands for: `outer` itself, or one that it points to."""
        whole = outer.get(spot.field) if spot.name and spot.pattern not in self._staged else None
        if isinstance(whole, dict):  # A call gave it so.
            inner = part(spot, outer, 0)
            for name, value in whole.items():
                inner.write(self._layout.reader.name(name, inner.entity, whole), value)
            return inner
        if not spot.entity:
            is_neutral = GUESSED in spot.node.keywords
            return (
                Record(outer.entity, outer.key + spot.step, is_fact=True) if is_neutral else outer
            )
        is_alike = spot.is_main and self._call.is_about(spot.entity, outer.entity)
        if is_alike or (
            spot.entity == outer.entity and (spot.pattern.endswith("*") or spot.stem == spot.entity)
        ):
            return outer
        if is_sampled and not spot.is_main:
            return part(spot, outer, 0)
        return self._neighbours.one(spot, outer, is_staged=spot.pattern in self._staged)

    def _scalar(self, spot: Spot, record: Record) -> Json:
        is_staged = spot.pattern in self._staged
        if (value := self._echoed(spot, record)) is not None:
            return value
        if (
            spot.is_outer
            and not spot.provided
            and (value := margin(spot, self._call, self._page)) is not UNKNOWN
        ):
            return value
        if (
            spot.node.nullable
            and not (is_staged or spot.field in record)
            and self._is_unset(spot, record)
        ):
            return None
        if spot.identity and not spot.is_key:
            return self._neighbours.named_at(spot, record, is_staged=is_staged)
        if record is self._subject and not (self._call.is_read or spot.field in record):
            self._take_a_choice(spot, record)
        return self._drawer.settle(spot, record)

    def _echoed(self, spot: Spot, record: Record) -> Json:
        if spot.pattern in self._staging.takers:
            return None
        if not (record is self._subject or spot.is_outer):
            is_row = spot.is_direct and not spot.is_key and spot.field not in record
            named = (
                it
                for it in self._call.of("key", "holder", "field")
                if is_row and it.name == spot.name
            )
            return next(
                (self._drawer.fitted(it.value, spot) for it in named if it.name not in KEYS), None
            )
        given = (
            self._drawer.fitted(self._given.get(plain(it)), spot) for it in (spot.name, spot.field)
        )
        return next((it for it in given if it is not None), None)

    def _is_unset(self, spot: Spot, record: Record) -> bool:
        """What is open has no `closed_at`, and what was just made has only what it was given."""
        if spot.meaning().role == "deed":
            return not plain(spot.name).startswith(plain(str(record.get(STATUS))))
        is_aside = spot.is_outer and spot.depth == 1 and spot.provided and not spot.is_key
        return bool(is_aside) or (record.is_new and spot.must_be_given)

    def _take_a_choice(self, spot: Spot, record: Record) -> None:
        """A switch that is set to "on" is on, whatever the result calls it."""
        known = spot.node.choices or spot.meaning().parameter.values
        is_lone = spot.field == STATUS and not known and len(self._call.all) == 1
        for it in self._call.of("field"):
            is_word = it.is_choice and isinstance(it.value, str)
            if is_word and (is_lone or any(same(it.value, choice) for choice in known)):
                record.write(spot.field, it.value)


def _is_of_another_type(branch: Spot, record: Record) -> bool:
    """Does the record hold a value that the branch's tag rules out?"""
    if not (tags := branch.with_choices):
        return False
    if branch.name and isinstance(whole := record.get(branch.field), dict):  # A call gave it so.
        return any(it.name in whole and not it.node.accepts(whole[it.name]) for it in tags)
    known = (it for it in tags if it.field in record) if branch.is_main else ()
    return any(not it.node.accepts(record.get(it.field)) for it in known)


def _solved(node: Node) -> Json:
    outcome = solve(node)
    return outcome.value if isinstance(outcome, Solved) else None
