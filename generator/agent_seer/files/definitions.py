"""The `$defs` at the top of tools.json: the definitions that tools share, stored once."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy

from agent_seer.jsondata import Json, JsonObject
from agent_seer.schema.walk import DEFINITIONS, references

_SCHEMAS = ("published", "parameters", "returns")


def pooled(tools: list[JsonObject]) -> tuple[list[JsonObject], JsonObject]:
    """The tools without the definitions that they share, and those.

    Where a name has several definitions, the commonest is shared and the others stay.
    """
    # Most are the very same object, which is then spelt out once.
    every = {id(it): it for tool in tools for _, it in _definitions(tool)}
    texts = {identity: repr(it) for identity, it in every.items()}
    by_text = {texts[identity]: it for identity, it in every.items()}
    users: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for tool in tools:
        for name, definition in _definitions(tool):
            users[name][texts[id(definition)]].add(tool["name"])
    commonest = {name: max(it, key=lambda text: len(it[text])) for name, it in users.items()}
    chosen = {name: text for name, text in commonest.items() if len(users[name][text]) > 1}
    shared = {name: by_text[chosen[name]] for name in sorted(chosen)}
    pool = _Pool(shared)

    def without_shared(schema: JsonObject) -> JsonObject:
        held = schema.get("$defs", {})
        own = {name: it for name, it in held.items() if texts[id(it)] != chosen.get(name)}
        lean = {**schema, "$defs": own}
        # One that was published with unused definitions, or in another order, must stay so.
        return lean if held and [*pool.whole(lean)["$defs"]] == [*held] else schema

    return [_changed(tool, without_shared) for tool in tools], shared


def self_contained(tools: list[JsonObject], shared: JsonObject) -> list[JsonObject]:
    """Each schema gets the shared definitions that it reaches, and shares their objects."""
    pool = _Pool(shared)
    return [_changed(tool, pool.whole) for tool in tools] if shared else tools


class _Pool:
    def __init__(self, shared: JsonObject) -> None:
        self._shared = shared
        self._uses = {name: {*_names_in(it)} for name, it in shared.items()}

    def whole(self, schema: JsonObject) -> JsonObject:
        own = schema.get("$defs", {})
        wanted, taken, further = {*_names_in(schema)}, set[str](), set[str]()
        while wanted := (wanted - taken - own.keys()) & self._shared.keys():
            taken |= wanted
            wanted = set().union(*map(self._uses.__getitem__, wanted))
            further |= wanted
        # Definitions that lead back into this schema mean something else in another.
        is_apart = not further <= taken
        known = {name: copy(self._shared[name]) for name in taken} if is_apart else self._shared
        defined = {
            name: own[name] if name in own else known[name] for name in sorted({*taken, *own})
        }
        return {**schema, "$defs": defined} if taken else schema


def _changed(tool: JsonObject, change: Callable[[JsonObject], JsonObject]) -> JsonObject:
    return tool | {key: change(tool[key]) for key in _SCHEMAS if tool.get(key)}


def _definitions(tool: JsonObject) -> Iterator[tuple[str, Json]]:
    for key in _SCHEMAS:
        yield from (tool.get(key) or {}).get("$defs", {}).items()


def _names_in(schema: Json) -> Iterator[str]:
    """The definitions that a schema, or one of its own definitions, refers to."""
    own = schema.get("$defs", {}).values() if isinstance(schema, dict) else ()
    return (it.removeprefix(DEFINITIONS) for part in (schema, *own) for it in references(part))
