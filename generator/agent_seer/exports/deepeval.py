"""DeepEval: goldens with `expected_tools`, for its tool correctness metric."""

from agent_seer.exports.format import ALL_TOOLS, NO_FAULTS, ONE_TURN, Files, Format, labels
from agent_seer.files.writing import json_text
from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import without_empty
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite


def _golden(scenario: Scenario) -> JsonObject:
    """Never with a `scenario` key: that makes it a conversation, which has no expected tools."""
    return {
        "name": scenario.id,
        "input": scenario.task,
        **without_empty(
            context=[scenario.env] if scenario.env else None,
            expected_output="\n".join(str(answer.value) for answer in scenario.answer),
        ),
        "expected_tools": [
            {"name": call.tool, "input_parameters": call.arguments, "output": call.result}
            for call in scenario.expected_tool_calls
        ],
        "additional_metadata": {
            **labels(scenario),
            "ordered": any(call.after for call in scenario.expected_tool_calls),
        },
    }


def _files(suite: Suite) -> Files:
    return {"goldens.json": [json_text([_golden(scenario) for scenario in suite.scenarios])]}


FORMAT = Format(
    _files,
    (ONE_TURN, ALL_TOOLS, NO_FAULTS),
    "Load {folder}/goldens.json with EvaluationDataset.add_goldens_from_json_file.",
)
