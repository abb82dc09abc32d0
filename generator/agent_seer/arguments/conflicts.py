"""Edges that lie between parameters: both of an either/or, and limits that hold only sometimes."""

from collections.abc import Iterator
from itertools import combinations

from agent_seer.arguments.calls import Calls
from agent_seer.arguments.clauses import conjuncts
from agent_seer.arguments.edges import Edge, place_edges
from agent_seer.arguments.places import Place
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import Json, JsonObject, canonical, child
from agent_seer.model.recipe import Exactly, Present
from agent_seer.model.scenario import Violation
from agent_seer.schema import Node


def exclusions(calls: Calls) -> Iterator[Edge]:
    """For each constraint that keeps two parameters apart, a call that gives both."""
    tool, root = calls.tool, calls.tool.inputs
    parts = list(conjuncts(root.schema, root.schema))
    by_rule = tool.ruled
    for part in () if root.branches else parts:
        for keyword, pair in _kept_apart(part):
            is_ruled = all((child("", it), keyword) in by_rule for it in pair)
            if is_ruled or not root.properties.keys() >= {*pair}:
                continue
            # Everything but this one constraint must hold.
            rest = [_without(it, "allOf", "$ref", keyword if it is part else "") for it in parts]
            layout = calls.new_layout(root, [*rest, {"required": pair}])
            both = {child("", name): Present() for name in pair}
            wants = calls.completed(layout, "", dict(both))
            about = [tool.parameter(child("", name)).likeness for name in pair]
            yield Edge(
                "violations",
                f"{tool.name}.{'+'.join(pair)}",
                wants or dict(both),
                Violation("", keyword),
                canonical([pair, about]),
                "" if wants else "giving both would break another constraint too",
            )


def _kept_apart(schema: JsonObject) -> Iterator[tuple[str, list[str]]]:
    barred = schema.get("not")
    if isinstance(barred, dict) and barred.keys() == {"required"} and len(barred["required"]) == 2:
        yield "not", sorted(barred["required"])
    options = [_only_requires(option) for option in schema.get("oneOf", ())]
    if all(options):
        for pair in list(combinations(options, 2))[:1]:
            yield "oneOf", sorted(pair)


def _only_requires(schema: Json) -> str:
    plain = isinstance(schema, dict) and schema.keys() - {"title", "description"} == {"required"}
    return schema["required"][0] if plain and len(schema["required"]) == 1 else ""


def _without(schema: JsonObject, *keys: str) -> JsonObject:
    return {key: value for key, value in schema.items() if key not in keys}


def conditional_limits(calls: Calls, settings: ArgumentSettings) -> Iterator[Edge]:
    """The boundaries that `then` and `else` set, each in a call where they apply."""
    root = calls.tool.inputs
    for part in () if root.branches else conjuncts(root.schema, root.schema):
        for side in ("then", "else") if "if" in part else ():
            condition = part["if"] if side == "then" else {"not": part["if"]}
            for name, inner in Node(part.get(side, True), root).properties.items():
                if name in root.properties and inner.keywords.get("enum") != []:
                    node = Node({"allOf": [inner.schema, root.properties[name].schema]}, root)
                    place = Place(child("", name), node, {}, "", (name,))
                    for edge in place_edges(calls, place, settings):
                        if (
                            edge.limit
                            and edge.limit.keyword in inner.keywords
                            and not edge.violates
                        ):
                            yield _under(calls, edge, place, condition)


def _under(calls: Calls, edge: Edge, place: Place, condition: Json) -> Edge:
    root, want = calls.tool.inputs, edge.wants[place.at]
    pinned = {place.name: [want.value]} if isinstance(want, Exactly) else {}
    layout = calls.new_layout(root, [root.schema, condition], pinned)
    wants = calls.completed(layout, "", edge.wants)
    return edge._replace(
        name=f"{edge.name}@{edge.limit.stated if edge.limit else ''}",
        wants=wants or edge.wants,
        key="",
        reason=edge.reason or ("" if wants else "no valid call meets its condition"),
    )
