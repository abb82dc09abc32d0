"""Builds a suite from tools written in a test."""

import json

import agent_seer
from corpus import ROOT

HELPDESK = ROOT / "examples" / "helpdesk" / "tools.json"
ASSISTANT = ROOT / "examples" / "assistant-zh" / "tools.json"


def spec(name, description="", required="", /, returns=None, **properties):
    """A tool as MCP lists it. A property given as text is a string with that description."""
    schemas = {
        key: {"type": "string", "description": schema} if isinstance(schema, str) else schema
        for key, schema in properties.items()
    }
    inputs = {"type": "object", "properties": schemas, "required": required.split()}
    tool = {"name": name, "description": description, "inputSchema": inputs}
    return {**tool, "outputSchema": returns} if returns else tool


def suite_of(folder, *tools, rules=None, **settings):
    (folder / "tools.json").write_text(json.dumps({"tools": tools}), encoding="utf-8")
    if rules:
        (folder / "rules.yaml").write_text(rules, encoding="utf-8")
        settings["rules"] = str(folder / "rules.yaml")
    return agent_seer.build(agent_seer.load_config(tools=str(folder / "tools.json"), **settings))


def of_kind(suite, kind):
    return [scenario for scenario in suite.scenarios if scenario.kind == kind]


def by_id(suite, id):
    return next(scenario for scenario in suite.scenarios if scenario.id == id)


def only_call(folder, tool, **settings):
    """The task and the call of a tool's smallest request."""
    suite = suite_of(folder, tool, kinds=["single"], **settings)
    scenario = by_id(suite, f"single/{tool['name']}")
    return scenario, scenario.expected_tool_calls[0]


def operation(route, summary="", *parameters, id=None, body=None, **fields):
    """An OpenAPI operation. Each parameter is a name (`?` if optional), or that and a schema."""
    method, _, path = route.partition(" ")
    schemas = dict(it if isinstance(it, tuple) else (it, {}) for it in parameters)
    listed = [
        {
            "name": name.rstrip("?"),
            "in": "path" if f"{{{name}}}" in path.partition("?")[0] else "query",
            "required": not name.endswith("?"),
            "schema": {"type": "string", **schema},
        }
        for name, schema in schemas.items()
    ]
    written = {"summary": summary, "parameters": listed, **({"operationId": id} if id else {})}
    if body:
        written["requestBody"] = {"required": True, "content": {"application/json": body}}
    return path, method.lower(), written | fields


def api_suite(folder, *operations, **settings):
    paths = {}
    for path, method, written in operations:
        paths.setdefault(path, {})[method] = written
    (folder / "api.json").write_text(json.dumps({"openapi": "3.0.3", "paths": paths}))
    return agent_seer.build(agent_seer.load_config(tools=str(folder / "api.json"), **settings))


def smallest(suite):
    """Each tool's smallest request, in the order of the tools' names."""
    return [by_id(suite, f"single/{name}") for name in sorted(suite.tools)]


def sure(suite, opening=""):
    """The scenarios without doubts whose ids open so."""
    return [it for it in suite.scenarios if it.id.startswith(opening) and not it.doubts]


def dropped(suite):
    return [notice for notice in suite.coverage.notices if notice.topic == "scenario dropped"]
