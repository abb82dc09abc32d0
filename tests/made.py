"""Small tools made on the spot, for tests of prose, spaces and coverage."""

from dataclasses import replace

from agent_seer.arguments.space import spaces
from agent_seer.config.settings import ArgumentSettings
from agent_seer.model.tool import Tool
from agent_seer.profile.reading import read_profiles
from sketches import RULES

TEXT = {"type": "string"}
FLAG = {"type": "boolean"}


def tool(name="t", required=(), *, about="", extra=None, fields=None, **properties):
    """`extra` adds keywords to the schema, and `fields` sets those of the Tool."""
    schema = {"type": "object", "properties": properties, "required": [*required], **(extra or {})}
    return Tool(name, about, schema, schema, **(fields or {}))


def spaces_of(*tools, **options):
    """Each tool keeps the behaviour that the test gave it, so that no name implies a relation."""
    profiles = read_profiles({it.name: it for it in tools}, RULES)
    kept = {it.name: replace(profiles[it.name], behaviour=it.behaviour) for it in tools}
    return spaces(kept, ArgumentSettings(**options))
