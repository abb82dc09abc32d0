"""Parameters under aliases, for an API that refuses their names, and the way back."""

import re

from agent_seer.evaluation.messages import tool_call
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.values import parse_json
from agent_seer.jsondata import JsonObject

_PLAIN = re.compile(r"[a-zA-Z0-9_.-]{1,64}")


class PlainKeys:
    def __init__(self) -> None:
        #: By the tool's name: as it is offered, and the real name of each alias.
        self._tools: dict[str, tuple[JsonObject, dict[str, str]]] = {}

    def offered(self, tool: JsonObject) -> JsonObject:
        if (name := tool["function"]["name"]) not in self._tools:
            self._tools[name] = _aliased(tool)
        return self._tools[name][0]

    def meant(self, call: JsonObject) -> JsonObject:
        name, given = call["function"]["name"], parse_json(call["function"]["arguments"])
        real = self._tools[name][1] if name in self._tools else {}
        if not (real and isinstance(given, dict)):
            return call
        return tool_call(call["id"], name, {real.get(key, key): it for key, it in given.items()})


def _aliased(tool: JsonObject) -> tuple[JsonObject, dict[str, str]]:
    schema = dict(tool["function"]["parameters"])
    names = Names(schema["properties"])
    aliases = {it: names.alias(it) for it in schema["properties"] if not _PLAIN.fullmatch(it)}
    if not aliases:
        return tool, {}
    # The alias of a name in another script says nothing, so the title holds the name.
    schema["properties"] = {
        aliases.get(key, key): {**it, "title": key}
        if key in aliases and isinstance(it, dict)
        else it
        for key, it in schema["properties"].items()
    }
    schema["required"] = [aliases.get(it, it) for it in schema.get("required", ())]
    aliased = {**tool, "function": {**tool["function"], "parameters": schema}}
    return aliased, {alias: name for name, alias in aliases.items()}
