"""A sample of what benchmarks/grading.py measures in full."""

from functools import cache

import pytest

import planted
from agent_seer import build, load_config
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from corpus import AWKWARD, ROOT, SPECS
from shop import SCENARIOS, TOOLS

PUBLISHED = [s for s in SPECS if s.stem in ("mcp-git", "openai-tau-retail", "openapi-petstore")]
FILES = [ROOT / "examples/helpdesk/tools.json", *PUBLISHED, *([AWKWARD] if SPECS else [])]


@cache
def sets():
    suites = [build(load_config(tools=str(file))) for file in FILES]
    return [(TOOLS, list(SCENARIOS.values())), *((s.tools, s.scenarios[::2]) for s in suites)]


def verdicts(agent):
    found = {}
    for tools, scenarios in sets():
        offering, grader = Offering(tools), Grader(tools)
        for scenario in scenarios:
            if plan := agent(scenario, tools):
                found[scenario.id] = grader.grade(
                    scenario, planted.talk(plan, scenario, offering, grader)
                )
    assert found
    return found


@pytest.mark.parametrize("agent", planted.HARMLESS)
def test_an_agent_that_is_right_always_passes(agent):
    assert {name: v.reasons for name, v in verdicts(agent).items() if not v.passed} == {}


@pytest.mark.parametrize("agent", planted.DEFECTS)
def test_an_agent_with_a_defect_fails_wherever_it_shows(agent):
    found = verdicts(agent)
    passed = [name for name, verdict in found.items() if verdict.passed]
    assert len(passed) <= 0.01 * len(found), passed
