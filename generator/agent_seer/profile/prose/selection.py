"""Options that go with one choice of another parameter, or with a flag being on."""

import re
from collections.abc import Iterator, Mapping

from agent_seer.jsondata import JsonObject
from agent_seer.profile.prose.conditions import both, equals, has, when
from agent_seer.profile.prose.patterns import Patterns
from agent_seer.profile.prose.relations import Relation
from agent_seer.schema import Node
from agent_seer.words import split_name

_Words = tuple[str, ...]
_PLAIN = re.compile(r"[A-Za-z][\w -]*")


class Selection:
    """A tool's `switch` is left to its modes. Nothing found here binds."""

    def __init__(
        self, patterns: Patterns, owner: Node, texts: Mapping[str, str], tool: str, switch: str
    ) -> None:
        self._patterns, self._texts, self._switch = patterns, texts, switch
        self._properties, self._required = owner.properties, owner.required
        self._nouns = patterns.words.stems(tool)
        self._rules = patterns.rules["selection"]
        self._words = {name: split_name(name) for name in self._properties}

    def found(self) -> Iterator[Relation]:
        optional = [name for name in self._properties if name not in self._required]
        for selector, node in self._properties.items():
            others = [name for name in optional if name != selector]
            if node.type == "boolean":
                yield from self._switched_off(selector, others)
            elif choices := self._choices(selector):
                for name in others:
                    yield from self._said(name, selector, choices) or self._named(
                        name, selector, choices
                    )

    def _choices(self, selector: str) -> dict[_Words, str]:
        node, last = self._properties[selector], "".join(self._words[selector][-1:])
        if selector == self._switch or last not in self._patterns.rules["selectors"]:
            return {}
        values = node.choices or node.keywords.get("examples", ())
        plain = [it for it in values if isinstance(it, str) and _PLAIN.fullmatch(it)]
        return {self._patterns.words.stems(it): it for it in plain} if plain[1:] else {}

    def _said(self, name: str, selector: str, choices: Mapping[_Words, str]) -> list[Relation]:
        """As in "(for the drain operation)" and "for lookup fields"."""
        meant: dict[str, str] = {}
        for match in self._patterns.matches("for_choices", self._texts.get(name, "")):
            if not self._patterns.says("not_for_choices", match.string[: match.start()]):
                named = self._opening(match.string[match.end() :], selector, choices)
                meant |= dict.fromkeys(named, match.string)
        if not meant:
            return []
        evidence = next(iter(meant.values()))
        return [Relation(name, self._only_with(name, selector, *meant), evidence, False)]

    def _opening(self, text: str, selector: str, choices: Mapping[_Words, str]) -> list[str]:
        """The choices that a text opens with, if they are the whole of its phrase."""
        stems = self._patterns.words.stems
        words, found = stems(self._patterns.compiled(self._rules["end"]).split(text)[0]), []
        fillers = {*self._rules["fillers"], *stems(selector), *self._nouns}
        while words:
            fitting = max((it for it in choices if words[: len(it)] == it), key=len, default=())
            if fitting:
                found.append(choices[fitting])
            elif words[0] not in fillers:
                return []
            words = words[len(fitting) or 1 :]
        return found

    def _named(self, name: str, selector: str, choices: Mapping[_Words, str]) -> list[Relation]:
        """`gradient_angle` goes with the type `gradient` only, and `mongo_user` with `mongodb`."""
        first, *rest = self._words[name] or ("",)
        if first in self._words[selector] or not self._properties[selector].choices:
            return []
        for choice in choices.values():
            evidence, chosen = f"{name} goes with {selector} {choice}", equals(selector, choice)
            only = {"not": {**both(has(name), has(selector)), "not": chosen}}
            if self._words[name] in (split_name(choice), (*split_name(choice), "id")):
                needed = when(chosen, has(name))
                return [Relation(name, it, evidence, False) for it in (only, needed)]
            stem = choice.lower()[:-2] if first[3:] and not choice.lower().endswith("ed") else ""
            if rest and first in (choice.lower(), stem):
                return [Relation(name, only, evidence, False)]
        return []

    def _only_with(self, name: str, selector: str, *values: str) -> JsonObject:
        chosen = equals(selector, *values)
        if self._properties[selector].keywords.get("default") in values:
            del chosen["required"]
        return when(has(name), chosen)

    def _switched_off(self, flag: str, others: list[str]) -> Iterator[Relation]:
        """No one sets up a feature in the request that turns it off."""
        said = " ".join(self._words[flag])
        match = self._patterns.compiled(self._rules["enabling"]).match(said)
        feature = tuple("".join(filter(None, match.groups())).split()) if match else ()
        if not match and (had := self._patterns.compiled(self._rules["having"]).match(said)):
            feature = tuple(had[1].split())
            details = (it for it in others if self._words[it][len(feature) :])
            others = [it for it in details if self._properties[it].type != "boolean"]
        for name in others if feature or (match and flag in self._required) else ():
            if self._words[name][: len(feature)] == feature:
                schema = {"not": both(has(name), equals(flag, False))}
                yield Relation(name, schema, f"{name} while {flag} is off", False)
