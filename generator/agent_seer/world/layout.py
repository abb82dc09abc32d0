"""Which record each object of a result is, and which list the result is about."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Protocol

from agent_seer.jsondata import Json, is_within, name_at, parent, starred, with_outer
from agent_seer.model.behaviour import ROWS, VALUE, Behaviour, Identity, Provided
from agent_seer.model.profile import Meaning
from agent_seer.schema import Node
from agent_seer.schema.lists import outer_lists
from agent_seer.world.records import CREATED, STATUS, plain
from agent_seer.world.spots import Spot


class Reader(Protocol):
    """The profile stage's facts about the fields of results, which are too many to read ahead."""

    def meaning(
        self, name: str, node: Node, entity: str, identity: Identity | None, language: str
    ) -> Meaning: ...
    def name(self, name: str, entity: str, beside: Collection[str] = ()) -> str: ...
    def link(self, name: str, identity: Identity, entity: str) -> str: ...
    def stem(self, name: str) -> str: ...
    def words(self, name: str, language: str) -> str: ...


class FieldRules:
    """What the `fields` rules say of the names and states of records' fields."""

    def __init__(self, rules: Mapping[str, Json]) -> None:
        self.labels, self.succeeded, self.failed = (
            tuple(map(plain, rules[it])) for it in ("labels", "succeeded", "failed")
        )
        self.open_states: list[str] = rules["open_states"]
        self.later_states = {*rules["later_states"], *rules["outcomes"].values(), "inactive"} - {
            *self.open_states
        }
        self.everything: list[str] = rules["everything"]
        self.formats: Mapping[str, str] = rules["formats"]
        self.telling = (*self.labels, plain(STATUS), plain(CREATED))


def above(pointers: Iterable[str]) -> set[str]:
    return with_outer(map(starred, pointers))


class Layout:
    """Worked out once for each behaviour."""

    def __init__(
        self, behaviour: Behaviour, node: Node, reader: Reader, field_rules: FieldRules
    ) -> None:
        self.reader, self.field_rules, self.entity = reader, field_rules, behaviour.entity or ""
        self.entities = {parent(it.at): it.entity for it in reversed(behaviour.provides) if it.own}
        # A value that only another tool takes, such as a postcode, is a plain field of its record.
        self.provided = {it.at: it for it in self._provided(behaviour) if it.attribute != VALUE}
        self.is_assumed = behaviour.assumed_returns is not None
        #: The parameters that say how far a list looks back.
        self.windows = [at for at, it in behaviour.duties.items() if it.form.endswith(" ago")]
        self.cursors = frozenset(behaviour.cursors.values())
        series = [at for at, it in outer_lists(node) if ROWS in it.keywords]
        self.is_series = bool(series)
        #: The list that the result is about, if it is about one.
        self.rows = series[0] if series else self._rows(behaviour, node)
        nearest = min((it.at.count("/") for it in behaviour.provides), default=0)
        near = (it.at for it in behaviour.provides if it.at.count("/") <= nearest + 1)
        self.linked = above([*near, *self.cursors, self.rows or ""])
        self.telling = above(it.at for it in behaviour.provides)
        self.top = Spot(self, node, "")

    def _provided(self, behaviour: Behaviour) -> Iterator[Provided]:
        """A user's `login`, or the `user_id` of a fact about a user, names no other user."""
        keys = {(parent(it.at), it.attribute) for it in behaviour.provides if it.own}
        for it in behaviour.provides:
            name, place = name_at(it.at), (parent(it.at), it.attribute)
            link = self.reader.link(name, it.identity, it.entity)
            is_alias = not link.endswith(f"_{it.attribute}")
            is_plain = is_alias or (link.startswith("parent") and "parent" not in name.lower())
            is_row = parent(it.at).endswith("*") and it.at.count("*") == 1
            is_direct = parent(it.at) in self.entities or it.at.count("/") == 1 or is_row
            if it.own or not (is_plain and is_direct and self.entity_around(it.at) == it.entity):
                yield it
            elif place not in keys:
                keys.add(place)
                yield it._replace(own=True)
            elif not is_alias:
                yield it

    def _rows(self, behaviour: Behaviour, node: Node) -> str | None:
        is_paged = bool(behaviour.places_of("limit", "page", "offset"))
        is_list = behaviour.action == "list" or is_paged
        is_single = any("*" not in at for at in self.entities) and behaviour.action != "list"
        lists = [it for it in self.provided.values() if "*" in it.at]
        lists.sort(key=lambda it: (it.at.count("*"), it.entity != self.entity, not it.own))
        if is_single or "" in self.entities:
            return None
        if lists and (is_list or node.type == "array" or len(node.properties) < 3):
            return lists[0].at[: lists[0].at.index("/*")]
        others = (
            at for at, _ in outer_lists(node) if plain(name_at(at)) not in self.field_rules.failed
        )
        return next(others, None) if is_list else None

    @cached_property
    def row(self) -> Spot | None:
        """The place of a listed record: an item of the list, or what such an item wraps."""
        if self.rows is None:
            return None
        items = f"{self.rows}/*"
        inside = (
            at for at in self.entities if is_within(at, items) and "*" not in at[len(items) :]
        )
        best = min(
            inside,
            key=lambda at: (at != items, self.entities[at] != self.entity, len(at)),
            default=items,
        )
        return self.top.at(best)

    def entity_around(self, at: str) -> str:
        while at and at not in self.entities:
            at = parent(at)
        return self.entities.get(at, self.entity)
