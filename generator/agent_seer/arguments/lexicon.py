"""The `values` rules: which concept a name stands for, and what is known of it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.words import Words

# A description names its subject in its first few words; later ones speak of other things.
_OPENING_WORDS = 7
_PAGING = ("limit", "page", "page size", "offset")


@dataclass(frozen=True, eq=False)
class Concept:
    """One entry of `values`. config/schemas/rules/values.json describes each key."""

    name: str
    names: tuple[str, ...] = ()
    of: tuple[str, ...] = ()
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

    def suits(self, json_type: str | None) -> bool:
        return (
            json_type is None
            or json_type in self.types
            or (json_type == "number" and "integer" in self.types)
        )


def _concept(name: str, entry: Mapping[str, Json]) -> Concept:
    known = {key: value for key, value in entry.items() if key in Concept.__annotations__}
    pools = {key: value for key, value in entry.items() if key not in known}
    frozen = {key: tuple(v) if isinstance(v, list) else v for key, v in known.items()}
    first = next((value for pool in pools.values() for value in pool), "")
    if isinstance(first, int | float | dict) and "types" not in frozen:
        frozen["types"] = ({int: "integer", dict: "object"}.get(type(first), "number"),)
    return Concept(name, pools=pools, **frozen)  # type: ignore[arg-type]


class Lexicon:
    def __init__(self, rules: Rules, words: Words) -> None:
        self._words = words
        self._subject_ends = re.compile(
            "|".join(rules.section("spec_phrases")["subject_ends"]), re.I
        )
        self._concepts = {name: _concept(name, it) for name, it in rules.section("values").items()}
        self._named: dict[tuple[str, ...], list[Concept]] = defaultdict(list)
        # Later entries come first, so that a user's own win a tie.
        latest_first = list(reversed(self._concepts.values()))
        for concept in latest_first:
            for name in concept.names:
                self._named[words.stems(name)].append(concept)
        self._described = [c for c in latest_first if c.described and not c.names]
        self._formats = {name: c for c in self._concepts.values() for name in c.formats}
        self._known: dict[tuple[Json, ...], Concept | None] = {}

    def get(self, name: str) -> Concept:
        return self._concepts.get(name) or Concept(name)

    def concept_of(
        self, name: str, *, owner: str, description: str, json_type: str | None, format: str
    ) -> Concept | None:
        """The first concept that fits: by the name's ending, format, description or other words."""
        key = (name, owner, description, json_type, format)
        if key not in self._known:
            fitting = (c for c in self._candidates(*key) if c.suits(json_type))
            self._known[key] = next(fitting, None)
        return self._known[key]

    def _candidates(
        self, name: str, owner: str, description: str, _: str | None, format: str
    ) -> Iterator[Concept]:
        stems = tuple(stem for stem in self._words.stems(name) if not stem.isdigit())
        context = {*self._words.stems(owner), *stems[:-1]}
        by_ending = list(self._ending_in(stems, context, description))
        if formatted := self._formats.get(format):
            yield from (c for c in by_ending if c.days and formatted.days)
            yield from (c for c in by_ending if format in c.formats)
            yield formatted
        yield from (concept for concept in by_ending if not concept.vague)
        yield from (c for c in self._described if re.search(c.described, description, re.I))
        yield from by_ending
        for end in range(len(stems) - 1, 0, -1):
            yield from (
                c for c in self._ending_in(stems[:end], context, description) if c.role != "moment"
            )
        opening = self._words.stems(self._subject_ends.split(description)[0])[:_OPENING_WORDS]
        for end in range(1, len(opening) + 1):
            found = self._ending_in(opening[:end], context, description)
            yield from (
                c
                for c in found
                if not (c.vague or c.env or c.days or c.role in _PAGING or c.name == "numeric id")
            )

    def _ending_in(
        self, stems: tuple[str, ...], context: set[str], description: str
    ) -> Iterator[Concept]:
        """Longer endings first; of equal ones, those that ask more of the context."""
        for start in range(len(stems)):
            fitting = [
                concept
                for concept in self._named.get(stems[start:], ())
                if (not concept.of or context.intersection(concept.of))
                and (not concept.described or re.search(concept.described, description, re.I))
            ]
            yield from sorted(fitting, key=lambda c: (not c.described, not c.of))
