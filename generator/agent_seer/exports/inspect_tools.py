"""Simulated tools for Inspect, which hand every call to the simulator as the model made it.

Inspect checks a call against its tool's schema first, with other rules than ours and Python's
patterns. So a tool has a schema that takes anything, and a hook shows the model the real one.
"""

# Inspect isn't installed for the type check, so its decorators and classes have no types there.
# mypy: disable-error-code="import-not-found, misc"

from typing import Any

from inspect_ai.hooks import BeforeModelGenerate, Hooks, hooks
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams

from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.simulator import Simulator
from agent_seer.exports.inspect_schema import unchecked
from agent_seer.jsondata import JsonObject

#: The option of a tool that carries its real schema to the hook.
_OFFERED = "agent_seer_schema"


def simulated(
    simulator: Simulator, name: str, alias: str, description: str, schema: JsonObject
) -> Tool:
    # Inspect converts no argument of a function with exactly this signature.
    async def execute(**kwargs: Any) -> str:
        outcome = simulator.call(name, kwargs)
        if outcome.failed:
            raise ToolError(outcome.result["error"])
        return as_text(outcome.result)

    parameters = ToolParams(**unchecked(schema))
    return ToolDef(execute, alias, description, parameters, options={_OFFERED: schema}).as_tool()


@hooks(name="seer_schemas", description="Shows the model the schemas of the simulated tools.")
class RealSchemas(Hooks):
    async def on_before_model_generate(self, data: BeforeModelGenerate) -> None:
        """These are copies, made for one request to the model."""
        for tool in data.tools:
            if tool.options and _OFFERED in tool.options:
                tool.parameters, tool.options = ToolParams(**tool.options[_OFFERED]), None
