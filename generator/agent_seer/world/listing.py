"""The records that a list shows: those that belong to its holders and pass its filters."""

import re
from datetime import datetime

from agent_seer.jsondata import Json
from agent_seer.values import moments
from agent_seer.world.drawing import Drawer
from agent_seer.world.filters import Filter, filters_of, found_by, search_words, value_for
from agent_seer.world.invocation import Invocation
from agent_seer.world.naming import Named
from agent_seer.world.paging import Page, Paging
from agent_seer.world.records import (
    AFTER,
    ASIDE,
    KEYS,
    MINE,
    STATUS,
    UPDATED,
    Record,
    belongs,
    plain,
)
from agent_seer.world.samples import follows, literals, sample_for
from agent_seer.world.spots import Spot
from agent_seer.world.staging import Staging
from agent_seer.world.writing import elsewhere, hold

_DIRECTION = re.compile(r"^-|[ _:.-]?desc(?:ending)?$|[ _:.-]?asc(?:ending)?$", re.I)
#: Of the records before a late page, at most so many are ever made up.
_MOST_SKIPPED = 60


class Listing:
    def __init__(self, call: Invocation, named: Named, drawer: Drawer, row: Spot) -> None:
        self._call, self._named, self._drawer, self._row = call, named, drawer, row
        self._records, self._now = drawer.records, drawer.now
        self.entity = listed_entity(call)
        self._field_rules = call.layout.field_rules
        self._filters = filters_of(call, self._field_rules, self._now) if call.is_read else []
        self._words = search_words(call)
        # To add a label to an issue and list the labels is to list the issue's.
        self._holders = [
            it for it in named.holders if call.is_read or it.record.entity != self.entity
        ]

    @property
    def question(self) -> tuple[object, ...]:
        """The same for all the lists of one collection, whatever their filters."""
        return (self.entity, *(it.record for it in self._holders))

    def page(self, staging: Staging | None, *, is_first: bool) -> Page:
        """Records are made up for the reference route, and at the first look at a collection."""
        call, paging = self._call, Paging(self._call, self._drawer)
        own = [it for it in self._named.subjects if it.entity == self.entity]
        if own and call.behaviour.action == "list":
            return paging.page(own)
        may_grow = call.is_read and not any(it.record.is_new for it in self._holders)
        samples = self._drawer.samples_of(self._row)
        if samples and is_first and may_grow:
            self._stock(samples)
        members = self._members(adopts=is_first or staging is not None)
        rows = self._passing(members)
        # Any stretch of time has its readings, whichever was looked at first.
        is_open = (is_first or call.layout.is_series) and samples is None
        if may_grow and staging:
            rows += self._staged(staging, rows, paging, samples)
        elif may_grow and is_open and all(it.is_new for it in self._passing(members, wholly=False)):
            self._made_up(Staging.rows, [it for it in self._filters if it.is_choice])
            rows = self._passing(self._members(adopts=False))
        if gap := paging.gap(rows):
            late = [it for it in rows if AFTER in it]
            early = self._made_up(min(gap, _MOST_SKIPPED), self._filters, self._words)
            rows = [*(it for it in rows if it not in late), *early, *late]
            self._records.put_last(late)
        return paging.page(self._sorted(rows))

    def _members(self, *, adopts: bool) -> list[Record]:
        """A record of which nothing says where it belongs is found at the first place looked in."""
        call, holders = self._call, self._holders
        is_own = call.behaviour.is_narrow or not call.is_read or self.entity != call.entity
        members = []
        for record in self._records.of(self.entity):
            answers = [belongs(record, it.argument.stem, it.record) for it in holders]
            is_out = record.deleted or (is_own and not holders and record.get(MINE) is False)
            is_out |= ASIDE in record and (None in answers or not holders)
            if is_out or False in answers or any(it.record is record for it in holders):
                continue
            if None in answers:
                # A new issue is in its repository, though the call that made it named no owner.
                unsaid = [it for it, answer in zip(holders, answers, strict=True) if answer is None]
                is_placed = True in answers and all(
                    it.argument.at in call.behaviour.scope for it in unsaid
                )
                is_young = record.is_new or any(it.record.is_new for it in holders)
                is_free = not any(
                    f"{it.argument.stem}_{key}" in record for it in unsaid for key in KEYS
                )
                if not (is_placed if is_young else call.is_read and adopts and is_free):
                    continue
                hold(record, holders)
            members.append(record)
        return members

    def _passing(self, records: list[Record], *, wholly: bool = True) -> list[Record]:
        """Unless `wholly`, only the filters count that many records share."""
        filters = [it for it in self._filters if wholly or it.is_choice]
        passing = [it for it in records if all(self._passes(it, one) for one in filters)]
        if not (self._words and wholly):
            return passing
        if label := self._row.label:
            for record in passing:
                self._drawer.settle(label, record)
        return found_by(self._words, passing, self._row)

    def _passes(self, record: Record, one: Filter) -> bool:
        if (value := value_for(one, record)) is not None:
            return one.holds(value)
        spot = self._row.fields.get(plain(one.field))
        example = one.example(self._records.of(self.entity).index(record))
        # Nothing that the task counts on may come to depend on how an agent happened to look.
        is_late = one.field == STATUS and str(example).lower() in self._field_rules.later_states
        is_unique = spot and not one.is_choice and spot.is_telling
        if not (
            record.is_new or is_late or is_unique or self._drawer.is_reserved(one.field, example)
        ):
            record.note(one.field, example)
            return True
        if spot and (not record.is_new or spot.node.type == "boolean" or one.field == STATUS):
            return one.holds(self._drawer.settle(spot, record))
        return one.is_choice and not is_late and example is not True and record.is_new

    def _stock(self, samples: list[Json]) -> None:
        """The records of the user's `response` are there, as they were given."""
        known = [it for it in self._records.of(self.entity) if not elsewhere(it, self._holders)]
        for sample in samples:
            values = literals(sample, self._row)
            found = (it for it in known if follows(it, values))
            record = next(found, None) or self._added()
            known = [it for it in known if it is not record]
            for spot, value in values:
                self._drawer.take(spot, record, value)

    def _added(self) -> Record:
        record = self._records.add(self.entity, {})
        for holder in self._holders:
            record.note(holder.argument.field, holder.argument.stored)
        return record

    def _staged(
        self, staging: Staging, rows: list[Record], paging: Paging, samples: list[Json] | None
    ) -> list[Record]:
        """Where none of the user's records answers the task, one is made after their pattern."""
        spots = (self._row.fields.get(plain(it.field)) for it in self._filters if not it.is_choice)
        is_one = any(it and it.is_telling for it in spots)
        count = min(len(samples), 1) if samples is not None else 1 if is_one else staging.rows
        start = paging.start(rows)
        if any(it.get(AFTER) == start for it in rows):
            return []
        is_late = start > len(rows)
        made = self._made_up(
            count if is_late else count + start - len(rows), self._filters, self._words
        )
        for record in made:
            if is_late:
                record.note(AFTER, start)
            if staging.state != "":
                record.note(STATUS, staging.state)
        if staging.has_more:
            late = self._made_up(count, self._filters, self._words)
            for record in late:
                record.note(AFTER, len(rows) + len(made))
            made += late
        return made

    def _made_up(self, count: int, filters: list[Filter], words: str = "") -> list[Record]:
        made = []
        for index in range(count):
            record = self._added()
            for one in filters:
                record.note(one.field, one.example(index))
            if words and (label := self._row.label):
                record.note(label.field, self._drawer.with_words(label, record, words))
            elif words:
                record.note("keywords", words)
            samples = self._drawer.samples_of(self._row) or []
            for spot, value in literals(
                sample_for(samples, self._row, record, self._records), self._row
            ):
                self._drawer.take(spot, record, value)
            made.append(record)
        return made

    def _sorted(self, rows: list[Record]) -> list[Record]:
        call = self._call
        given = str(next(iter(it.values[0] for it in call.of("sort") if it.values), ""))
        key, way = (
            plain(_DIRECTION.sub("", given)),
            call.value("direction") or call.default("direction"),
        )
        if not (key or call.value("direction")):
            return rows
        key = plain(
            call.layout.reader.name(key, self.entity) or str(call.default("sort") or "created")
        )
        spots = [it for name, it in sorted(self._row.fields.items()) if name.startswith(key)]
        spots += [self._row.loose(UPDATED)] * (self._row.is_open and key == plain(UPDATED))
        if not spots or spots[0].node.type in ("object", "array"):
            return rows
        is_falling = given.startswith("-") or "desc" in f"{given[len(key) :]}{way}".lower()
        values = {it: _rank(self._drawer.settle(spots[0], it), self._now) for it in rows}
        return sorted(rows, key=values.__getitem__, reverse=is_falling)


def _rank(value: Json, now: datetime) -> tuple[float, str]:
    if moment := moments.instant(value, "", now):
        return moment.timestamp(), ""
    return (value, "") if isinstance(value, int | float) else (0, str(value).casefold())


def listed_entity(call: Invocation) -> str:
    """The rows of a fact about a record, such as its history, are not more such records."""
    row = call.layout.row
    is_records = call.behaviour.action == "list" and not call.layout.is_series
    return (row and row.entity) or (call.entity if is_records else f"{call.entity} entry")
