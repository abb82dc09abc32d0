"""The values that a spec shows for a parameter: beside it, in its tool, or on its namesakes."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import PurePosixPath

from agent_seer.arguments import forms, options
from agent_seer.arguments.catalogue import Stems
from agent_seer.arguments.concepts import PAGING, Concept
from agent_seer.arguments.examples import Examples
from agent_seer.arguments.lexicon import Clues, Lexicon
from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.model.tool import Tool
from agent_seer.schema import Node

_MOST_NAMESAKES = 8
#: Of more examples than these, the ones that the lexicon knows too are taken to be the usual.
_MANY = 8
_ASIDE_WITHIN = 120
#: As in `data[].attributes.name`.
_DEEPEST_RECORD = 3
_COUNTS = ("number", "money", *PAGING)
_FILES = ("file", "output")


class Shown:
    def __init__(self, rules: Rules, lexicon: Lexicon, tools: Sequence[Tool]) -> None:
        self.read = Examples(rules)
        self._lexicon = lexicon
        self._tools = tools
        self._namesakes = cache(self._find_namesakes)

    def beside(
        self, nodes: tuple[Node, Node], description: str, concept: Concept, language: str
    ) -> tuple[Json, ...]:
        """From a value's schema, that of the list which holds it, and its description."""
        node, read = nodes[0], self.read
        if node.type == "array" or node.properties:
            return ()
        declared = [example for it in nodes for example in it.keywords.get("examples", ())]
        if node.type == "object":
            return read.usable([*declared, *read.objects_in(description)], node)
        found = read.usable(declared, node) if declared else ()
        if not description:
            return found
        if introduced := read.introduced_in(description, quoted_only=bool(found)):
            if concept.role in _COUNTS:
                introduced = [it for it in introduced if " " not in it]
            found += read.usable(introduced, node, found)
        if not found:
            found = read.usable(self._implied(node, description, concept, language), node)
        if "markup" in concept.lineage:  # Its description may give examples of tags or styles.
            found = tuple(it for it in found if "</" in str(it))
        if concept.role == "name":  # "A name or a number" is better given as a name.
            found = tuple(it for it in found if not str(it).isdecimal()) or found
        if len(found) > _MANY:
            known = {self._lexicon.stems(str(it)) for it in concept.pool(language)}
            usual = tuple(it for it in found if self._lexicon.stems(str(it)) in known)
            return usual if len(usual) > 2 else found
        return found

    def in_tool(self, tool: Tool, name: str, node: Node) -> tuple[Json, ...]:
        """From the sample calls in a tool's description."""
        sampled = self.read.given_to(name, tool.description)
        return self.read.usable((it for it in sampled if it != tool.name), node)

    def in_result(self, tool: Tool, name: str, node: Node) -> tuple[Json, ...]:
        """A filter's values are those that the spec shows for the same field of the records."""
        stems, outputs = self._lexicon.stems, tool.outputs
        holders = [outputs] if outputs else []
        for _ in range(_DEEPEST_RECORD):
            holders = [it.items if it.type == "array" else it for it in holders]
            fields = [(key, inner) for it in holders for key, inner in it.properties.items()]
            for inner in (inner for key, inner in fields if stems(key) == stems(name)):
                return self.read.usable(inner.choices or inner.keywords.get("examples", ()), node)
            holders = [
                inner for key, inner in fields if self._lexicon.is_wrapper(key, is_list=False)
            ]
        return ()

    def namesakes(self, tool: Tool, name: str, *, anywhere: bool = False) -> Sequence[Node]:
        """The same parameter in other tools. A bare `type` is the same only for one entity."""
        words = self._lexicon.stems(name)
        is_telling = anywhere or len(words) > 1
        own = tool.inputs.properties.get(name)
        found = self._namesakes(words, "" if is_telling else tool.behaviour.entity)
        return [node for node in found if node is not own]

    def _find_namesakes(self, name: Stems, entity: str | None) -> list[Node]:
        """Only those that say something, and each thing once."""
        found: dict[tuple[str, bool], Node] = {}
        for tool, node in self._takers.get(name, ()):
            if entity in ("", tool.behaviour.entity):
                has_values = not node.keywords.keys().isdisjoint(("examples", "enum", "items"))
                found.setdefault((node.description, has_values), node)
        found.pop(("", False), None)
        return list(found.values())[:_MOST_NAMESAKES]

    @cached_property
    def _takers(self) -> dict[Stems, list[tuple[Tool, Node]]]:
        takers = defaultdict(list)
        for tool in sorted(self._tools, key=lambda tool: tool.name):
            for name, node in tool.inputs.properties.items():
                takers[self._lexicon.stems(name)].append((tool, node))
        return takers

    def _implied(
        self, node: Node, description: str, concept: Concept, language: str
    ) -> Iterator[Json]:
        """What a description shows without calling it an example."""
        read = self.read
        if node.type == "string" and "json" in description.lower():
            yield from (json.dumps(it, ensure_ascii=False) for it in read.objects_in(description))
        is_free = concept.role in ("id", "name") or concept.is_guess or concept.is_term
        if (
            node.type == "string"
            and is_free
            and (made := [*forms.filled(description, self._lexicon)])
        ):
            yield from made
            return
        if concept.role == "id":  # A list of ids may be shown in the body that holds it.
            shown = (value for it in read.objects_in(description) for value in it.values())
            yield from (value for value in shown if isinstance(value, list))
        if node.type == "string" and (concept.role == "id" or concept.is_guess):
            yield from read.codes_in(description)
        if concept.role in _FILES or "file" in concept.lineage:
            yield from self._files(description, concept, language)
        elif concept.is_guess or concept.role in ("sort", "direction"):
            yield from read.mentioned_in(description)
        elif concept.is_term or (concept.vague and concept.role == "id"):
            yield from read.listed_in(description) or self._aside(description)
        elif concept.role in ("title", "name") and not concept.synthetic:
            yield from self._aside(description)

    def _aside(self, description: str) -> list[str]:
        """A list in brackets, unless it names sorts of value: "a name (branch, tag, etc.)"."""
        opening = description[:_ASIDE_WITHIN]
        words = options.aside(opening) if ", " in opening else []
        sorts = [it for it in words if self._lexicon.concept_of(Clues(it, json_type="string"))]
        return words if len(sorts) * 2 < len(words) else []

    def _files(self, description: str, concept: Concept, language: str) -> Iterator[str]:
        """The concept's files, of the type and from the root that the description asks for."""
        paths = [PurePosixPath(it) for it in concept.pool(language)]
        extensions, root = self.read.extensions_in(description), self.read.root_in(description)
        if not (extensions or root):
            return
        fitting = [it for it in paths if not extensions or it.suffix in extensions]
        if len(fitting) < 2:
            stems = self._lexicon.get("file stem").pool(language)
            fitting = [PurePosixPath(stem + extensions[0]) for stem in stems if extensions]
        yield from (str(root / path) for path in fitting)
