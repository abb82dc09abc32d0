"""What changed between two versions of the tools."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from agent_seer.jsondata import Json, JsonObject, canonical, child, dotted, parent
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.upkeep.places import declared_places
from agent_seer.upkeep.text import brief

# These lead to other places, which are compared in their turn.
_STRUCTURE = ("properties", "items", "required")


@dataclass(frozen=True)
class Change:
    """`what` is "tool", "parameter", a schema's keyword or a tool's field. None means absent."""

    tool: str
    #: A pointer into the arguments, with `*` for any index.
    at: str
    what: str
    old: Json = None
    new: Json = None

    @property
    def text(self) -> str:
        return f"{'.'.join(filter(None, [self.tool, dotted(self.at)]))}: {self._difference()}"

    def _difference(self) -> str:
        old, new = self.old, self.new
        if self.what in ("tool", "parameter"):
            return f"{self.what} {'added' if new else 'removed'}"
        if self.what == "required":
            return "now required" if new else "now optional"
        if self.what == "enum" and old and new and (listed := _gained_and_lost(old, new)):
            return f"enum {listed}"
        if old is None or new is None:
            verb, value = ("added", new) if old is None else ("removed", old)
            return f"{self.what} {brief(value)} {verb}"
        if brief(old) == brief(new) or brief(old).endswith("..."):
            return f"{self.what} changed"
        return f"{self.what} {brief(old)} -> {brief(new)}"


def _gained_and_lost(old: list[Json], new: list[Json]) -> str:
    sides = {"lost": (old, new), "gained": (new, old)}
    only = {verb: [brief(v) for v in a if v not in b] for verb, (a, b) in sides.items()}
    return " and ".join(f"{verb} {', '.join(values)}" for verb, values in only.items() if values)


def tool_changes(old: Mapping[str, Tool], new: Mapping[str, Tool]) -> Iterator[Change]:
    """The changes, in the order of the tools' names."""
    for name in sorted({*old, *new}):
        if name not in old or name not in new:
            yield Change(name, "", "tool", name in old, name in new)
        elif old[name] != new[name]:
            yield from _changes_within(old[name], new[name])


def _changes_within(old: Tool, new: Tool) -> list[Change]:
    found = [
        *_differences(new.name, "", _stated(old), _stated(new)),
        *_schema_changes(new.name, old.inputs, new.inputs),
    ]
    # What is inferred follows from what is stated, so it is news only where that stood still.
    return found or list(_differences(new.name, "", old.to_json(), new.to_json()))


def _stated(tool: Tool) -> JsonObject:
    return {
        "description": tool.description,
        "title": tool.title or None,
        "operation": tool.operation or None,
        "returns": tool.returns,
        "effect": tool.behaviour.effect,
    }


def _schema_changes(tool: str, old_root: Node, new_root: Node) -> Iterator[Change]:
    old, new = _constraints(old_root), _constraints(new_root)
    for at in sorted({*old, *new}):
        if at in old and at in new:
            yield from _differences(tool, at, old[at], new[at])
        elif parent(at) in old and parent(at) in new:
            yield Change(tool, at, "parameter", at in old, at in new)
            if new.get(at, {}).get("required"):
                yield Change(tool, at, "required", None, True)


def _constraints(root: Node) -> dict[str, JsonObject]:
    """The keywords at each place. Where a union's branches differ, a list of their values."""
    places = declared_places(root)
    required = {
        child(at, name) for at, nodes in places.items() for node in nodes for name in node.required
    }
    found = {}
    for at, nodes in places.items():
        values: dict[str, dict[str, Json]] = {}
        for node in nodes:
            for key, value in _keywords(node).items():
                values.setdefault(key, {})[canonical(value)] = value
        found[at] = {key: _one_or_all([*seen.values()]) for key, seen in values.items()}
        found[at]["required"] = at in required or None
    return found


def _keywords(node: Node) -> JsonObject:
    own = {k: v for k, v in node.keywords.items() if k not in _STRUCTURE and k[:1] != " "}
    if "type" in own:
        own["type"] = _one_or_all(own["type"])
    return own | ({"nullable": True} if node.nullable else {})


def _one_or_all(values: list[Json]) -> Json:
    return values[0] if len(values) == 1 else values


def _differences(tool: str, at: str, old: JsonObject, new: JsonObject) -> Iterator[Change]:
    for key in sorted({*old, *new}):
        if old.get(key) != new.get(key):
            yield Change(tool, at, key, old.get(key), new.get(key))
