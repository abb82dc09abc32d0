"""Withholds the defaults of a running program's tools, where they may be its secrets."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from agent_seer.jsondata import Json, JsonObject, leaves, listed, parts
from agent_seer.model.notice import Notice
from agent_seer.secrecy import SHORTEST, is_password_name, is_secret_name, redacted, without

_TOPIC = "default withheld"
_BY_NAME = ("properties", "$defs", "definitions")
#: Their texts are made from objects, so they are no literals.
_TYPED = ("date", "date-time", "time", "duration", "path")
_PLAIN = re.compile(r"[a-z_./]+")
_SHORTEST_SETTING = 4
_VALUES = ("default", "const", "enum", "examples")


def withhold_secrets(
    tool: JsonObject, secrets: Sequence[str], is_written: Callable[[Json], bool] = lambda _: True
) -> tuple[JsonObject, list[Notice]]:
    """An entry of an MCP listing. `is_written` tells a value in the source from a computed one."""
    tool, notices = deepcopy(tool), []
    for key in ("inputSchema", "outputSchema"):
        for name, schema in _named(tool.get(key), ""):
            if "default" in schema and (why := _objection(name, schema, secrets, is_written)):
                del schema["default"]
                notices.append(Notice(_TOPIC, f"{tool['name']}.{name}", why))
            examples = listed(schema.get("examples", []))
            if not all(is_written(it) for it in examples if _may_be_a_setting(it)):
                del schema["examples"]
    # A description may be built from a setting. A plain word is more likely there by chance.
    return without([it for it in secrets if not _PLAIN.fullmatch(it.lower())], tool), notices


def _named(value: Json, name: str) -> Iterator[tuple[str, JsonObject]]:
    """Each schema, with the name of the property that it is, or is a part of."""
    if isinstance(value, list):
        for item in value:
            yield from _named(item, name)
    elif isinstance(value, dict):
        yield name, value
        for key, held in value.items():
            if key in _BY_NAME and isinstance(held, dict):
                for own, inner in held.items():
                    yield from _named(inner, own)
            elif key not in _VALUES:
                yield from _named(held, name)


def _objection(
    name: str, schema: JsonObject, secrets: Sequence[str], is_written: Callable[[Json], bool]
) -> str:
    default = schema["default"]
    if default in listed(schema.get("enum", [])):
        return ""
    # Also where it is empty, so that the set is the same whether or not the variable is set.
    if is_password_name(name) and not isinstance(default, bool):
        return "its name is that of a secret"
    is_typed = any(at.endswith("/format") and it in _TYPED for at, it in leaves(schema))
    for at, value in leaves(default):
        for piece in (value, *(key for key in parts(at) if not key.isdigit())):
            if _looks_secret(piece, f"{name}{at}" if piece is value else "", secrets):
                return "it looks like a secret"
            if _may_be_a_setting(piece) and not (is_typed or is_written(piece)):
                return "it isn't written in the source, so it may come from the environment"
    return ""


def _looks_secret(value: Json, name: str, secrets: Sequence[str]) -> bool:
    if not isinstance(value, str):
        return False
    is_opaque = len(value) >= SHORTEST and not _PLAIN.fullmatch(value)
    is_named = is_password_name(name) or (is_opaque and is_secret_name(name))
    return is_named or redacted(value, secrets) != value


def _may_be_a_setting(value: Json) -> bool:
    """Numbers are often computed, as `60 * 60` is."""
    is_long = len(str(value)) >= _SHORTEST_SETTING and not isinstance(value, bool)
    return is_long and (isinstance(value, str) or str(value) in os.environ.values())


def without_lone_defaults(schema: Json, other: Json) -> Json:
    """A schema without the defaults that the other lacks: what is withheld varies by machine."""
    if isinstance(schema, list) and isinstance(other, list) and len(schema) == len(other):
        return list(map(without_lone_defaults, schema, other))
    if not (isinstance(schema, dict) and isinstance(other, dict)):
        return schema
    return {
        key: without_lone_defaults(value, other.get(key))
        for key, value in schema.items()
        if key != "default" or key in other
    }
