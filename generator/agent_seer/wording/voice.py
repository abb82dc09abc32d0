"""All that one language needs to put a skeleton into words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from pathlib import Path

from agent_seer.arguments.slots import Slots
from agent_seer.jsondata import Json
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.wording.actions import Actions
from agent_seer.wording.flags import Flags
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.lookalikes import Lookalikes
from agent_seer.wording.mentions import Mentions
from agent_seer.wording.sandbox import Snippet
from agent_seer.wording.spoken import Spoken
from agent_seer.wording.templates import Templates
from agent_seer.wording.terms import Terms
from agent_seer.words import Words, split_name

_IN_URL = re.compile(r"\{(.+?)\}")


class Voice:
    def __init__(
        self, language: str, tools: Iterable[Tool], slots: Slots, folder: Path | None, now: datetime
    ) -> None:
        words = slots.words
        filters = {
            "sentence": _sentence,
            "plural": words.plural,
            "singular": words.singular,
            "a": cache(lambda noun: self.templates.word("a", noun=noun, one=_is_one(words, noun))),
        }
        tools = list(tools)
        reads = (tool for tool in tools if tool.behaviour.effect == "read")
        #: The parameters that some read or URL needs: they say where, and aren't what is written.
        self.locating = {name for tool in reads for name in _required(tool.inputs)}
        self.locating.update(name for it in tools for name in _IN_URL.findall(it.operation))
        #: Each entity with each parameter that a lookup of one such record needs.
        self.addressing = {
            (it.behaviour.entity, name)
            for it in tools
            if it.behaviour.action == "get" and it.behaviour.key
            for name in it.inputs.required
        }
        self.slots = slots
        self.grammar = Grammar(slots.rules, words, language)
        self.templates = Templates(language, folder, filters)
        self.actions = Actions(tools, self.grammar, self.templates)
        phrases = {tool.name: self.actions.phrase(tool, None) for tool in tools}
        self.lookalikes = Lookalikes(tools, phrases, self.grammar)
        self.terms = Terms(slots.rules, self.grammar, self.templates, self.locating)
        self.spoken = Spoken(self.grammar, self.templates, now)
        self.flags = Flags(self.grammar)
        self.mentions = Mentions(self.grammar)
        self._snippet = cache(self._compile)
        self._named_with: dict[str, list[Tool]] = defaultdict(list)
        self._deeds = Counter((it.behaviour.entity, it.behaviour.action) for it in tools)
        identities = (it for tool in tools for it in tool.behaviour.identifiers.values())
        #: The entities that go by a number, so that an id has to be called one.
        self.numbered = {it.entity for it in identities if it.attribute == "number"}
        for tool in tools:
            for word in split_name(tool.chosen_name):
                self._named_with[word].append(tool)

    def is_another_tools(self, verb: str, tool: Tool) -> bool:
        """Does a tool beside this one do to its entity just what the verb says?"""
        noun = (tool.behaviour.entity or "").rpartition(" ")[2]
        return verb not in self.grammar.table("plain_verbs") and any(
            other is not tool and noun in self.slots.words.stems(other.name)
            for other in self._named_with.get(verb, ())
        )

    def has_rival(self, tool: Tool) -> bool:
        """Does another tool take the same action on its entity?"""
        return self._deeds[tool.behaviour.entity, tool.behaviour.action] > 1

    def rule_phrase(self, rule: Mapping[str, Json], *keys: str) -> Snippet | None:
        """The `phrase` of a tool's or a parameter's rule. The keys lead to it from `tools`."""
        phrase = rule.get("phrase")
        source = phrase.get(self.grammar.language) if isinstance(phrase, dict) else phrase
        return self._snippet(source, keys) if source else None

    def _compile(self, source: str, keys: tuple[str, ...]) -> Snippet:
        rules = self.slots.rules
        return self.templates.snippet(source, lambda: rules.place("tools", *keys, "phrase"))


def _required(inputs: Node) -> list[str]:
    """With those of a required object, as where one `request` holds all the others."""
    outer = [name for name in inputs.required if name in inputs.properties]
    return [*inputs.required, *(it for name in outer for it in inputs.properties[name].required)]


def _is_one(words: Words, noun: str) -> bool:
    return words.is_countable(noun) and not words.is_plural(noun)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
