"""The objects of a call that a request fills in, and the words that `habits` rules know."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

from agent_seer.config.rules import Rules
from agent_seer.graph.lexicon import Lexicon, Phrase
from agent_seer.graph.usage import Usage
from agent_seer.jsondata import JsonObject, child
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.schema import Node
from agent_seer.words import split_name


class HabitWords:
    def __init__(self, rules: Rules, lexicon: Lexicon) -> None:
        known = rules.section("habits")
        self.lexicon = lexicon
        self.handles: list[str] = sorted(known["handles"], key=len, reverse=True)
        self.spellings: list[str] = known["spellings"]
        self.locators: list[str] = known["locators"]
        self.titles: list[str] = known["titles"]
        self.texts: list[str] = known["texts"]
        self.gists: list[list[str]] = known["gists"]
        self.letter = [re.compile(it) for it in known["letter"]]
        self.essentials: dict[str, list[str]] = known["essentials"]
        self.plots = frozenset(known["plots"])
        self.local = frozenset(known["local"])
        self.timed = frozenset(known["timed"])
        self.routes: list[list[str]] = known["routes"]
        self.facets = frozenset(known["facets"])
        self.prompts: list[str] = known["prompts"]
        self.queries: list[str] = known["queries"]
        self.sort_fields: list[str] = known["sort_fields"]
        self.combined: int = known["combined"]
        self.most_rows: int = known["most_rows"]
        self.fewer_rows: int = known["fewer_rows"]
        self.everyday = frozenset(known["everyday"])
        self.operators = frozenset(known["operators"])
        self.halves: list[list[str]] = known["halves"]
        self.overruling = frozenset(known["overruling"])
        self.bounds = frozenset(known["bounds"])
        self.changing = frozenset(known["changing"])
        self.searching = frozenset(known["searching"])
        self.finding = frozenset(known["finding"])
        self.batches = frozenset(known["batches"])
        self.joining = frozenset(known["joining"])
        self.remarks = frozenset(known["remarks"])
        self.void = frozenset(known["void"])
        self.unsure = frozenset(known["unsure"])
        self.automatic = frozenset(known["automatic"])
        self.final = frozenset(known["final"])
        self.patterns = {name: re.compile(it, re.I) for name, it in known["patterns"].items()}
        self._direction = re.compile("|".join(rules.section("spec_phrases")["directions"]), re.I)
        self.says = cache(self._says)
        self.said = cache(self._said)

    def _says(self, pattern: str, text: str) -> bool:
        return bool(self.patterns[pattern].search(text))

    def _said(self, name: str) -> str:
        return " ".join(self.lexicon.nouns(name))

    def is_payload(self, name: str, behaviour: Behaviour) -> bool:
        """Would an object of this name stand for the record that a call is about?"""
        said, entity = self.said(name), behaviour.entity or ""
        own, _, last = said.rpartition(" ")
        is_named = bool(said) and f" {entity}".endswith(f" {said}")
        return is_named or (own in ("", entity) and self.says("payload", last))

    def is_direction(self, node: Node) -> bool:
        return bool(node.choices) and all(self._direction.fullmatch(str(c)) for c in node.choices)


@dataclass(frozen=True, eq=False)
class Form:
    """The arguments, or an object among them."""

    usage: Usage
    behaviour: Behaviour
    words: HabitWords
    at: str
    properties: Mapping[str, Node]
    required: frozenset[str]
    #: It stands for the record that the call is about, as the arguments or each of `items` do.
    is_record: bool
    #: The parameters by which other tools get or delete such a record.
    keys: frozenset[str] = frozenset()

    @cached_property
    def optional(self) -> list[str]:
        return [
            name
            for name, node in self.properties.items()
            if name not in self.required
            and child(self.at, name) not in self.behaviour.cursors
            and node.keywords.get("enum") != []
        ]

    @cached_property
    def tool_words(self) -> Phrase:
        return self.words.lexicon.nouns(self.usage.full_name)

    @cached_property
    def contested(self) -> frozenset[str]:
        """The parameters that the schema or its prose offers as one of several."""
        return frozenset(
            name
            for schema in self._constraints
            for option in (*schema.get("anyOf", ()), *schema.get("oneOf", ()))
            if isinstance(option, dict)
            for name in option.get("required", ())
        )

    def stand_ins(self, name: str) -> list[str]:
        """The options that the schema or its prose keeps apart from this one."""
        barred = (it.get("not") for it in self._constraints)
        pairs = (it["required"] for it in barred if isinstance(it, dict) and [*it] == ["required"])
        others = (it for pair in pairs if name in pair and len(pair) == 2 for it in pair)
        return [it for it in dict.fromkeys(others) if it != name and it in self.optional]

    @cached_property
    def _constraints(self) -> list[JsonObject]:
        node = self.usage.tool.inputs.at(self.at)
        top = node.schema if node and isinstance(node.schema, dict) else {}
        schemas = [top, *top.get("allOf", ()), *top.get("x-sensible", ())]
        return [it for it in schemas if isinstance(it, dict)]

    @property
    def names_a_record(self) -> bool:
        return any(map(self.picks_record, self.required))

    @property
    def is_patch(self) -> bool:
        """Is it one operation of a JSON Patch?"""
        return self.properties.keys() >= {"op", "path", "value"}

    def has_verb(self, verbs: frozenset[str]) -> bool:
        return not verbs.isdisjoint(split_name(self.usage.full_name))

    def identity(self, name: str) -> Identity | None:
        at, identifiers = child(self.at, name), self.behaviour.identifiers
        return identifiers.get(at) or identifiers.get(f"{at}/*")

    def is_scope(self, name: str) -> bool:
        return child(self.at, name) in self.behaviour.scope

    def picks_record(self, name: str) -> bool:
        """Does it name a record, and not just the place of the work?"""
        return self.identity(name) is not None and not self.is_scope(name)

    def is_preset(self, name: str) -> bool:
        return self.properties[name].keywords.get("default") not in (None, "")

    def is_vital(self, name: str) -> bool:
        node = self.properties[name]
        if self.is_preset(name) or name in self.contested:
            return False
        return not self.words.says("dispensable", node.description)

    def is_place(self, name: str) -> bool:
        words = self.words
        if name in self.keys and not self.names_a_record and words.said(name) not in words.titles:
            return True
        if words.says("place", " ".join(split_name(name))) or f"{{{name}}}" in self.usage.segments:
            return True
        if words.says("picking", self.properties[name].description):
            return True
        # With no id to go by, an update finds its record by a name or an address.
        said = words.said(name)
        is_handle = words.says("generic_type", said) or said.rpartition(" ")[2] in words.handles
        is_new = said.startswith("new ") or words.says("fresh", self.properties[name].description)
        is_keyless = self.behaviour.action == "update" and not (self.at or self.usage.segments)
        return is_keyless and is_handle and not is_new and not self.names_a_record

    def twins(self) -> Iterator[tuple[str, str]]:
        """As `label` and `labels` are."""
        lists = {self.words.said(it): it for it in self.optional if _is_list(self.properties[it])}
        for name in self.optional:
            is_one = self.properties[name].type in ("string", "object")
            if is_one and (many := lists.get(self.words.said(name))):
                yield name, many

    def without(self, names: Container[str]) -> "Form":
        return replace(
            self, properties={k: v for k, v in self.properties.items() if k not in names}
        )


def _is_list(node: Node) -> bool:
    return any(it.type == "array" for it in (node, *node.branches))


def forms(
    usage: Usage, behaviour: Behaviour, words: HabitWords, keys: frozenset[str]
) -> Iterator[Form]:
    required = {*usage.tool.inputs.required, *(usage.mode.required if usage.mode else ())}
    # A required header or credential says nothing of what the call is to do.
    parameters = {
        name: node
        for name, node in usage.parameters.items()
        if name not in required or not words.says("credential", name)
    }
    needed = frozenset(required & {*parameters})
    yield Form(usage, behaviour, words, "", parameters, needed, True, keys)
    for name, node in () if usage.mode else parameters.items():
        at = child("", name) + "/*" * (node.type == "array")
        inner = node.items if node.type == "array" else node
        if inner.properties and not inner.branches:
            is_record = words.is_payload(name, behaviour)
            needed = frozenset(inner.required).intersection(inner.properties)
            yield Form(usage, behaviour, words, at, inner.properties, needed, is_record)
