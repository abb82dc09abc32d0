"""promptfoo: a test for each scenario that one response can answer."""

import re

from agent_seer.coverage.doubts import doubt_text
from agent_seer.evaluation.offering import Offering
from agent_seer.exports.format import (
    ALL_TOOLS,
    NO_FAULTS,
    ONE_TURN,
    SUITE_FOLDER,
    Files,
    Format,
)
from agent_seer.files.writing import json_text
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.forms import without_empty
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.upkeep.text import literal

_TEMPLATE_SIGNS = re.compile(r"\{+(?=[{%#])|#(?=\})")
_CONFIG = """\
# Written by `seer-gen export`. Name the model when you run it:
#   promptfoo eval -c promptfooconfig.yaml --providers openai:chat:MODEL
description: Agent Seer
prompts: [file://prompt.json]
providers: []
defaultTest:
  options:
    tools: file://offered-tools.json
  assert:
    - {type: python, value: file://grade.py}
tests: file://tests.json
"""
_PROMPT = [
    {"role": "system", "content": "{{ context | load }}"},
    {"role": "user", "content": "{{ task | load }}"},
]
_GRADE = f'''\
"""Written by `seer-gen export`. PROMPTFOO_PYTHON names a Python that has Agent Seer."""

from pathlib import Path

from agent_seer.exports.promptfoo_grading import grade


def get_assert(output, context):
    return grade(Path(__file__).parent / "{SUITE_FOLDER}", output, context)
'''


def _inert(text: str) -> str:
    """The text as a JSON string that promptfoo takes for neither a template nor a file."""
    return literal(text).replace("{", "\\u007b")


def _untemplated(value: Json) -> Json:
    """The value, with text that looks like a template changed into one that gives that text."""
    if isinstance(value, dict):
        return {key: _untemplated(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_untemplated(item) for item in value]
    if isinstance(value, str):
        return _TEMPLATE_SIGNS.sub(r'{{ "\g<0>" }}', value)
    return value


def _test(scenario: Scenario) -> JsonObject:
    return {
        "description": _inert(scenario.id)[1:-1],
        "vars": {"task": _inert(scenario.task), "context": _inert(scenario.env)},
        "metadata": {
            "scenario": _inert(scenario.id),
            "kind": scenario.kind,
            "difficulty": scenario.difficulty,
            **without_empty(doubts=[_inert(doubt_text(it)) for it in scenario.doubts]),
        },
    }


def _needs_results(scenario: Scenario) -> bool:
    is_held_back = any(call.why == "condition" for call in scenario.forbidden_tool_calls)
    return is_held_back or any(it.after or not it.goal for it in scenario.expected_tool_calls)


def _files(suite: Suite) -> Files:
    offering = Offering(suite.tools)
    return {
        "promptfooconfig.yaml": [_CONFIG],
        "prompt.json": [json_text(_PROMPT)],
        "offered-tools.json": [
            json_text([_untemplated(offering.definition(name)) for name in suite.tools])
        ],
        "tests.json": [json_text([_test(scenario) for scenario in suite.scenarios])],
        "grade.py": [_GRADE],
    }


FORMAT = Format(
    _files,
    (ONE_TURN, ALL_TOOLS, NO_FAULTS, ("the agent must act on a tool's result", _needs_results)),
    "Run: promptfoo eval -c {folder}/promptfooconfig.yaml --providers openai:chat:MODEL",
    grades=True,
)
