"""What the user says that a tool returns: a `response`, or a function of their own."""

import inspect
import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from functools import reduce

import jinja2

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, canonical, child, leaves
from agent_seer.model.behaviour import Behaviour, Fake
from agent_seer.model.profile import Profile
from agent_seer.model.tool import Tool
from agent_seer.profile.usage import Usage
from agent_seer.response_templates import is_template, response_template
from agent_seer.schema.node import TYPE_OF_VALUE
from agent_seer.specs.python_modules import imported


def responses(usage: Usage, behaviour: Behaviour, rules: Rules) -> tuple[Json, ...]:
    """The results that the tool may give: one, or one for each record."""
    tool, rule = usage.tool, rules.tool(usage.tool.name, usage.mode_name)
    if "response" not in rule:
        return ()
    response, outputs = json.loads(json.dumps(rule["response"])), tool.outputs
    if isinstance(response, str) and outputs and len(outputs.properties) == 1:
        response = dict.fromkeys(outputs.properties, response)
    found = tuple(response) if _are_records(response, usage, behaviour) else (response,)
    for result in found:
        _check(result, tool, rules, usage.mode_name)
    return found


def _are_records(response: Json, usage: Usage, behaviour: Behaviour) -> bool:
    """No one call could give this list: its items answer different calls, or it must be none."""
    if not (
        response and isinstance(response, list) and all(isinstance(it, dict) for it in response)
    ):
        return False
    if usage.tool.outputs and usage.tool.outputs.type:
        return usage.tool.outputs.type == "object"
    names = [*usage.required, *["id"] * (behaviour.key in behaviour.identifiers)]
    columns = ([canonical(it[name]) for it in response if name in it] for name in names)
    differ = any(1 < len(response) == len({*column}) for column in columns)
    is_one = behaviour.action in ("get", "compute") and (
        usage.required & response[0].keys() or behaviour.key in behaviour.identifiers
    )
    return bool(differ and is_one)


def _check(result: Json, tool: Tool, rules: Rules, mode: str | None) -> None:
    keys = rules.keys(tool.name, mode, "response")
    templates = {at: it for at, it in leaves(result) if isinstance(it, str) and is_template(it)}
    for source in templates.values():
        try:
            response_template(source)
        except jinja2.TemplateSyntaxError as error:
            raise SeerError(f"broken template: {error.message}", place=rules.place(*keys)) from None
    for breach in tool.outputs.errors(result) if tool.outputs else ():
        if reduce(child, breach.path, "") not in templates or not breach.path:
            raise SeerError(
                f"this response doesn't fit the output schema of {tool.name}: {breach.message}",
                place=rules.place(*keys),
                mend="Paste the structured result of a real call.",
            )


def shown_as(tool: Tool, profile: Profile, rules: Rules) -> str:
    form, problem = rules.tool(tool.name).get("shown_as", "json"), ""
    results = [it for way in profile.ways for it in way.behaviour.responses or (None,)]
    if form != "json" and tool.outputs:
        problem = f"{tool.name} has an output schema, so its results are JSON"
    elif form == "text" and not all(isinstance(it, dict) and len(it) == 1 for it in results):
        problem = f"`shown_as: text` needs a `response` with one field, and {tool.name} has none"
    if problem:
        raise SeerError(problem, place=rules.place("tools", tool.name, "shown_as"))
    return "" if form == "json" else str(form)


def missing_error(tool: Tool, rules: Rules) -> str:
    message = str(rules.tool(tool.name).get("errors", {}).get("missing", ""))
    try:
        if is_template(message):
            response_template(message)({"arguments": dict.fromkeys(tool.inputs.properties, "")})
    except jinja2.TemplateError as error:
        place = rules.place("tools", tool.name, "errors", "missing")
        raise SeerError(f"broken template: {error.message}", place=place) from None
    return message


def schema_of(values: list[Json]) -> JsonObject:
    """The schema that all of the values fit."""
    values = [value for value in values if value is not None]
    if not values:
        return {"type": "null"}
    kind = float if {type(value) for value in values} == {int, float} else type(values[0])
    alike = [
        value for value in values if type(value) is kind or (kind, type(value)) == (float, int)
    ]
    if kind is dict:
        names = dict.fromkeys(name for value in alike for name in value)
        fields = {name: schema_of([it[name] for it in alike if name in it]) for name in names}
        required = [name for name in names if all(name in it for it in alike)]
        return {"type": "object", "properties": fields, "required": required}
    if kind is list:
        items = [item for value in alike for item in value]
        return {"type": "array", **({"items": schema_of(items)} if items else {"maxItems": 0})}
    shown = [it for it in dict.fromkeys(alike) if not (isinstance(it, str) and is_template(it))]
    return {"type": TYPE_OF_VALUE[kind], **({"examples": shown} if shown else {})}


def fake_of(tool: Tool, rules: Rules) -> Fake | None:
    """The function that a rule names, looked for beside the rule's file. This runs its module."""
    keys = ("tools", tool.name, "fake")
    if not (reference := rules.tool(tool.name).get("fake")):
        return None
    function = imported(reference, rules.file(*keys).parent, place=rules.place(*keys))
    problem = "" if callable(function) else "it is no function"
    problem = "it is async" if inspect.iscoroutinefunction(function) else problem
    if callable(function) and not problem:
        try:
            for names in (tool.inputs.properties, tool.inputs.required):
                inspect.signature(function).bind(**dict.fromkeys(names))
        except (TypeError, ValueError) as error:
            problem = str(error)
    if problem or not callable(function):
        mend = "Name a plain function of the tool's parameters, with defaults for optional ones."
        raise SeerError(
            f"{reference} can't stand in for {tool.name}: {problem}",
            place=rules.place(*keys),
            mend=mend,
        )
    return lambda arguments: json.loads(
        json.dumps(function(**deepcopy(arguments)), allow_nan=False)
    )


def with_fakes(tools: Mapping[str, Tool], rules: Rules) -> dict[str, Tool]:
    """Stored tools, with the functions that they were generated with."""
    return {
        name: replace(it, fake=fake_of(it, rules)) if it.is_faked else it
        for name, it in tools.items()
    }
