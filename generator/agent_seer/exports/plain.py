"""The plain shape: a JSON array of tasks, each with the calls that answer it."""

from agent_seer.exports.format import ALL_TOOLS, NO_FAULTS, ONE_TURN, Files, Format, doubts_of
from agent_seer.files.writing import json_text
from agent_seer.model.suite import Suite


def _files(suite: Suite) -> Files:
    records = [
        {
            "task": scenario.task,
            "env": scenario.env,
            "expected_tool_calls": [
                {"tool": call.tool, "arguments": call.arguments}
                for call in scenario.expected_tool_calls
            ],
            "difficulty": scenario.difficulty,
            **doubts_of(scenario),
        }
        for scenario in suite.scenarios
    ]
    return {"eval_scenarios.json": [json_text(records)]}


FORMAT = Format(_files, (ONE_TURN, ALL_TOOLS, NO_FAULTS), is_scored=False)
