"""One place in a result's schema: which field it is, and whether a result shows it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from agent_seer.jsondata import Json, child, is_within, name_at, parent, parts, starred
from agent_seer.model.behaviour import GUESSED
from agent_seer.model.profile import Meaning
from agent_seer.schema import Node
from agent_seer.world.records import CREATED, STATUS, plain

if TYPE_CHECKING:
    from agent_seer.world.layout import Layout

#: Beyond what is required or linked, a record shows so many plain fields.
_PLAIN_FIELDS = 6
_TEXT = Node({"type": "string"})
_SCALARS = ("string", "integer", "number", "boolean")


class Spot:
    """One place in a result, with all about it that is the same in every scenario."""

    def __init__(
        self, layout: Layout, node: Node, pattern: str, name: str = "", owner: Node | None = None
    ) -> None:
        self._layout, self.node, self._owner = layout, node, owner
        self.beside = owner.properties if owner else {}
        self.is_required = bool(owner and name in owner.required)
        #: Its pointer, with `*` for each index.
        self.pattern = pattern
        self.depth = pattern.count("/")
        #: Its key in the object around it, and what that adds to a pointer.
        self.name, self.step = name, child("", name)
        self._called = name_at(pattern) or layout.entity or "result"
        self.provided = provided = layout.provided.get(pattern)
        self.identity = provided.identity if provided else None
        #: The entity whose record it is or names, if any.
        self.entity = layout.entities.get(pattern) or (provided.entity if provided else "")
        #: It lies in no record and in no list.
        self.is_outer = "*" not in pattern and not any(
            is_within(parent(pattern), it) for it in layout.entities
        )
        #: Its value as a detail, by language.
        self.details: dict[str, Json] = {}
        self._below: dict[str, Spot] = {}
        self._meanings: dict[str, Meaning] = {}

    @cached_property
    def field(self) -> str:
        """The name under which a record keeps its value."""
        layout, name = self._layout, self._called
        around = layout.entity_around(self.pattern)
        if self.identity and self.is_key:
            return self.identity.attribute
        if self.identity:
            return layout.reader.link(name, self.identity, around)
        return layout.reader.name(name, around, self.beside)

    @cached_property
    def as_key(self) -> Spot:
        """The same place, seen from the record that it names."""
        spot = Spot(self._layout, self.node, self.pattern, "", self._owner)
        spot.field = self.identity.attribute if self.identity else self.field
        return spot

    @cached_property
    def stem(self) -> str:
        """What the record around it calls the one that stands here."""
        return self._layout.reader.stem(self._called)

    @cached_property
    def is_main(self) -> bool:
        """No other record lies around it."""
        entities = self._layout.entities
        return not any(it != self.pattern and is_within(self.pattern, it) for it in entities)

    def meaning(self, language: str = "en") -> Meaning:
        if language not in self._meanings:
            around = self.entity or self._layout.entity_around(self.pattern)
            self._meanings[language] = self._layout.reader.meaning(
                self._called, self.node, around, self.identity, language
            )
        return self._meanings[language]

    @cached_property
    def with_choices(self) -> list[Spot]:
        """Its properties that have choices, by which a branch may say what it is."""
        return [self.below(name) for name, it in self.node.properties.items() if it.choices]

    @cached_property
    def is_detail(self) -> bool:
        """No task depends on it, so it can be the same in every record."""
        layout, at = self._layout, self.pattern
        holder = parent(at)
        if not at or self.is_outer or at in layout.telling or at.endswith("*") or layout.is_assumed:
            return False
        is_row = holder == f"{layout.rows}/*"
        if not (is_row or holder in layout.entities) or self.node.type not in _SCALARS:
            return True
        parameter = self.meaning().parameter
        differs = (
            self.is_in_main
            and not self.node.choices
            and (parameter.form or self.node.type in ("integer", "number"))
        )
        return not (
            differs
            or parameter.kind.aligned
            or parameter.is_opaque
            or parameter.kind.name == "code"
            or plain(self.field) in layout.field_rules.telling
        )

    @cached_property
    def branches(self) -> list[Spot]:
        return [
            Spot(self._layout, it, self.pattern, self.name, self._owner)
            for it in self.node.branches
        ]

    @cached_property
    def items(self) -> Spot:
        return Spot(self._layout, self.node.items, f"{self.pattern}/*")

    @cached_property
    def leading(self) -> list[Spot]:
        """The places of a tuple."""
        schemas = enumerate(self.node.keywords.get("prefixItems", ()))
        return [
            Spot(self._layout, Node(it, self.node.root), f"{self.pattern}/*/#{n}")
            for n, it in schemas
        ]

    def below(self, name: str) -> Spot:
        if name not in self._below:
            node = self.node.properties.get(name) or self.node.additional
            pattern = starred(child(self.pattern, name))
            self._below[name] = Spot(self._layout, node, pattern, name, self.node)
        return self._below[name]

    def loose(self, name: str, node: Node = _TEXT) -> Spot:
        """A property that no schema tells of."""
        return Spot(self._layout, node, child(self.pattern, name), name)

    def at(self, pattern: str) -> Spot:
        """A place further in, through the shape of each union that has it."""
        spot, keys = self, parts(pattern)
        for index, key in enumerate(keys):
            spot = spot._shape("".join(child("", it) for it in keys[index:]))
            spot = spot.items if key == "*" else spot.below(key)
        return spot._shape("")

    def _shape(self, pattern: str) -> Spot:
        if self.node.properties or not self.branches:
            return self
        return next((it for it in self.branches if it.node.at(pattern)), self.branches[0])

    @cached_property
    def fields(self) -> dict[str, Spot]:
        """Its properties, by the plain name of their field."""
        spots = map(self.below, reversed(self.node.properties))
        return {plain(it.field): it for it in spots}

    @cached_property
    def label(self) -> Spot | None:
        """Where a search finds its words."""
        if self.node.type == "string":
            return self
        texts = [it for it in self.shown if it.node.type == "string" and not it.node.choices]
        labels = self._layout.field_rules.labels
        named = [it for it in texts if plain(it.field) in labels or plain(it.name).endswith(labels)]
        return min(named, key=lambda it: it.rank, default=None)

    @cached_property
    def is_key(self) -> bool:
        """It names the record that it lies in, or that it is an item of the list for."""
        is_row = self.pattern == f"{self._layout.rows}/*"
        return bool(self.provided and (self.provided.own or is_row))

    @cached_property
    def is_in_main(self) -> bool:
        """It is a field of an outermost record, or of one of the sort that the tool is about."""
        layout, holder = self._layout, parent(self.pattern)
        is_inner = any(it != holder and is_within(holder, it) for it in layout.entities)
        return self.is_direct and (layout.entities.get(holder) == layout.entity or not is_inner)

    @cached_property
    def is_direct(self) -> bool:
        """It is a field of a record itself, and not of some object within one."""
        layout, holder = self._layout, parent(self.pattern)
        rows = f"{layout.rows}/*"
        return holder in ("", rows, *layout.entities) or self.pattern == rows

    @cached_property
    def is_open(self) -> bool:
        """It may show fields that no schema names."""
        node = self.node
        is_own = self.depth < 2 or self.entity or self.pattern == f"{self._layout.rows}/*"
        is_blank = not (self.pattern or node.properties) and node.additional.schema is not False
        return bool(is_blank or (is_own and node.keywords.get("additionalProperties") is True))

    @cached_property
    def may_be_absent(self) -> bool:
        return self._layout.is_assumed or self.node.nullable or not self.is_required

    @cached_property
    def is_label(self) -> bool:
        return plain(self.field) in self._layout.field_rules.labels[:3] and not self.provided

    @cached_property
    def is_telling(self) -> bool:
        """Does its value tell one record from another, as a name or an email address does?"""
        return plain(self.field) in self._layout.field_rules.labels or self.is_key

    @cached_property
    def rank(self) -> int:
        """Lower for a field that tells a reader more."""
        telling = self._layout.field_rules.telling
        named = [telling.index(it) for it in (plain(self.name), plain(self.field)) if it in telling]
        is_dull = self.node.type == "boolean" or self.meaning().parameter.kind.name == "url"
        return named[0] if named else len(telling) + is_dull

    @cached_property
    def shown(self) -> list[Spot]:
        """The properties that an object always shows."""
        layout, at, properties = self._layout, self.pattern, self.node.properties
        spots = [
            it
            for it in map(self.below, properties)
            if plain(it.name) not in layout.field_rules.failed
        ]
        spots = [it for it in spots if GUESSED not in it.node.keywords]
        needed = [
            it.name for it in spots if it.pattern in layout.linked or len(it.node.choices) == 1
        ]
        scalars = [it for it in spots if it.node.type in _SCALARS]
        known = [it for it in scalars if it.is_worth_showing]
        is_small = len(properties) <= 3 and at.count("/") < 2
        holders = [it.name for it in spots if is_small and it.node.type not in _SCALARS]
        most = 1 if at.replace("/*", "").count("/") > 1 else _PLAIN_FIELDS
        known = known or ([] if needed or holders or self.node.required else scalars)
        telling = [it.name for it in sorted(known, key=lambda it: it.rank)[:most]]
        chosen = {*self.node.required, *needed, *holders, *telling}
        return [
            self.below(it)
            for it in dict.fromkeys([*properties, *self.node.required])
            if it in chosen
        ]

    @cached_property
    def must_be_given(self) -> bool:
        """A new record that wasn't given a value for it has none."""
        meaning = self.meaning()
        kind, is_state = meaning.parameter.kind, self.field == STATUS
        is_chosen = bool(kind.match or kind.aligned or meaning.end) or meaning.role == "ahead"
        is_guessed = not meaning.is_known or (self._layout.is_assumed and self.field != CREATED)
        is_set = is_chosen or (is_guessed and not is_state)
        is_free = not self.is_required or self.node.nullable
        return bool(
            is_set
            and is_free
            and self.node.type in _SCALARS
            and not (self.provided or self.is_outer)
        )

    @cached_property
    def is_worth_showing(self) -> bool:
        meaning = self.meaning()
        is_said = self.field == STATUS or (self.is_outer and meaning.role == "outcome")
        return is_said or (meaning.is_known and meaning.role not in ("deed", "other page"))
