"""Short ways to write the tools that the graph's tests need."""

from agent_seer.model.tool import Tool

TEXT = {"type": "string"}
WHOLE = {"type": "integer"}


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


def link_ids(graph):
    return {link.id for link in graph.links}


def built(graph, shape):
    return {path.id for path in graph.paths if path.shape == shape and not path.left_out}
