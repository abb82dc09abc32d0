"""Rewrites a 2020-12 schema into the draft 7 that hypothesis-jsonschema reads.

The result may be a little looser or tighter: whatever is drawn is validated against the original.
"""

import re
from collections.abc import Container, Iterator

import regex

from agent_seer.jsondata import Json, JsonObject, find
from agent_seer.schema import Node
from agent_seer.schema.patterns import may_run_away
from agent_seer.schema.walk import subschemas

_KEPT = frozenset(
    (
        *("type", "enum", "const", "multipleOf", "required", "uniqueItems"),
        *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
        *("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"),
    )
)
_ONE = ("items", "contains", "additionalProperties", "propertyNames", "not", "if", "then", "else")
_MANY = ("allOf", "anyOf", "oneOf", "prefixItems")
_NAMED = ("properties", "patternProperties", "dependentSchemas")
_HARD = frozenset(("not", "if", "then", "else", "dependentSchemas"))
_FORMATS = frozenset(("date", "date-time", "time", "email", "hostname", "ipv4", "ipv6", "uri"))
_UUID = "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-8[0-9a-f]{3}-[0-9a-f]{12}$"
# Python's `re` has no Unicode properties. Some members of each class are enough to draw from.
_CLASSES = {"Lu": "A-Z", "Ll": "a-z", "N": "0-9", "Nd": "0-9", "digit": "0-9", "Han": "一-龥"}
_PROPERTY = re.compile(r"\\p\{(?:\w+=)?(\w+)\}|\\.|\[|\]|\(\?<(?=\w)")
_LITERAL = r"\\.|\[(?:\\.|[^\]\\])*\]"
_LOOKAROUND = regex.compile(
    rf"(?P<kept>{_LITERAL})|\(\?<?[=!](?P<inner>(?:{_LITERAL}|[^()\\]|\((?&inner)\))*+)\)"
)
_MOST_REFERENCES = 200
#: Starts a `format` that holds a pattern to draw from, which the library must never match.
DRAWN_ONLY = "drawn from "


def solvable(node: Node, *, loose: bool, lean: bool = False) -> Json:
    """`loose` drops the conditions, which the library can only meet by trial.

    `lean` drops the optional properties, which it is slow to draw and to shrink away again.
    """
    root = node.root.schema
    names = {*_required(node.schema), *_required(root)} if lean else None
    return _Rewriter(root, names, loose).rewrite(node.schema, ())


def _required(schema: Json) -> Iterator[str]:
    """The names that some part of a schema may ask for."""
    if isinstance(schema, dict):
        yield from schema.get("required", ())
        for names in schema.get("dependentRequired", {}).values():
            yield from names
        for inner in (*subschemas(schema), *schema.get("$defs", {}).values()):
            yield from _required(inner)


class _Rewriter:
    def __init__(self, root: Json, names: Container[str] | None, loose: bool) -> None:
        """Given `names`, it keeps only those properties."""
        self.root, self.names, self.loose = root, names, loose
        self.references_left = _MOST_REFERENCES

    def rewrite(self, schema: Json, following: tuple[str, ...]) -> Json:
        if not isinstance(schema, dict):
            return bool(schema)
        if self.loose:
            schema = {
                k if k != "oneOf" else "anyOf": v for k, v in schema.items() if k not in _HARD
            }
        if self.names is not None and "properties" in schema:
            kept = {name: it for name, it in schema["properties"].items() if name in self.names}
            schema = {**schema, "properties": kept}
        new = {key: value for key, value in schema.items() if key in _KEPT}
        new |= {key: self.rewrite(schema[key], following) for key in _ONE if key in schema}
        for key in filter(schema.__contains__, _MANY):
            new[key] = [self.rewrite(part, following) for part in schema[key]]
        for key in filter(schema.__contains__, _NAMED):
            new[key] = {name: self.rewrite(part, following) for name, part in schema[key].items()}
        _arrays(schema, new)
        _strings(schema, new)
        if needs := {**schema.get("dependentRequired", {}), **new.pop("dependentSchemas", {})}:
            new["dependencies"] = needs
        if "$ref" in schema:
            target = self._inlined(schema["$ref"], following)
            if not new:
                return target
            new["allOf"] = [*new.get("allOf", ()), target]
        _keep_one_pattern(new)
        if schema.get("unevaluatedProperties") is False:
            # Made-up names would nearly all be refused, and drawing them is slow.
            new.setdefault("propertyNames", {"enum": sorted(set(_names(new)))})
        return _as_cases(new) if "if" in new else new

    def _inlined(self, reference: str, following: tuple[str, ...]) -> Json:
        """A recursive reference is cut off, so only the values that end early are drawn."""
        self.references_left -= 1
        if following.count(reference) > 1 or self.references_left < 0:
            return self.loose
        found = find(self.root, reference[1:])
        return self.rewrite(found[0][1], (*following, reference)) if found else True


def _as_cases(schema: JsonObject) -> JsonObject:
    """Given an `if` that no value can get past, the library spoils its own later answers."""
    condition, then, otherwise = (schema.pop(key, True) for key in ("if", "then", "else"))
    cases = ([condition, then, schema], [{"not": condition}, otherwise, schema])
    return {"anyOf": [{"allOf": case} for case in cases]}


def _arrays(schema: JsonObject, new: JsonObject) -> None:
    if "prefixItems" in new:
        new["additionalItems"] = new.get("items", True)
        new["items"] = new.pop("prefixItems")
    least = schema.get("minContains", 1)
    if "contains" in new and least != 1:
        wanted = new.pop("contains")
        if least and not isinstance(new.get("items"), list):
            new["items"] = {"allOf": [new.get("items", True), wanted]}
            new["minItems"] = max(new.get("minItems", 0), int(least))


def _strings(schema: JsonObject, new: JsonObject) -> None:
    if "pattern" in schema:
        new |= _matching(schema["pattern"])
    elif schema.get("format") == "uuid":
        new["pattern"] = _UUID
    elif schema.get("format") in _FORMATS:
        new["format"] = schema["format"]
    if "patternProperties" in new:
        patterns, new["patternProperties"] = new["patternProperties"], {}
        for pattern, part in patterns.items():
            names = _matching(pattern)
            if "pattern" in names:
                new["patternProperties"][names["pattern"]] = part
            else:
                new["additionalProperties"] = part
                new.setdefault("propertyNames", names)


def _matching(pattern: str) -> JsonObject:
    """The library tries a `pattern` with `re`, even on what it has just drawn from it."""
    python = _python_pattern(pattern)
    if may_run_away(_without_lookarounds(pattern)):
        return {"format": DRAWN_ONLY + python}
    return {"pattern": python}


def drawn_formats(schema: Json) -> Iterator[str]:
    """The formats in a rewritten schema that stand for patterns."""
    if isinstance(schema, dict):
        if str(schema.get("format")).startswith(DRAWN_ONLY):
            yield schema["format"]
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from drawn_formats(part)


def _names(schema: Json) -> Iterator[str]:
    """The properties that a rewritten schema, or any that applies in its place, speaks of."""
    if isinstance(schema, dict):
        yield from (*schema.get("properties", ()), *schema.get("required", ()))
        inner = [schema.get(key) for key in ("if", "then", "else")]
        for part in (*inner, *(part for key in _MANY for part in schema.get(key, ()))):
            yield from _names(part)


def _keep_one_pattern(schema: Json, *, found: bool = False) -> bool:
    """The library draws from one pattern and tries the others with `re`, which may never end."""
    if isinstance(schema, dict):
        if found:
            schema.pop("pattern", None)
        found |= "pattern" in schema or schema.get("format", "").startswith(DRAWN_ONLY)
        for part in schema.get("allOf", ()):
            found = _keep_one_pattern(part, found=found)
    return found


def _without_lookarounds(pattern: str) -> str:
    """The library also leaves those to trial with `re`."""
    return _LOOKAROUND.sub(lambda found: found["kept"] or "", pattern)


def _python_pattern(pattern: str) -> str:
    in_class = False

    def translate(found: re.Match[str]) -> str:
        nonlocal in_class
        if found[1]:
            members = _CLASSES.get(found[1], "A-Za-z")
            return members if in_class else f"[{members}]"
        if found[0] in ("[", "]"):
            in_class = found[0] == "["
        return "(?P<" if found[0] == "(?<" and not in_class else found[0]

    return _PROPERTY.sub(translate, _without_lookarounds(pattern))
