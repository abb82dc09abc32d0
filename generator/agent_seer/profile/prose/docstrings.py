"""Parameters that are described in their tool's description, as under a docstring's "Args:"."""

import re
from dataclasses import replace

from agent_seer.model.tool import Tool

# `name: text`, `name (type): text`, `- name: text` or `:param name: text`, with any lines that
# are indented further; or `name : type`, with the text on those lines alone.
_ENTRY = re.compile(
    r"^(?P<indent>[ \t]*)(?:[-*] |:param )?`?(?P<name>\w+)`?(?: ?[(（][^()\n]*[)）])?"
    r"(?: : .*\n(?P=indent)[ \t]+|: +|： *| - )(?P<text>\S.*(?:\n(?P=indent)[ \t]+\S.*)*)",
    re.MULTILINE,
)


def with_described_parameters(tool: Tool) -> Tool:
    """The tool, with such a text on each parameter that has none of its own."""
    properties = tool.parameters["properties"]
    found = {
        entry["name"]: {**schema, "description": " ".join(entry["text"].split())}
        for entry in reversed(list(_ENTRY.finditer(tool.description)))
        if isinstance(schema := properties.get(entry["name"]), dict) and "description" not in schema
    }
    if not found:
        return tool
    return replace(tool, parameters={**tool.parameters, "properties": {**properties, **found}})
