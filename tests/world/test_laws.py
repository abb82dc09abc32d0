"""The laws of the world hold along random calls, and for an agent that looks before it writes."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import agent_seer
import looking
from corpus import SPECS, needs_corpus
from generating import ASSISTANT, HELPDESK
from laws import LAWS, Walk

#: The largest take too long here. benchmarks/world.py walks them all.
SLOW = ("openapi-discord", "swagger-gitea", "mcp-playwright")
FILES = [HELPDESK, ASSISTANT, *(it for it in SPECS if it.stem not in SLOW)]
QUICK = settings(
    max_examples=12,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate, Phase.shrink],
    suppress_health_check=list(HealthCheck),
)


@cache
def suite_of(file):
    return agent_seer.build(agent_seer.load_config(tools=str(file)))


def walked(suite):
    """How often each law was found to hold."""
    held = Counter()

    class Calls(RuleBasedStateMachine):
        @initialize(seed=st.integers(0, 999))
        def start(self, seed):
            self.walk = Walk(suite, seed)
            self.walk.held = held

        @rule(which=st.sampled_from(range(len(suite.tools))), how=st.sampled_from(range(60)))
        def call(self, which, how):
            self.walk.step(which, how)

    run_state_machine_as_test(Calls, settings=QUICK)
    return held


def test_random_calls_keep_every_law():
    held = sum((walked(suite_of(file)) for file in FILES), Counter())
    assert held["a write shows in later reads"]
    assert not SPECS or set(held) == set(LAWS)


def test_an_agent_that_reads_before_it_writes_finds_nothing_against_its_task():
    found = [
        (scenario.id, *finding)
        for suite in map(suite_of, FILES)
        for scenario in suite.scenarios
        for finding in looking.findings(scenario, suite.tools)
    ]
    assert len(found) > 10
    assert [it for it in found if it[-1]] == []


@needs_corpus
@pytest.mark.parametrize("tool", ["cancel_pending_order", "return_delivered_order_items"])
def test_the_agent_does_find_a_state_that_rules_its_write_out(tool):
    suite = suite_of(next(it for it in SPECS if it.stem == "openai-tau-retail"))
    scenario = next(it for it in suite.scenarios if it.id == f"single/{tool}")
    [order] = scenario.state["order"]
    spoiled = replace(scenario, state={**scenario.state, "order": [{**order, "status": "shipped"}]})
    assert "it is shipped" in [it[-1] for it in looking.findings(spoiled, suite.tools)]
