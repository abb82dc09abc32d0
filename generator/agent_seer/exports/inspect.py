"""Inspect: a dataset, and a task that runs it in the simulator and scores it."""

from agent_seer.exports.format import SUITE_FOLDER, Files, Format, labels
from agent_seer.files.writing import json_line
from agent_seer.jsondata import JsonObject
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.upkeep.text import call_text

_TASK = f'''\
"""Written by `seer-gen export`. Run it with `inspect eval task.py --model PROVIDER/MODEL`."""

from pathlib import Path

from inspect_ai import task

from agent_seer.exports.inspect_task import seer_task

HERE = Path(__file__).parent


@task
def agent_seer():
    return seer_task(HERE / "dataset.jsonl", HERE / "{SUITE_FOLDER}")
'''


def _sample(scenario: Scenario) -> JsonObject:
    """Inspect keeps only the keys that it knows, and `target` only as text."""
    system = [{"role": "system", "content": scenario.env}] if scenario.env else []
    return {
        "id": scenario.id,
        "input": [*system, {"role": "user", "content": scenario.task}],
        "target": "\n".join(map(call_text, scenario.expected_tool_calls)) or "no call",
        "metadata": labels(scenario),
    }


def _files(suite: Suite) -> Files:
    return {
        "dataset.jsonl": (json_line(_sample(scenario)) for scenario in suite.scenarios),
        "task.py": [_TASK],
    }


FORMAT = Format(
    _files,
    next_step="Run, in {folder}: inspect eval task.py --model PROVIDER/MODEL",
    grades=True,
    has_user=True,
)
