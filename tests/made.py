"""Small tools made on the spot, for tests of prose, spaces and coverage."""

from agent_seer.model.tool import Tool

TEXT = {"type": "string"}
FLAG = {"type": "boolean"}


def tool(name="t", required=(), *, about="", extra=None, fields=None, **properties):
    """`extra` adds keywords to the schema, and `fields` sets those of the Tool."""
    schema = {"type": "object", "properties": properties, "required": [*required], **(extra or {})}
    return Tool(name, about, schema, schema, **(fields or {}))
