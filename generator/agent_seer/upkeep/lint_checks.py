"""The checks of `seer-gen lint`. Each yields the flaws of one tool."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from agent_seer.config.rules import Rules
from agent_seer.coverage.doubts import commonest, subject_of
from agent_seer.jsondata import Json, dotted, name_at, parts, starred
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.upkeep.places import declared_places
from agent_seer.upkeep.text import brief, literal
from agent_seer.words import Words

_ASKS_FOR_VALUES = re.compile(r"[{,] ?values:")
_SPEAKS_FOR_ITSELF = ("enum", "format", "pattern", "examples", "properties")


class Flaw(NamedTuple):
    #: A parameter's dotted name, or "" for the tool as a whole.
    parameter: str
    problem: str
    mend: str
    #: How many scenarios it touches, where that is not all that use the parameter.
    scenarios: int | None = None


class Context:
    """What the checks share, indexed so that no two tools need to be compared."""

    def __init__(self, suite: Suite, rules: Rules) -> None:
        self.suite = suite
        self.known = rules.section("lint")
        self.words = Words(rules)
        self._filler = frozenset(map(self.words.singular, self.known.get("filler", ())))
        self.places = {name: declared_places(tool.inputs) for name, tool in suite.tools.items()}
        self.fed = {(link.consumer, dotted(link.param)) for link in suite.graph.links}
        self.doubts: dict[str, list[Flaw]] = defaultdict(list)
        for doubt, count in commonest(suite.scenarios):
            tool, parameter = subject_of(doubt, suite.tools)
            self.doubts[tool].append(Flaw(parameter, doubt.why, doubt.mend, count))

    def meaning(self, text: str) -> tuple[str, ...]:
        """The words that count."""
        return tuple(word for word in self._plain(text) if word not in self._filler)

    def _plain(self, text: str) -> Iterator[str]:
        synonyms = self.known.get("synonyms", {})
        return (synonyms.get(word, word) for word in self.words.stems(text))

    def only_repeats(self, description: str, name: str) -> bool:
        """A long name may say all that is needed, and then so does a description that echoes it."""
        said = set(self.meaning(description))
        return bool(description.strip()) and len(said) <= 2 and said <= set(self.meaning(name))

    def likenesses(self, tool: Tool) -> Iterator[tuple[str, tuple[str, ...]]]:
        yield "description", self.meaning(tool.description)
        yield "name", (*self._plain(tool.name), tool.behaviour.action or "")

    @cached_property
    def alike(self) -> dict[tuple[str, tuple[str, ...]], list[str]]:
        found = defaultdict(list)
        for name, tool in self.suite.tools.items():
            for likeness in self.likenesses(tool):
                found[likeness].append(name)
        return found

    def parameters(self, tool: Tool) -> Iterator[tuple[str, Node]]:
        """Each place below the top, with its first schema."""
        return ((at, nodes[0]) for at, nodes in self.places[tool.name].items() if at)


def _no_description(tool: Tool, context: Context) -> Iterator[Flaw]:
    if not (tool.description or tool.title).strip():
        mend = "Say what it does and when to use it: tasks are worded from that."
        yield Flaw("", "has no description", mend)
    for at, node in context.parameters(tool):
        is_plain = not node.keywords.keys() & _SPEAKS_FOR_ITSELF and node.type != "boolean"
        if len(parts(at)) == 1 and is_plain and not node.description.strip():
            mend = "Add a `description` that says what it holds, with an example."
            yield Flaw(dotted(at), "has no description, so its values come from its name", mend)


def _vague_description(tool: Tool, context: Context) -> Iterator[Flaw]:
    text = (tool.description or tool.title).strip()
    if context.only_repeats(text, tool.name):
        mend = "Say when to use it, and what it returns."
        yield Flaw("", f"its description, {brief(text)}, says no more than its name", mend)
    for at, node in context.parameters(tool):
        is_text = node.type == "string" and not node.keywords.keys() & _SPEAKS_FOR_ITSELF
        if is_text and context.only_repeats(node.description, name_at(at)):
            problem = f"its description, {brief(node.description)}, says no more than its name"
            yield Flaw(dotted(at), problem, "Say what form it has, or add `examples`.")


def _untyped(tool: Tool, context: Context) -> Iterator[Flaw]:
    for at, node in context.parameters(tool):
        if node.branches:
            continue
        if node.type is None:
            yield Flaw(dotted(at), "has no type", "Add `type`.")
        elif node.type == "array" and not node.keywords.keys() & {"items", "prefixItems"}:
            yield Flaw(dotted(at), "is an array of anything", "Add `items`.")
        elif node.type == "object" and not _says_what_it_holds(node):
            mend = "Add `properties`, or a schema under `additionalProperties`."
            yield Flaw(dotted(at), "is an object of anything", mend)


def _says_what_it_holds(node: Node) -> bool:
    is_closed = node.keywords.get("additionalProperties") is False
    described = node.properties or node.additional.keywords or "patternProperties" in node.keywords
    return bool(is_closed or described)


def _only_in_prose(tool: Tool, context: Context) -> Iterator[Flaw]:
    stated: dict[str, dict[str, Json]] = defaultdict(dict)
    for inferred in tool.inferred:
        node = tool.inputs.at(inferred.at)
        is_standard = not inferred.keyword.startswith(("x-", "default", "example"))
        in_prose = inferred.at and is_standard and not inferred.by_rule
        if in_prose and node and inferred.keyword in node.keywords:
            stated[starred(inferred.at)][inferred.keyword] = node.keywords[inferred.keyword]
    for at, keywords in stated.items():
        problem = f"only its description states {', '.join(keywords)}, so nothing enforces it"
        yield Flaw(dotted(at), problem, f"Add to its schema: {literal(keywords)[1:-1]}")


def _bad_example(tool: Tool, context: Context) -> Iterator[Flaw]:
    # Bad defaults have been dropped from `parameters`.
    for at, (node, *_) in declared_places(Node(tool.published)).items():
        for keyword, value in _samples(node):
            if errors := node.errors(value):
                problem = f"its {keyword} {brief(value)} breaks its own `{errors[0].validator}`"
                yield Flaw(dotted(at), problem, f"Correct the {keyword}, or else the schema.")


def _samples(node: Node) -> Iterator[tuple[str, Json]]:
    """A default of null is how many generators write "none", so it is passed over."""
    if node.keywords.get("default") is not None:
        yield "default", node.keywords["default"]
    yield from (("example", value) for value in node.keywords.get("examples", ()))


def _look_alike(tool: Tool, context: Context) -> Iterator[Flaw]:
    for likeness in context.likenesses(tool):
        aspect, words = likeness
        group = context.alike[likeness]
        if any(words) and len(group) > 1:
            problem = f"nearly the same {aspect}: {', '.join(group[:4])}"
            more = f" and {len(group) - 4:,} more" if len(group) > 4 else ""
            mend = "Say in each description when to use it and not the others, or exclude one."
            yield Flaw("", problem + more, mend)
            return


def _unproduced_id(tool: Tool, context: Context) -> Iterator[Flaw]:
    behaviours = [mode.behaviour for mode in tool.modes] or [tool.behaviour]
    required = {*tool.inputs.required, *(name for mode in tool.modes for name in mode.required)}
    for behaviour in behaviours:
        for at, named in behaviour.identifiers.items():
            words = context.words.stems(named.attribute)
            is_opaque = bool(words) and words[-1] in context.known.get("opaque", ())
            is_needed = parts(at)[0] in required and at not in behaviour.scope
            if is_opaque and is_needed and (tool.name, dotted(at)) not in context.fed:
                problem = f"no tool is known to give this {named.entity}, so the user must"
                mend = "Declare it in a tool's output schema, or state a link in the rules."
                yield Flaw(dotted(at), problem, mend)


def _refused(tool: Tool, context: Context) -> Iterator[Flaw]:
    providers = defaultdict(list)
    for provider, demands in context.known.get("providers", {}).items():
        for flaw in _refusals(tool, demands, context):
            providers[flaw].append(provider)
    for flaw, names in providers.items():
        yield flaw._replace(problem=f"{flaw.problem}, which is refused by {' and '.join(names)}")


def _refusals(tool: Tool, demands: Json, context: Context) -> Iterator[Flaw]:
    if not re.search(pattern := demands.get("tool_name", ""), tool.name):
        yield Flaw("", f"its name doesn't match {pattern}", "Rename it.")
    for name in tool.published.get("properties", {}):
        if not re.search(pattern := demands.get("parameter_name", ""), name):
            yield Flaw(name, f"its name doesn't match {pattern}", "Rename it.")
    for keyword in demands.get("not_at_top", ()):
        if keyword in tool.published:
            mend = "Move it below a property, or state the rule in the description."
            yield Flaw("", f"has `{keyword}` at the top of its schema", mend)
    if demands.get("arrays_need_items"):
        for at, nodes in context.places[tool.name].items():
            arrays = (it for it in nodes if "array" in it.keywords.get("type", ()))
            if any("items" not in it.keywords and not it.branches for it in arrays):
                yield Flaw(dotted(at), "is an array without `items`", "Add `items`.")


def _needs_values(tool: Tool, context: Context) -> Iterator[Flaw]:
    return (it for it in context.doubts[tool.name] if _ASKS_FOR_VALUES.search(it.mend))


def _doubt(tool: Tool, context: Context) -> Iterator[Flaw]:
    return (it for it in context.doubts[tool.name] if not _ASKS_FOR_VALUES.search(it.mend))


CHECKS: dict[str, Callable[[Tool, Context], Iterator[Flaw]]] = {
    "refused": _refused,
    "needs-values": _needs_values,
    "doubt": _doubt,
    "untyped": _untyped,
    "look-alike": _look_alike,
    "unproduced-id": _unproduced_id,
    "only-in-prose": _only_in_prose,
    "bad-example": _bad_example,
    "no-description": _no_description,
    "vague-description": _vague_description,
}
