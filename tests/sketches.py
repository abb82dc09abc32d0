"""Short ways to write the tools that the tests of profiles and the graph need."""

from agent_seer.config.rules import load_rules
from agent_seer.model.tool import Tool
from agent_seer.profile.prose import constrain
from agent_seer.profile.reading import read_profiles

RULES = load_rules()
TEXT = {"type": "string"}
WHOLE = {"type": "integer"}
FLAG = {"type": "boolean"}


def said(description, schema=TEXT):
    return {**schema, "description": description}


def many(items):
    return {"type": "array", "items": items}


def record(**properties):
    return {"type": "object", "properties": properties}


def tool(name, parameters="", description="", *, schemas=None, **fields):
    """`parameters` are names, with `?` after an optional one; each is text unless in `schemas`."""
    names = parameters.split()
    schema = record(**{it.rstrip("?"): (schemas or {}).get(it.rstrip("?"), TEXT) for it in names})
    schema["required"] = [it for it in names if not it.endswith("?")]
    return Tool(name, description, schema, schema, **fields)


def operation(name, route, parameters="", **fields):
    slots = [step[1:-1] for step in route.split("/") if step.startswith("{")]
    return tool(name, " ".join([*slots, parameters]), operation=route, **fields)


def profiles_of(*tools, rules=RULES):
    return read_profiles(constrain({it.name: it for it in tools}, rules), rules)


def profile_of(first, *others):
    return profiles_of(first, *others)[first.name]


def link_ids(graph):
    return {link.id for link in graph.links}


def built(graph, shape):
    return {path.id for path in graph.paths if path.shape == shape and not path.left_out}
