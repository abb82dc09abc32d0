"""A result or an error in the tool's own form, where a rule has said what that is."""

from contextlib import suppress

import jinja2

from agent_seer.evaluation.messages import as_text
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.tool import Tool
from agent_seer.response_templates import is_template, response_template


def shown(result: Json, tool: Tool) -> Json:
    if tool.shown_as == "yaml" and isinstance(result, dict | list):
        import yaml  # Slow to import.

        return yaml.safe_dump(result, allow_unicode=True, sort_keys=False, width=10**6).rstrip()
    if tool.shown_as == "text" and isinstance(result, dict) and len(result) == 1:
        return as_text(*result.values())
    return result


def refusal(message: str, tool: Tool, arguments: JsonObject) -> str:
    if not (tool.missing and message.startswith("404: ")):
        return message
    given = dict.fromkeys(tool.inputs.properties, "") | arguments
    with suppress(jinja2.TemplateError, TypeError):
        is_plain = not is_template(tool.missing)
        return (
            tool.missing if is_plain else str(response_template(tool.missing)({"arguments": given}))
        )
    return message
