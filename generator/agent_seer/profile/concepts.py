"""Which of the `values` rules a parameter or a field falls under."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.profile import Basis, Concept, Fact
from agent_seer.profile.identities import endings
from agent_seer.profile.lexicon import Lexicon, pattern_of
from agent_seer.schema import Node

#: What a concept takes from the one that it is `like`.
_INHERITED = ("names", "types", "role", "match", "env", "bare", "synthetic", "aligned", "explains")
_CLUES = ("like", "names", "of", "domains", "outside", "described", "also_described", "formats")
_KEPT = {it.name for it in fields(Concept)} - {"name", "pools"}
_TYPES = {int: "integer", float: "number", dict: "object", list: "array"}


class Clues(NamedTuple):
    name: str
    type: str | None
    format: str = ""
    description: str = ""
    #: The noun whose property it is, and the other words around it.
    owner: str = ""
    around: str = ""
    domains: frozenset[str] = frozenset()

    @classmethod
    def of(cls, name: str, node: Node, **others: Json) -> "Clues":
        return cls(name, node.type, str(node.keywords.get("format", "")), **others)


class Concepts:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        written = lexicon.rules.section("values")
        self._entries = {name: _inherited(name, written) for name in written}
        self._concepts = {name: _concept(name, it) for name, it in self._entries.items()}
        self._named: dict[str, list[str]] = defaultdict(list)
        self._described: list[tuple[str, re.Pattern[str]]] = []
        self._formats: dict[str, str] = {}
        # Later entries come first, so that a user's own win a tie.
        for key, entry in reversed(self._entries.items()):
            for name in entry.get("names", ()):
                self._named[" ".join(lexicon.nouns(name))].append(key)
            alone = entry.get("also_described") or (
                not entry.get("names") and entry.get("described")
            )
            self._described += [(key, pattern_of([alone]))] if alone else []
            for format in entry.get("formats", ()):
                self._formats.setdefault(format, key)
        self.of = cache(self._of)

    def __getitem__(self, name: str) -> Concept:
        return self._concepts.get(name) or Concept(name)

    def domains(self, text: str) -> frozenset[str]:
        said, nouns = f" {' '.join(self._lexicon.nouns(text))} ", self._lexicon.nouns
        return frozenset(
            domain
            for domain, words in self._lexicon.rules.section("domains").items()
            if any(f" {' '.join(nouns(it))} " in said for it in words)
        )

    def unexplained(self, concept: Concept, description: str) -> str:
        """Without the words about form that the concept's values satisfy."""
        entry = self._entries.get(concept.name, {})
        sources = filter(None, map(entry.get, ("explains", "also_described")))
        return pattern_of(sources).sub(" ", description)

    def _of(self, clues: Clues) -> Fact[Concept] | None:
        """By the first of: a user's concept, the format, the name's ending, the description."""
        names = endings(self._lexicon.nouns(clues.name))
        named = [
            (key, it) for it in names for key in self._named.get(it, ()) if self._fits(key, clues)
        ]
        opening = self._lexicon.first_sentence(clues.description)
        is_id = bool(named) and self[named[0][0]].role == "id"
        described = [
            (key, found[0])
            for key, pattern in self._described
            if (found := pattern.search(opening)) and self._fits(key, clues) and not is_id
        ]
        own = [
            it for it in (*named[:1], *described) if self._lexicon.rules.is_users("values", it[0])
        ]
        formatted = self._formats.get(clues.format, "")
        # A format says that it is a date, and the name which.
        is_date = named and self[formatted].days and self[named[0][0]].days
        by_format = [(formatted, clues.format)] if formatted and not is_date else []
        # A unit or a clock says more than a name does, and a name more than any other words.
        measured = [it for it in described if self[it[0]].unit]
        for key, words in (*own, *by_format, *measured, *named, *described):
            basis: Basis = "stated" if own or by_format else "inferred"
            return Fact(self[key], basis, f"the concept {key!r}", words)
        return None

    def _fits(self, key: str, clues: Clues) -> bool:
        entry, types = self._entries[key], self[key].types
        if clues.type and not (
            clues.type in types or (clues.type == "number" and "integer" in types)
        ):
            return False
        if "described" in entry and not pattern_of([entry["described"]]).search(clues.description):
            return False
        if clues.domains.intersection(entry.get("outside", ())):
            return False
        if "domains" in entry and clues.domains.isdisjoint(entry["domains"]):
            return False
        if "of" not in entry:
            return True
        # A customer's name is a person's, but that of a customer's project isn't.
        nouns = self._lexicon.nouns
        words = nouns(clues.name)
        owners = words[-2:-1] or nouns(clues.owner)[-1:]
        near = owners if "name" in words else (*words, *nouns(f"{clues.owner} {clues.around}"))
        return any(" ".join(nouns(it)) in near for it in entry["of"])


def _inherited(
    name: str, entries: Mapping[str, JsonObject], seen: tuple[str, ...] = ()
) -> JsonObject:
    entry = entries[name]
    like = entry.get("like", "")
    if like not in entries or like in seen:
        return entry
    other = _inherited(like, entries, (*seen, name))
    taken = {key: value for key, value in other.items() if key in _INHERITED}
    return {**taken, **({} if _pools(entry) else _pools(other)), **entry}


def _pools(entry: JsonObject) -> dict[str, list[Json]]:
    return {k: v for k, v in entry.items() if k not in (*_KEPT, *_CLUES, *_INHERITED)}


def _concept(name: str, entry: JsonObject) -> Concept:
    known = {k: tuple(v) if isinstance(v, list) else v for k, v in entry.items() if k in _KEPT}
    first = next((value for pool in _pools(entry).values() for value in pool), "")
    known.setdefault("types", (_TYPES.get(type(first), "string"),))
    return Concept(name, pools=_pools(entry), **known)  # type: ignore[arg-type]
