"""A concept: a sort of value, with what shows it and believable values for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from agent_seer.jsondata import Json

PAGING = ("limit", "page", "page size", "offset")
_INHERITED = ("names", "types", "role", "match", "env", "bare", "synthetic")
_TYPES = {int: "integer", float: "number", dict: "object", list: "array"}


@dataclass(frozen=True, eq=False)
class Concept:
    """One entry of `values`. config/schemas/rules/values.json describes each key."""

    name: str
    like: str = ""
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
    vague: bool = False

    def pool(self, language: str) -> list[Json]:
        pools = self.pools
        return pools.get(language) or pools.get("any") or pools.get("en") or []

    def suits(self, json_type: str) -> bool:
        return json_type in self.types or (json_type == "number" and "integer" in self.types)

    @cached_property
    def owner_nouns(self) -> frozenset[str]:
        """The last word of each `of`."""
        return frozenset(it.rpartition(" ")[2] for it in self.of)


def read_concept(name: str, entries: Mapping[str, Mapping[str, Json]]) -> Concept:
    """An entry, with what it takes from those that it is `like`."""
    lineage = [name]
    while (like := entries[lineage[-1]].get("like", "")) in entries and like not in lineage:
        lineage.append(like)
    known: dict[str, Json] = {}
    pools: dict[str, list[Json]] = {}
    for entry in map(entries.__getitem__, reversed(lineage)):
        known = {key: value for key, value in known.items() if key in _INHERITED}
        known |= {key: value for key, value in entry.items() if key in Concept.__annotations__}
        pools = {key: value for key, value in entry.items() if key not in known} or pools
    frozen = {key: tuple(v) if isinstance(v, list) else v for key, v in known.items()}
    first = next((value for pool in pools.values() for value in pool), "")
    frozen.setdefault("types", (_TYPES.get(type(first), "string"),))
    return Concept(name, pools=pools, **frozen)  # type: ignore[arg-type]
