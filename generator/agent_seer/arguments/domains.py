"""The fields of work that a tool belongs to: a `width` on a slide is unlike one on a screen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise

from agent_seer.arguments.lexicon import Lexicon
from agent_seer.config.rules import Rules
from agent_seer.model.tool import Tool
from agent_seer.schema import Node

_OPENING = 240
#: A domain holds for all the tools that take a parameter once one in so many of them show it.
_ONE_IN = 3


class Domains:
    def __init__(self, rules: Rules, lexicon: Lexicon, tools: Sequence[Tool]) -> None:
        self._lexicon = lexicon
        self._tools = tools
        self._signs: dict[str, list[str]] = defaultdict(list)
        for domain, signs in rules.section("domains").items():
            for sign in signs:
                self._signs[sign].append(domain)
        self._shown: dict[str, frozenset[str]] = {}
        self._known: dict[str, frozenset[str]] = {}
        self._of_text = cache(self._read_text)
        self._inner: dict[Node, frozenset[str]] = {}

    def of_tool(self, tool: Tool) -> frozenset[str]:
        """Those that it shows, and those that are usual where its parameters are taken."""
        if tool.name not in self._known:
            usual = (self._usual.get(name, ()) for name in tool.inputs.properties)
            self._known[tool.name] = self._shown_by(tool).union(*usual)
        return self._known[tool.name]

    def of_object(self, tool: Tool, node: Node) -> frozenset[str]:
        """Those of the tool, and those that the names in one object of its arguments show."""
        if node is tool.inputs:
            return self.of_tool(tool)
        if node not in self._inner:
            self._inner[node] = self.of_tool(tool) | self._shown_in(node.properties)
        return self._inner[node]

    def of_entity(self, entity: str) -> frozenset[str]:
        """Those that at least half of the tools about the entity belong to."""
        tools = self._about.get(entity, ())
        counts = Counter(it for tool in tools for it in self.of_tool(tool))
        return frozenset(it for it, n in counts.items() if 2 * n >= len(tools))

    def _shown_by(self, tool: Tool) -> frozenset[str]:
        if tool.name not in self._shown:
            opening = tool.description.strip()[:_OPENING]
            self._shown[tool.name] = self._shown_in(
                (tool.name, opening, *_plain_names(tool.inputs))
            )
        return self._shown[tool.name]

    def _shown_in(self, texts: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self._of_text, texts))

    def _read_text(self, text: str) -> frozenset[str]:
        words = self._lexicon.stems(text)
        signs = self._signs.keys() & {*words, *map(" ".join, pairwise(words))}
        return frozenset(it for sign in signs for it in self._signs[sign])

    @cached_property
    def _about(self) -> dict[str | None, list[Tool]]:
        about = defaultdict(list)
        for tool in self._tools:
            about[tool.behaviour.entity].append(tool)
        return about

    @cached_property
    def _usual(self) -> dict[str, list[str]]:
        takers: Counter[str] = Counter()
        showing: dict[str, Counter[str]] = defaultdict(Counter)
        for tool in self._tools:
            for name in tool.inputs.properties:
                takers[name] += 1
                showing[name].update(self._shown_by(tool))
        return {
            name: [it for it, n in counts.items() if n > 1 and n * _ONE_IN >= takers[name]]
            for name, counts in showing.items()
        }


def _plain_names(node: Node) -> Iterator[str]:
    """An object's name, such as a product's `presentation`, shows nothing of the whole tool."""
    return (name for name, inner in node.properties.items() if inner.type != "object")
