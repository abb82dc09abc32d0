"""A concept: a sort of value, with what shows it and believable values for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from agent_seer.jsondata import Json

PAGING = ("limit", "page", "page size", "offset")
_INHERITED = ("names", "types", "role", "match", "env", "bare", "synthetic", "aligned", "beside")
_FREE = ("id", "text", "title", "description", "message", "content", "reason", "query")
_PROSE = frozenset({"text", "markup"})
_HANDLES = frozenset({"username", "slug", "owner", "owning person"})
_FORMED = frozenset(
    {"email", "phone", "url", "host", "ip address", "color", "time zone", "currency"}
)
_THING = "{thing}"
_TYPES = {int: "integer", float: "number", dict: "object", list: "array"}


@dataclass(frozen=True, eq=False)
class Concept:
    """One entry of `values`. config/schemas/rules/values.json describes each key."""

    name: str
    like: str = ""
    #: Its own name, and those of all that it is like.
    lineage: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    of: tuple[str, ...] = ()
    domains: tuple[str, ...] = ()
    outside: tuple[str, ...] = ()
    described: str = ""
    formats: tuple[str, ...] = ()
    types: tuple[str, ...] = ("string",)
    #: Values by language, or under `any`.
    pools: Mapping[str, list[Json]] = field(default_factory=dict)
    days: tuple[int, ...] = ()
    days_in_lists: tuple[int, ...] = ()
    role: str = ""
    match: str = ""
    env: bool = False
    bare: bool = False
    synthetic: bool = False
    aligned: bool = False
    vague: bool = False
    generic: bool = False
    stated: tuple[str, ...] = ()
    #: Values by a pattern that one of the values beside this one must match.
    beside: Mapping[str, list[Json]] = field(default_factory=dict)
    named_by: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()

    @property
    def follows(self) -> bool:
        """Do its values depend on those beside it?"""
        return bool(self.beside or self.named_by or self.spells)

    def pool(self, language: str) -> list[Json]:
        pools = self.pools
        return pools.get(language) or pools.get("any") or pools.get("en") or []

    def pool_for(self, language: str, thing: str) -> list[Json]:
        """Values that are called after a thing go with one, and the others without."""
        pool = self.pool(language)
        if not self.is_called_after_things:
            return pool
        fitting = [it for it in pool if (_THING in str(it)) == bool(thing)] or pool
        return [it.replace(_THING, thing) if isinstance(it, str) else it for it in fitting]

    @cached_property
    def is_called_after_things(self) -> bool:
        return _THING in str(self.pools)

    def suits(self, json_type: str) -> bool:
        return json_type in self.types or (json_type == "number" and "integer" in self.types)

    @cached_property
    def is_guess(self) -> bool:
        """Do its values come with no assurance that a tool knows them?"""
        return not self.name or (self.vague and not self.role)

    @property
    def suits_anything(self) -> bool:
        """Is it the name, title or description of no particular sort of record?"""
        return self.name in ("name", "title", "description")

    @cached_property
    def is_term(self) -> bool:
        """Is it a word from some vocabulary, rather than free text, an id, a date or a person?"""
        is_free = self.role in _FREE or (self.role == "name" and self.match == "text")
        is_free = is_free or self.match == "keywords" or not _PROSE.isdisjoint(self.lineage)
        return not (is_free or self.days or self.synthetic or self.env)

    @cached_property
    def has_a_form(self) -> bool:
        """Is it an address, a phone number or the like, for which no other value will do?"""
        return self.env or not _FORMED.isdisjoint(self.lineage)

    @cached_property
    def names_a_record(self) -> bool:
        """Could an id stand where one of its values does?"""
        return self.role == "name" or not _HANDLES.isdisjoint(self.lineage)


def lineage_of(name: str, entries: Mapping[str, Mapping[str, Json]]) -> list[str]:
    lineage = [name]
    while (like := entries[lineage[-1]].get("like", "")) in entries and like not in lineage:
        lineage.append(like)
    return lineage


def read_concept(name: str, entries: Mapping[str, Mapping[str, Json]]) -> Concept:
    """An entry, with what it takes from those that it is `like`."""
    lineage = lineage_of(name, entries)
    known: dict[str, Json] = {}
    pools: dict[str, list[Json]] = {}
    for entry in map(entries.__getitem__, reversed(lineage)):
        known = {key: value for key, value in known.items() if key in _INHERITED}
        known |= {key: value for key, value in entry.items() if key in Concept.__annotations__}
        pools = {key: value for key, value in entry.items() if key not in known} or pools
    frozen = {key: tuple(v) if isinstance(v, list) else v for key, v in known.items()}
    first = next((value for pool in pools.values() for value in pool), "")
    frozen.setdefault("types", (_TYPES.get(type(first), "string"),))
    return Concept(name, lineage=tuple(lineage), pools=pools, **frozen)  # type: ignore[arg-type]
