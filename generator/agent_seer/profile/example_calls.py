"""The whole calls that a rule gives as `examples`."""

from collections.abc import Callable, Iterator

from agent_seer.config.rules import Rules, in_language
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import JsonObject
from agent_seer.model.profile import Example, Template
from agent_seer.model.tool import Tool
from agent_seer.schema import Node


def example_calls(
    tool: Tool, rules: Rules, language: str, prepared: Callable[[Template], Template]
) -> Iterator[Example]:
    for index, rule in enumerate(rules.tool(tool.name).get("examples", ())):
        keys = rules.keys(tool.name, None, "examples", index)
        if fault := arguments_fault(
            tool.name, tool.inputs, rule["arguments"], rule.get("with", [])
        ):
            raise SeerError(fault[0], place=rules.place(*keys), mend=fault[1])
        if tool.modes and tool.switch not in rule["arguments"]:
            problem = f"this example of {tool.name} doesn't give its {tool.switch}"
            raise SeerError(problem, place=rules.place(*keys))
        phrase = in_language(rule.get("phrase"), language)
        template = prepared(Template(phrase, (*keys, "phrase"))) if phrase else None
        yield Example(rule["arguments"], tuple(rule.get("with", ())), template)


def arguments_fault(
    tool: str, inputs: Node, arguments: JsonObject, others: list[str]
) -> tuple[str, str] | None:
    """What is wrong with some of a call's arguments, and the mend. More may be added to them."""
    known = inputs.any_properties
    for name in (it for it in (*arguments, *others) if it not in known):
        return f"{tool} has no parameter {name!r}", suggest(name, known)
    is_whole = not others and arguments.keys() >= {*inputs.required}
    for breach in (it for it in inputs.errors(arguments) if it.path or is_whole):
        where = ".".join(map(str, (tool, *breach.path)))
        return f"{where} would be refused: {breach.message[:200]}", ""
    return None
