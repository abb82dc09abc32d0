"""Checks that the tools and parameters which rules name exist."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import JsonObject
from agent_seer.model.tool import Tool
from agent_seer.schema import Node


def matching(pattern: str, names: Sequence[str] | Mapping[str, object]) -> list[str]:
    """A name may have the signs of a glob in it."""
    return [pattern] if pattern in names else [it for it in names if fnmatchcase(it, pattern)]


def check_names(rules: Rules, tools: Mapping[str, Tool], unusable: Sequence[str] = ()) -> None:
    """Raises for a key under `tools:` that names no tool, or no parameter of its tools."""
    for key, entry in rules.section("tools").items():
        matched = [tools[it] for it in matching(key, tools)]
        if not matched and matching(key, unusable):
            continue
        if not matched:
            place = rules.place("tools", key)
            raise SeerError(f"unknown tool {key!r}", place=place, mend=suggest(key, tools))
        for keys, name in _named(entry):
            known = {it for tool in matched for it in _known(tool, name, rules)}
            if name not in known:
                problem = f"{key} has no parameter {name!r}"
                place = rules.place("tools", key, *keys)
                raise SeerError(problem, place=place, mend=suggest(name, known))


def _named(entry: JsonObject) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each parameter's dotted name, after the keys that lead to it."""
    yield from ((("parameters", it), it) for it in entry.get("parameters", {}))
    yield from (((key,), it) for key in ("required", "takes") for it in entry.get(key, ()))
    for mode, inner in entry.get("modes", {}).items():
        yield from ((("modes", mode, *keys), it) for keys, it in _named(inner))


def _known(tool: Tool, dotted: str, rules: Rules) -> Iterator[str]:
    """With the keys that a `schema` rule gives an open object."""
    yield from (*tool.left_out, *names_towards(tool.inputs, dotted))
    for outer, rule in rules.tool(tool.name).get("parameters", {}).items():
        if "schema" in rule and dotted.startswith(f"{outer}."):
            yield from names_towards(Node(rule["schema"]), dotted, f"{outer}.")


def names_towards(node: Node, dotted: str, outer: str = "", depth: int = 0) -> Iterator[str]:
    """The dotted names at each level on the way to one."""
    for name, below in node.properties.items():
        yield outer + name
        if dotted.startswith(f"{outer}{name}."):
            yield from names_towards(below, dotted, f"{outer}{name}.")
    if depth < 4:
        for inner in (*node.branches, *([node.items] if node.type == "array" else [])):
            yield from names_towards(inner, dotted, outer, depth + 1)
