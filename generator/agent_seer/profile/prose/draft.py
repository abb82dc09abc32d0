"""A tool's parameters while constraints are being added to them."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, child, mapping, values_at
from agent_seer.model.tool import Inferred, Tool
from agent_seer.schema import Node

_LONGEST_EVIDENCE = 160
_DEEPEST = 6


class Owner(NamedTuple):
    """A schema that declares properties, and the first place in the arguments that it is for."""

    at: str
    schema: JsonObject
    #: What is said of the object, or of the list that holds it.
    description: str


class Draft:
    def __init__(self, tool: Tool, ruled: Iterable[str]) -> None:
        """`ruled` are the dotted names that rules constrain, each of which must stand alone."""
        # A copy in which no two places share one dictionary.
        self.schema: JsonObject = json.loads(json.dumps(tool.parameters))
        self.root = Node(self.schema)
        self.inferred: list[Inferred] = []
        #: The constraints between parameters that prose gave, each with where it stands.
        self.added: list[tuple[Owner, str, JsonObject, Inferred]] = []
        for name in ruled:
            self.holders(name)
        self.owners = list(self._owners(self.schema, "", tool.description, set()))

    def holders(self, dotted: str) -> list[tuple[Owner, str]]:
        """Each object that declares a dotted name, with its own name for it."""
        return list(self._holders(self.schema, "", dotted, 0))

    def _holders(self, schema: Json, at: str, rest: str, depth: int) -> Iterator[tuple[Owner, str]]:
        if not isinstance(schema, dict) or depth > _DEEPEST:
            return
        # A rule for one place is none for others that share its schema.
        if at and "$ref" in schema:
            [shared] = values_at(self.schema, schema.pop("$ref")[1:])
            copy = mapping(json.loads(json.dumps(shared)))
            copy.pop("$defs", None)
            if copy.keys() & schema.keys() - {"description", "title", "default"} or "$ref" in copy:
                copy = {"allOf": [copy, *schema.pop("allOf", ())]}
            schema.update(copy | schema)
        for name, inner in schema.get("properties", {}).items():
            if name == rest:
                yield Owner(at, schema, ""), name
            elif rest.startswith(f"{name}."):
                yield from self._holders(inner, child(at, name), rest[len(name) + 1 :], 0)
        yield from self._holders(schema.get("items"), child(at, "*"), rest, depth + 1)
        for part in (it for key in ("allOf", "anyOf", "oneOf") for it in schema.get(key, ())):
            yield from self._holders(part, at, rest, depth + 1)

    def view(self, schema: Json) -> Node:
        """A fresh view, since a node remembers what it has read."""
        return Node(schema, self.root)

    def note(self, at: str, keyword: str, evidence: str, *, by_rule: bool = False) -> None:
        evidence = " ".join(evidence.split())[:_LONGEST_EVIDENCE]
        self.inferred.append(Inferred(at, keyword, evidence, by_rule))

    def add(
        self,
        owner: Owner,
        name: str,
        constraint: JsonObject,
        evidence: str,
        *,
        under: str = "allOf",
        by_rule: bool = False,
    ) -> None:
        """Add a constraint between an object's properties, unless it is there already."""
        held = owner.schema.get(under, [])
        stated = constraint.items() <= owner.schema.items()
        if (
            not stated
            and constraint not in held
            and constraint not in owner.schema.get("allOf", ())
        ):
            owner.schema[under] = [*held, constraint]
            keyword = next(iter(constraint)) if under == "allOf" else under
            self.note(child(owner.at, name), keyword, evidence, by_rule=by_rule)
            self.added += [] if by_rule else [(owner, under, constraint, self.inferred[-1])]

    def order(self, owner: Owner, pair: list[str], evidence: str, *, by_rule: bool = False) -> None:
        if pair not in owner.schema.setdefault("x-ordered", []):
            owner.schema["x-ordered"].append(pair)
            self.note(child(owner.at, pair[1]), "x-ordered", evidence, by_rule=by_rule)

    def _owners(self, schema: Json, at: str, said: str, seen: set[int]) -> Iterator[Owner]:
        if not isinstance(schema, dict) or id(schema) in seen:
            return
        seen.add(id(schema))
        said = said or str(schema.get("description") or "")
        if schema.get("properties"):
            yield Owner(at, schema, said)
            for name, inner in schema["properties"].items():
                yield from self._owners(inner, child(at, name), "", seen)
        if "items" in schema:
            yield from self._owners(schema["items"], child(at, "*"), said, seen)
        referred = values_at(self.schema, schema["$ref"][1:]) if "$ref" in schema else []
        combined = [part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ())]
        for part in (*combined, *referred):
            yield from self._owners(part, at, said, seen)
