"""Builds whole sets from awkward specifications, and looks at their calls."""

from jsonschema import Draft202012Validator

import agent_seer
from generating import dropped
from spec_loading import write

TEXT, FLAG = {"type": "string"}, {"type": "boolean"}
COUNT = {"type": "integer", "minimum": 1, "maximum": 9}


def shaped(required="", /, **properties):
    return {"type": "object", "properties": properties, "required": required.split()}


def ref(name, shelf="components/schemas"):
    return {"$ref": f"#/{shelf}/{name}"}


def content(schema, required=True):
    return {"required": required, "content": {"application/json": {"schema": schema}}}


def doing(id, *parameters, body=None, returns=None):
    written = {"operationId": id, "parameters": list(parameters)}
    written |= {} if body is None else {"requestBody": content(body)}
    return written | {"responses": {"200": content(returns) if returns else {}}}


def parameter(name, where="query", schema=TEXT, required=True):
    return {"name": name, "in": where, "required": required, "schema": schema}


def api(paths, version="3.0.3", **components):
    return {"openapi": version, "paths": paths, "components": components}


def built(folder, spec, rules=None):
    """Nothing was dropped, and another validator finds each call and result valid as published."""
    settings = {"rules": str(write(folder, "rules.yaml", rules))} if rules else {}
    config = agent_seer.load_config(tools=str(write(folder, "spec.json", spec)), **settings)
    suite = agent_seer.build(config)
    assert dropped(suite) == []
    for call in calls(suite):
        tool = suite.tools[call.tool]
        Draft202012Validator(tool.published).validate(call.arguments)
        if tool.returns:
            Draft202012Validator(tool.returns).validate(call.result)
    return suite


def calls(suite, tool=None):
    """The expected calls that succeed."""
    every = (call for it in suite.scenarios for call in it.expected_tool_calls)
    found = [call for call in every if tool in (None, call.tool) and not call.error]
    assert found
    return found


def sent(suite, tool=None):
    return [call.arguments for call in calls(suite, tool)]


def notices(suite):
    return " | ".join(f"{it.subject}: {it.reason}" for it in suite.coverage.notices)
