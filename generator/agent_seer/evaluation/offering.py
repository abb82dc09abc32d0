"""Tools as an agent is offered them: names and schemas that providers accept, and distractors."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import chain

from agent_seer.jsondata import Json, JsonObject, digest, listed
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.words import split_name

#: In a recorded call, between a namespace and the name of a tool in it.
IN_NAMESPACE = "::"
_LONGEST_NAME = 64
_ILLEGAL = re.compile(r"[^a-zA-Z0-9_-]")
# What clients put before a tool's name: `functions.search`, `mcp__server__search`.
_CLIENT_PREFIX = re.compile(r"^(functions\.|mcp__.+?__)")
_REFUSED_AT_TOP = ("oneOf", "anyOf", "allOf", "not", "enum", "const")
_SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
_SCHEMAS = (
    "items",
    "prefixItems",
    "additionalProperties",
    "oneOf",
    "anyOf",
    "allOf",
    "then",
    "else",
)
_NAME_WEIGHT = 3


class Names:
    """A legal and distinct alias for each tool's name, and the way back."""

    def __init__(self, names: Iterable[str]) -> None:
        plain = {name: _ILLEGAL.sub("_", name) for name in names}
        wanted = Counter(plain.values())
        self._aliases = {
            name: alias
            if len(alias) <= _LONGEST_NAME and (alias == name or wanted[alias] == 1)
            else f"{alias[: _LONGEST_NAME - 9]}_{digest(name)}"
            for name, alias in plain.items()
        }
        self._real = {alias: name for name, alias in self._aliases.items()}
        self._real.update((name, name) for name in plain)

    def alias(self, name: str) -> str:
        return self._aliases[name]

    def real(self, called: str) -> str:
        """The tool that an agent means; what it wrote, if that names none."""
        if called in self._real:
            return self._real[called]
        # A tool's name opens with its namespace only where another has the same name.
        namespace, _, name = called.rpartition(IN_NAMESPACE)
        forms = (f"{namespace}_{name}" if namespace else name, name, _CLIENT_PREFIX.sub("", name))
        return next((self._real[it] for it in forms if it in self._real), called)


def safe_schema(tool: Tool) -> JsonObject:
    """The published schema, as an object with no combinator at its top and no untyped array."""
    schema: JsonObject = {"properties": {}, **_with_items(tool.published), "type": "object"}
    refused = {key: schema.pop(key) for key in _REFUSED_AT_TOP if key in schema}
    if refused or "$ref" in schema:
        nodes = (tool.inputs, *tool.inputs.branches)
        found = {name: below.schema for node in nodes for name, below in node.properties.items()}
        schema["properties"] = {
            **_with_items({"properties": found})["properties"],
            **schema["properties"],
        }
        if tool.inputs.required:
            schema["required"] = list(tool.inputs.required)
        if "$defs" in tool.parameters:
            schema["$defs"] = _with_items(tool.parameters)["$defs"]
        schema.pop("$ref", None)
    if refused:
        rule = f"The arguments must also satisfy {json.dumps(refused, ensure_ascii=False)}"
        schema["description"] = f"{schema.get('description', '')} {rule}".strip()
    return schema


def _with_items(schema: Json) -> Json:
    if isinstance(schema, list):
        return [_with_items(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    safe = dict(schema)
    for key, value in schema.items():
        if key in _SCHEMA_MAPS and isinstance(value, dict):
            safe[key] = {name: _with_items(below) for name, below in value.items()}
        elif key in _SCHEMAS:
            safe[key] = _with_items(value)
    types = safe.get("type")
    if "array" in listed(types):
        safe.setdefault("items", {})
    return safe


class Offering:
    """Which tools each scenario offers, and in what form.

    `most` limits their number where no `distractors` are set.
    """

    def __init__(
        self, tools: Mapping[str, Tool], distractors: int | None = None, most: int | None = None
    ) -> None:
        self.tools = tools
        self.names = Names(tools)
        self._distractors = distractors
        #: The limit, where it leaves any tool out.
        self.most = most if most and distractors is None and len(tools) > most else None
        self._definitions: dict[str, JsonObject] = {}
        self._offered = cache(self._choose)

    def definition(self, name: str) -> JsonObject:
        """A tool in the form of OpenAI's Chat API."""
        if name not in self._definitions:
            tool = self.tools[name]
            function = {
                "name": self.names.alias(name),
                "description": tool.description,
                "parameters": safe_schema(tool),
                **({"strict": True} if tool.is_strict else {}),
            }
            self._definitions[name] = {"type": "function", "function": function}
        return self._definitions[name]

    def offered(self, scenario: Scenario) -> tuple[str, ...]:
        """By name, so that a tool's position says nothing about the answer."""
        is_all = self._distractors is None and not self.most
        subjects = frozenset(() if is_all else (it.tool for it in scenario.calls))
        return self._offered(subjects, frozenset(scenario.hidden_tools))

    def _choose(self, called: frozenset[str], hidden: frozenset[str]) -> tuple[str, ...]:
        subjects = self.tools.keys() & called
        likeness = Counter(self._by_name)
        for word, weight in (pair for name in subjects for pair in self._words[name].items()):
            # A word counts as much as it does in the tool where it counts less.
            likeness.update(chain.from_iterable(self._holders[word][:weight]))
        for name in subjects | hidden:
            del likeness[name]
        others = sorted(likeness, key=likeness.__getitem__, reverse=True)
        room = self.most - len(subjects - hidden) if self.most else self._distractors
        return tuple(sorted([*(subjects - hidden), *others[:room]]))

    @cached_property
    def _words(self) -> dict[str, dict[str, int]]:
        return {
            name: {
                **dict.fromkeys(tool.inputs.properties, 1),
                **{word.removesuffix("s"): _NAME_WEIGHT for word in split_name(name)},
            }
            for name, tool in self.tools.items()
        }

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return dict.fromkeys(sorted(self.tools), 0)

    @cached_property
    def _holders(self) -> dict[str, list[list[str]]]:
        """For each word: the tools in which it counts at least once, at least twice, and so on."""
        holders: dict[str, list[list[str]]] = defaultdict(lambda: [[] for _ in range(_NAME_WEIGHT)])
        for name, words in self._words.items():
            for word, weight in words.items():
                for those in holders[word][:weight]:
                    those.append(name)
        return holders
