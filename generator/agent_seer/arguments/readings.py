"""A better name for a parameter whose own misleads, says too little or runs its words together."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import cached_property

from agent_seer.config.rules import Rules
from agent_seer.model.routes import format_parameter, steps, version_parameter
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.words import Words, split_name

_SHORTEST_JOINED = 5
_OPENING = 200
_KEY = re.compile(r"[a-z]{0,4}[Kk]ey(?:id)?|api_?[Kk]ey\w+")
#: So many operations must take a `key`, and nearly all, for it to be the API's.
_FEWEST_WITH_A_KEY = 3


class Readings:
    def __init__(self, rules: Rules, words: Words, tools: Sequence[Tool]) -> None:
        self._rules = rules.section("value_words")
        self._words = words
        self._tools = tools
        self._parts = frozenset(self._rules["name_parts"])
        self._owned = re.compile("|".join(self._rules["owned"]), re.IGNORECASE)

    def of(self, tool: Tool, entity: str, name: str, node: Node, description: str) -> str:
        """For a parameter at the top. Nothing if its own name will do."""
        if tool.operation and (reading := self._by_route(tool, name, node)):
            return reading
        outer, _, inner = name.removesuffix("]").partition("[")
        if inner.isidentifier() and outer == entity:
            return inner
        is_count = all(str(it).isdecimal() for it in node.choices)
        if is_count and name in self._rules["page_sizes"] and "page" in tool.inputs.properties:
            return str(self._rules["readings"]["page size"])
        owned = self._owned.match(description)
        # A read that is about a country, and takes a "Country name", isn't given its own name.
        if owned and owned["attribute"].lower() == name.lower() and tool.behaviour.effect == "read":
            owner = owned["owner"].lower()
            is_other = entity and owner not in entity and owner in self._own_words(tool)
            return f"{owner} {name}" if is_other and f"{{{name}}}" not in tool.operation else ""
        return self.parted(tool, name, description)

    def parted(self, tool: Tool, name: str, description: str) -> str:
        """`job id` for `jobid`, if the tool speaks of jobs and never of a "jobid"."""
        if len(name) < _SHORTEST_JOINED or not (name.isalpha() and name.islower()):
            return ""
        said = split_name(description[:_OPENING])
        if name in self._rules["whole_words"] or (name in said and not name.endswith("id")):
            return ""
        known = self._parts.union(self._own_words(tool), (it for it in said if it[2:]))
        return " ".join(_pieces(name, known - {name}))

    def _by_route(self, tool: Tool, name: str, node: Node) -> str:
        readings, path = self._rules["readings"], steps(tool.operation)
        if name == format_parameter(tool.operation):
            return str(readings["format"])
        if name == version_parameter(tool.operation):
            return str(readings["version"])
        if name in self._api_keys and f"{{{name}}}" not in path:
            return str(readings["key"])
        is_number = (node.items if node.type == "array" else node).type == "integer"
        if name == "body" and is_number and "id" in self._words.stems(node.description):
            return (
                str(readings["ids"])
                if node.type == "array"
                else self._words.singular(readings["ids"])
            )
        # A body that is a bare list holds what the URL ends in.
        is_list = name == "body" and node.type == "array" and node.items.type == "string"
        is_list = is_list and "format" not in node.items.keywords
        return path[-1] if is_list and path and self._words.is_plural(path[-1]) else ""

    @cached_property
    def _api_keys(self) -> set[str]:
        names = (it for tool in self._tools for it in tool.inputs.properties if _KEY.fullmatch(it))
        enough = max(_FEWEST_WITH_A_KEY, len(self._tools) * 0.8)
        return {name for name, count in Counter(names).items() if count >= enough}

    def _own_words(self, tool: Tool) -> list[str]:
        text = f"{tool.chosen_name} {' '.join(steps(tool.operation))} {tool.description[:_OPENING]}"
        words = [word for word in split_name(text) if word[2:]]
        return [*words, *map(self._words.singular, words)]


def _pieces(word: str, known: Container[str]) -> list[str]:
    """The fewest known words that spell it, if any do."""
    best: dict[int, list[str]] = {0: []}
    for end in range(2, len(word) + 1):
        ways = [[*it, word[start:end]] for start, it in best.items() if word[start:end] in known]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(word), [])
