"""What the upkeep commands make of scenarios with doubts."""

import json

import pytest

import agent_seer
from agent_seer.model.scenario import Doubt
from doubting import DOUBT, generate_with, values_doubt
from shop_project import HOSTILE, project, seer, shop, tool

WHOLE_TOOL = Doubt("get_shipping_price", "a guess", "tools: {get_shipping_price: {effect: ...}}")


@pytest.fixture
def config(tmp_path, monkeypatch):
    generate_with(monkeypatch, DOUBT, WHOLE_TOOL)
    return project(tmp_path)


def resting(suite, doubt):
    return [scenario for scenario in suite.scenarios if doubt in scenario.doubts]


def test_a_set_with_doubts_is_valid_and_keeps_them_when_it_is_copied(config):
    suite = agent_seer.generate(config)
    assert seer("validate", config.out, "--passing", "copy.yaml").exit_code == 0
    assert resting(suite, DOUBT)
    assert agent_seer.measure(config, "copy.yaml").summary == suite.coverage.summary


def test_only_sure_scenarios_count_towards_a_coverage_threshold(config):
    summary = agent_seer.generate(config).coverage.summary
    assert summary["tools"] == {"sure": 3, "covered": 4, "total": 4}
    assert seer("coverage", config.out, "--fail-under", "tools=75%").exit_code == 0
    outcome = seer("coverage", config.out, "--fail-under", "tools=100%")
    assert outcome.exit_code == 1 and "75% is under 100%; doubtful" in outcome.output
    assert "doubtful tools (1)\n  get_shipping_price" in outcome.output


def test_rewording_keeps_the_doubts(config):
    plain = agent_seer.build(config)
    reworded = agent_seer.build(config, reworder=lambda text: f"Hi. {text}")
    assert [it.doubts for it in reworded.scenarios] == [it.doubts for it in plain.scenarios]
    assert any(it.doubts and it.template_task for it in reworded.scenarios)


def test_check_and_diff_say_which_scenarios_became_sure_or_doubtful(config, monkeypatch):
    old = agent_seer.generate(config)
    limit = values_doubt("list_orders", "limit")
    generate_with(monkeypatch, WHOLE_TOOL, limit)
    found = agent_seer.check(config)
    assert found.stale and "became sure" in found.summary and "; now doubtful)" in found.summary
    assert seer("--out", "new").exit_code == 0
    before, after = (
        {it.id for it in suite.scenarios if it.doubts}
        for suite in (old, agent_seer.load_suite("new"))
    )
    changes = agent_seer.diff(config.out, "new")
    assert {it.id: it.became for it in changes.scenarios if it.became} == {
        **dict.fromkeys(before - after, "sure"),
        **dict.fromkeys(after - before, "doubtful"),
    }
    assert changes.coverage["boundaries"]["new"]["sure"] == 0


def test_lint_lists_each_doubt_with_the_scenarios_that_rest_on_it(tmp_path, monkeypatch):
    dotted = Doubt("get_order.v2", HOSTILE, 'tools: {"get_order.v2": {phrase: ...}}')
    generate_with(monkeypatch, DOUBT, dotted)
    config = project(tmp_path, shop() | {"v2": tool("get_order.v2", "Get the last order.", {})})
    suite = agent_seer.build(config)
    found = {
        it.check: (*it.tools, it.parameter, it.mend, it.scenarios) for it in agent_seer.lint(config)
    }
    count = len(resting(suite, DOUBT))
    assert found["needs-values"] == ("cancel_order", "reason", DOUBT.mend, count)
    assert found["doubt"] == ("get_order.v2", "", dotted.mend, len(resting(suite, dotted)))


def test_the_summary_counts_sure_and_doubtful_scenarios(config, monkeypatch):
    used = {"list_orders": ("limit", "status"), "get_shipping_price": ("city", "express")}
    doubts = [values_doubt(name, it) for name, parameters in used.items() for it in parameters]
    generate_with(monkeypatch, *doubts)
    output = seer().output
    suite = agent_seer.load_suite(config.out)
    doubtful = sum(bool(it.doubts) for it in suite.scenarios)
    assert f"{len(suite.scenarios) - doubtful} sure, {doubtful} doubtful" in output
    stored = json.loads((config.out / "coverage.json").read_text("utf-8"))
    assert stored["summary"]["parameters"]["sure"] < stored["summary"]["parameters"]["covered"]
