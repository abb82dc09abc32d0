"""Loads tools from values written to a scratch folder."""

import json

from agent_seer.config.loading import load_config
from agent_seer.config.rules import load_rules
from agent_seer.specs.loading import load_tools


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    path.write_bytes(text.encode())
    return path


def load_sources(folder, tools, **settings):
    config = load_config(write(folder, "seer.yaml", {"tools": tools, **settings}))
    return load_tools(config, load_rules(config.rules))


def load(folder, spec, name="spec.json"):
    write(folder, name, spec)
    return load_sources(folder, name)


def load_schema(folder, schema):
    """The tool with this input schema, or None if it was left out; and every reason given."""
    tools, notices = load(folder, [{"name": "it", "parameters": schema}, {"name": "other"}])
    return tools.get("it"), " | ".join(notice.reason for notice in notices)


def taking(**properties):
    return {"type": "object", "properties": properties}
