"""Tools that a request asks for just as well as for the one that it was written from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from agent_seer.jsondata import JsonObject, child
from agent_seer.model.routes import steps
from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar

#: Where a parameter's description lists what it takes: "a branch, tag or commit".
_OPENING = 60

_Gist = tuple[str, str, frozenset[str]]


class Lookalikes:
    def __init__(self, tools: Sequence[Tool], phrases: Mapping[str, str], grammar: Grammar) -> None:
        self._grammar = grammar
        plain = {name: grammar.rewritten(phrase, "gists") for name, phrase in phrases.items()}
        self._gist = {it.name: self._gist_of(it, plain[it.name]) for it in tools if not it.modes}
        self._said = {name: grammar.roots(plain[name].partition(" ")[2]) for name in self._gist}
        self._sharing: dict[_Gist, list[Tool]] = defaultdict(list)
        for tool in (it for it in tools if not it.modes):
            self._sharing[self._gist[tool.name]].append(tool)
        self._tools = {tool.name: tool for tool in tools}
        self._worded_like = cache(self._find_worded_like)

    def of(self, tool: Tool, arguments: JsonObject) -> Iterator[str]:
        """Those that neither the phrase nor the arguments of this call rule out."""
        others = () if tool.modes else self._worded_like(tool.name)
        return (it.name for it in others if self._takes(it, tool, arguments))

    def _gist_of(self, tool: Tool, phrase: str) -> _Gist:
        """A phrase's verb, unless any read could have it, and the noun that this acts on."""
        grammar, effect = self._grammar, tool.behaviour.effect
        verb, *words = grammar.parts(phrase)[0].split() or [""]
        if not words:
            return effect, phrase, frozenset()
        is_plain = effect == "read" and verb in grammar.surest_verbs
        return effect, "" if is_plain else verb, grammar.roots(words[-1])

    def _find_worded_like(self, name: str) -> list[Tool]:
        """A tool with a longer phrase is as likely only if this one's leaves something unsaid."""
        tool, said = self._tools[name], self._said[name]
        return [
            other
            for other in self._sharing[self._gist[name]]
            if other is not tool
            and said <= (theirs := self._said[other.name])
            and (said == theirs or self._own(tool) - said - self._own(other))
        ]

    def _own(self, tool: Tool) -> frozenset[str]:
        """The words that a tool goes by, apart from verbs."""
        grammar = self._grammar
        fixed = " ".join(step for step in steps(tool.operation) if "{" not in step)
        words = grammar.expanded(fixed or tool.chosen_name)
        return grammar.roots(" ".join(it for it in words if it not in grammar.name_verbs))

    def _takes(self, other: Tool, tool: Tool, arguments: JsonObject) -> bool:
        """Has it a place for each argument, and no need of any more?"""
        places = {(*self._grammar.expanded(it),): it for it in other.inputs.properties}
        given = {name: places.get((*self._grammar.expanded(name),)) for name in arguments}
        spare = [name for name, place in given.items() if not place]
        lacking = [name for name in other.inputs.required if name not in given.values()]
        if len(spare) == len(lacking) == 1:
            return self._can_stand_for(lacking[0], other, spare[0], tool)
        return not (spare or lacking)

    def _can_stand_for(self, place: str, other: Tool, name: str, tool: Tool) -> bool:
        """A `ref` that is "a branch, tag or commit" takes a commit's `sha`."""
        given = tool.behaviour.identifiers.get(child("", name))
        if given is None or place not in other.inputs.properties:
            return False
        said = other.inputs.properties[place].description[:_OPENING]
        is_open = "/" in said or " or " in said
        is_listed = is_open and self._grammar.roots(given.entity) <= self._grammar.roots(said)
        return is_listed or given == other.behaviour.identifiers.get(child("", place))
