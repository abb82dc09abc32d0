"""Withholds the defaults of a running program's tools, where they may be its secrets."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from agent_seer.jsondata import Json, JsonObject, leaves, listed
from agent_seer.model.notice import Notice
from agent_seer.secrecy import is_secret_name, redacted, without

_TOPIC = "default withheld"
_BY_NAME = ("properties", "$defs", "definitions")
_VALUES = ("default", "const", "enum", "examples")


def withhold_secrets(
    tool: JsonObject, secrets: Sequence[str], is_written: Callable[[str], bool] = lambda _: True
) -> tuple[JsonObject, list[Notice]]:
    """An entry of an MCP listing. `is_written` tells a text in the source from a computed one."""
    tool, notices = deepcopy(tool), []
    for key in ("inputSchema", "outputSchema"):
        for name, schema in _named(tool.get(key), ""):
            if "default" in schema and (why := _objection(name, schema, secrets, is_written)):
                del schema["default"]
                notices.append(Notice(_TOPIC, f"{tool['name']}.{name}", why))
    # A description may be built from a setting. A plain word is more likely there by chance.
    return without([it for it in secrets if not it.isalpha()], tool), notices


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
    name: str, schema: JsonObject, secrets: Sequence[str], is_written: Callable[[str], bool]
) -> str:
    default = schema["default"]
    if isinstance(default, bool) or default in listed(schema.get("enum", [])):
        return ""
    # Whatever its value, so that the set is the same where the variable isn't set.
    if is_secret_name(name) and name.lower() != "key":
        return "its name is that of a secret"
    for at, value in leaves(default):
        if isinstance(value, str) and value:
            is_named = is_secret_name(at.rpartition("/")[2])
            if is_named or redacted(value, secrets) != value:
                return "it looks like a secret"
            if not is_written(value):
                return "it isn't written in the source, so it may come from the environment"
    return ""
