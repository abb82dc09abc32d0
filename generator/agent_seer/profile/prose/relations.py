"""What descriptions say about which properties of an object go together."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, permutations
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject
from agent_seer.profile.prose.conditions import (
    any_of,
    apart,
    both,
    equals,
    given,
    has,
    one_of,
    when,
)
from agent_seer.profile.prose.patterns import Patterns, unquoted
from agent_seer.schema import Node
from agent_seer.words import split_name

_WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_GROUP = re.compile(r"\([^()]*\)|[A-Za-z_][A-Za-z0-9_]*(?: ?\+ ?[A-Za-z_][A-Za-z0-9_]*)*")
_QUOTED = re.compile(r"""['"`]([A-Za-z_]\w*)(?:: ?true)?['"`]""")
_JOINING = ("and", "or", "true", "but", "not", "both", "by")
_ON_VALUES = ("required_when", "useful_when")
_ON_NAMES = ("excludes", "requires", "required_unless", "goes_with")
_ON_GROUPS = ("exactly_one", "at_least_one", "at_most_one", "either")


class Relation(NamedTuple):
    name: str
    schema: JsonObject
    evidence: str
    #: False: the tool may accept a call that goes against it, but a request makes no sense so.
    binding: bool = True
    #: The properties of which it wants one. In a tool with modes, it can't want that in them all.
    wants: tuple[str, ...] = ()


class Relations:
    """`texts` are the descriptions to read, by property; the object's own is under ""."""

    def __init__(
        self, patterns: Patterns, properties: Mapping[str, Node], texts: Mapping[str, str]
    ) -> None:
        self.patterns, self.properties = patterns, properties
        # Most sentences name no other property, and need no pattern tried on them.
        self._sentences = [
            (name, sentence)
            for name, text in texts.items()
            for sentence in patterns.sentences(text)
            if any(word != name and word in properties for word in _WORD.findall(sentence))
        ]

    def found(self) -> Iterator[Relation]:
        for name, sentence in self._sentences:
            yield from self._among_groups(sentence)
            for kind in (*_ON_NAMES, *_ON_VALUES) if name else ():
                for match in self.patterns.matches(kind, sentence):
                    if others := self._others(name, match):
                        yield from self._relations(kind, name, others, match)
        yield from self._demanded()
        yield from self._opposites()

    def orderings(self) -> Iterator[tuple[list[str], str]]:
        for name, sentence in self._sentences:
            for kind, direction in (("not_below", 1), ("not_above", -1)) if name else ():
                for match in self.patterns.matches(kind, sentence):
                    for other in self._others(name, match):
                        yield [other, name][::direction], match[0]

    def _others(self, name: str, match: re.Match[str]) -> list[str]:
        """The properties that a match names; none if it names anything else too."""
        words = [word for word in _WORD.findall(match["others"]) if word not in (*_JOINING, name)]
        return words if all(word in self.properties for word in words) else []

    def _relations(
        self, kind: str, name: str, others: list[str], match: re.Match[str]
    ) -> Iterator[Relation]:
        properties, evidence = self.properties, match[0].lstrip("(")
        own = given(name, properties)
        if kind in _ON_VALUES:
            value = _value(properties[others[0]], unquoted(match["value"]))
            if value is not None:
                condition, binding = equals(others[0], value), kind == "required_when"
                schema = when(condition, has(name)) if binding else when(own, condition)
                yield Relation(name, schema, evidence, binding)
        elif kind == "required_unless":
            names = (name, *others)
            yield Relation(name, any_of([[each] for each in names]), evidence, wants=names)
        elif kind in ("requires", "goes_with") and " or " in match["others"]:
            yield Relation(name, when(own, any_of([[it] for it in others])), evidence, False)
        else:
            for other in others:
                theirs = given(other, properties)
                schema = {"not": both(own, theirs)} if kind == "excludes" else when(own, theirs)
                yield Relation(name, schema, evidence, kind != "goes_with")

    def _among_groups(self, sentence: str) -> Iterator[Relation]:
        for kind in _ON_GROUPS:
            for match in self.patterns.matches(kind, sentence):
                # Where names are quoted, the words between them only explain.
                listed = _QUOTED.findall(match["groups"]) or _GROUP.findall(match["groups"])
                written = map(_WORD.findall, listed)
                groups = [
                    g for words in written if (g := [w for w in words if w.lower() not in _JOINING])
                ]
                names = [name for group in groups for name in group]
                if len(groups) > 1 and all(name in self.properties for name in names):
                    yield from self._group_relations(kind, groups, sentence)

    def _group_relations(
        self, kind: str, groups: list[list[str]], evidence: str
    ) -> Iterator[Relation]:
        names = tuple(name for group in groups for name in group)
        flags = [name for name in names if self.properties[name].type == "boolean"]
        first = min(names)
        if kind == "exactly_one" and not flags:
            yield Relation(first, one_of(groups), evidence, wants=names)
            return
        if kind != "at_most_one":
            yield Relation(first, any_of(groups), evidence, kind != "either", names)
            for flag in flags:
                yield Relation(flag, {"properties": {flag: {"const": True}}}, evidence, False)
        for group in groups if kind == "either" else ():
            for name, partner in permutations(group, 2):
                yield Relation(name, when(has(name), has(partner)), evidence, False)
        if kind != "at_least_one":
            for one, other in combinations(groups, 2):
                for pair in ([a, b] for a in one for b in other):
                    for schema in apart(pair, self.properties):
                        yield Relation(min(pair), schema, evidence, kind != "either")

    def _demanded(self) -> Iterator[Relation]:
        """Several such sentences are each about one way to use the tool."""
        own = (sentence for name, sentence in self._sentences if not name)
        found = [match for it in own for match in self.patterns.matches("demands", it)]
        if len(found) == 1 and " or " not in found[0]["others"]:
            for name in self._others("", found[0]):
                yield Relation(name, has(name), found[0].string, False, (name,))

    def _opposites(self) -> Iterator[Relation]:
        by_words = {" ".join(split_name(name)): name for name in self.properties}
        for pair in self.patterns.rules["opposites"]:
            names = [by_words[words] for words in pair if words in by_words]
            # `head` and `tail` are opposites as counts, but not as names of things.
            counts = all(self.properties[name].type != "string" for name in names)
            if counts or " " in pair[0]:
                for schema in apart(names, self.properties):
                    yield Relation(min(names), schema, " or ".join(names), False)


def without_implied(relations: list[Relation]) -> Iterator[Relation]:
    """Each fact once, in its strongest form, so that a call which goes against it breaks one."""
    whole = [set(it.wants) for it in relations if "oneOf" in it.schema]
    binding = [it.schema for it in relations if it.binding]
    for relation in relations:
        schema = relation.schema
        names = set(schema["not"]["required"] if "not" in schema else relation.wants)
        covered = any(names == it or ("not" in schema and names < it) for it in whole)
        if "oneOf" in schema or not (covered or (not relation.binding and schema in binding)):
            yield relation


def _value(node: Node, text: str) -> Json:
    """The choice or the truth value that a word stands for, if any."""
    options = (True, False) if node.type == "boolean" else node.choices
    return next((value for value in options if str(value).lower() == text.lower()), None)
