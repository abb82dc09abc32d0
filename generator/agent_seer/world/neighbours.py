"""The records that one record of a result points to."""

from collections.abc import Iterator

from agent_seer.jsondata import Json, listed
from agent_seer.model.behaviour import Identity
from agent_seer.world.drawing import Drawer
from agent_seer.world.records import ASIDE, KEYS, Record, plain
from agent_seer.world.spots import Spot

_KEYS = ("", *KEYS)


class Neighbours:
    """For one result. Once a record has been shown to point to another, it always does."""

    def __init__(self, drawer: Drawer, named: list[Record], shown: set[Record]) -> None:
        self._drawer, self._records, self._named = drawer, drawer.records, named
        self._shown, self._seen = shown, {*shown, *named}

    def one(self, spot: Spot, outer: Record, *, is_staged: bool) -> Record:
        known = next(self._pointed_to(spot, outer), None)
        return known or self._another(spot, outer, is_staged=is_staged)

    def many(self, spot: Spot, outer: Record, *, at_least_one: bool) -> list[Record]:
        records = self._records.of(spot.entity)
        pointed = [
            it
            for it in self._pointed_to(spot, outer)
            if it.points_to(outer.entity, outer) is not False
        ]
        pointing = (it for it in records if it is not outer and it.points_to(outer.entity, outer))
        found = [it for it in dict.fromkeys([*pointed, *pointing]) if not it.deleted]
        is_settled = pointed or any(
            it.points_to(outer.entity, outer) is not None for it in records if it.deleted
        )
        if found or is_settled or not at_least_one or self._fields(spot, outer):
            return found
        return [self._another(spot, outer, is_staged=True)]

    def named_at(self, spot: Spot, outer: Record, *, is_staged: bool) -> Json:
        """The value of a field that names another record."""
        if spot.pattern.endswith("*"):  # The list has chosen the record.
            return self._key(spot, outer)
        # A schema may insist on a value where the record has none.
        stand_in = f"${spot.field}"
        for name in (spot.name, spot.field, stand_in):
            if (value := self._drawer.fitted(outer.get(name), spot)) is not None:
                return value
        is_none = outer.is_new or spot.field in outer
        if is_none and not is_staged and spot.may_be_absent:
            return None
        value = self._key(spot, self.one(spot, outer, is_staged=is_staged))
        outer.note(stand_in if spot.field in outer else spot.field, value)
        return value

    def tie(self, spot: Spot, outer: Record, *records: Record) -> None:
        """After the records have been shown at the place, so that they have keys."""
        keys = (
            [spot.as_key.field] if spot.identity else [it.field for it in spot.shown if it.is_key]
        )
        key = next((it for it in keys if all(it in record for record in records)), "")
        is_tied = any(
            it.points_to(outer.entity, outer) for it in records if spot.pattern.endswith("*")
        )
        if key and records and not (is_tied or self._fields(spot, outer)):
            values = [it.get(key) for it in records]
            stem = spot.stem.removesuffix(f"_{key}")
            outer.note(f"{stem}_{key}", values if spot.pattern.endswith("*") else values[0])

    def _key(self, spot: Spot, record: Record) -> Json:
        return self._drawer.settle(spot.as_key, record)

    def _fields(self, spot: Spot, outer: Record) -> list[tuple[str, str]]:
        """The fields of `outer` that name what stands at the place, each with its attribute."""
        stem = spot.stem.removesuffix(f"_{spot.identity.attribute}") if spot.identity else spot.stem
        stems = {plain(stem), *[plain(spot.entity)] * spot.entity.endswith(stem)}
        return [
            (name, name.removeprefix(it))
            for name in outer.fields
            for it in stems
            if name.startswith(it) and name.removeprefix(it) in _KEYS
        ]

    def _pointed_to(self, spot: Spot, outer: Record) -> Iterator[Record]:
        for name, attribute in self._fields(spot, outer):
            for value in listed(outer.fields[name]):
                if type(value) in (str, int):
                    usual = attribute or ("name" if isinstance(value, str) else "id")
                    own = (it for it in self._records.of(spot.entity) if it.is_named(value))
                    yield next(own, None) or self._records.ensure(
                        Identity(spot.entity, usual), value
                    )

    def _another(self, spot: Spot, outer: Record, *, is_staged: bool) -> Record:
        """A record that the call names, or else the next that this result hasn't shown.

        So whichever tool an agent looks through, it meets the records of the reference route.
        """
        is_apart = is_staged or spot.entity == outer.entity
        named = [it for it in self._named if not is_staged and not (is_apart and it in self._shown)]
        unseen = [it for it in self._records.of(spot.entity) if it not in self._seen]
        fields = [spot.field, spot.stem, *(f"{spot.stem}_{it}" for it in _KEYS)]
        fitting = (
            it
            for it in (*named, *unseen)
            if it.entity == spot.entity and not (it.deleted or (it.is_new and it not in named))
            if it.points_to(outer.entity, outer) is not False
            if not any(self._drawer.is_reserved(f, [*it.fields.values()]) for f in fields)
        )
        # The parent of a listed record is not thereby in the list.
        is_aside = any(it.entity == spot.entity for it in self._shown) and not is_staged
        record = next(fitting, None) or self._records.add(
            spot.entity, {ASIDE: True} if is_aside else {}
        )
        self._seen.add(record)
        return record


def part(spot: Spot, outer: Record, index: int) -> Record:
    """What has no life outside the record around it."""
    return Record(spot.entity or outer.entity, f"{outer.key}{spot.pattern}/{index}", outer.is_new)
