"""Scenarios with doubts are run only on request, and are in no score or gate."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from agent_seer import SeerError, run, score
from doubting import DOUBT, mark_set
from shop import SCENARIOS, knowing_agent, project
from shop_project import seer

DOUBTFUL = ["chain/buy", "invalid/limit", "single/fuel", "single/stock"]
SURE = sorted(SCENARIOS.keys() - DOUBTFUL)
APART = ("doubtful", "doubtful_statuses", "passed_over")


def failing_where_doubtful(messages, tools):
    made = next(it for it in SCENARIOS.values() if it.task == messages[1]["content"])
    if made.id == "single/fuel":
        raise ValueError("out of fuel")
    return "No." if made.id in DOUBTFUL else knowing_agent(messages, tools)


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    config = project(tmp_path, agent={"python": f"{__name__}:failing_where_doubtful"})
    mark_set(config.out, DOUBTFUL.__contains__)
    return config


def ids(entries):
    return [entry["id"] for entry in entries]


def traced(folder="seer-results"):
    return ids(map(json.loads, Path(folder, "traces.jsonl").read_text().splitlines()))


def headline(results):
    return {key: value for key, value in results.to_json().items() if key not in APART}


def test_a_run_passes_over_doubtful_scenarios_and_says_how_to_include_them(config):
    outcome = seer("run", "--fail-under", "100%")
    assert outcome.exit_code == 0
    assert "Passed over 4 doubtful scenarios; --doubtful" in outcome.output
    written = json.loads(Path("seer-results/results.json").read_text())
    assert traced() == ids(written["scenarios"]) == SURE
    assert (written["passed_over"], written["doubtful"], written["missing"]) == (DOUBTFUL, [], [])


def test_running_them_too_changes_nothing_that_is_said_of_the_sure_ones(config):
    run(config, agent=knowing_agent, doubtful=True, results="before")
    plain, both = (run(config, doubtful=it, baseline="before") for it in (False, True))
    assert headline(both) == headline(plain)
    assert both.figures["task_success"].whole == both.change.shared == len(SURE)
    assert (ids(both.doubtful), both.passed_over) == (DOUBTFUL, [])
    assert both.to_json()["doubtful_statuses"] == {"passed": 1, "failed": 2, "error": 1}
    assert all(entry["doubts"] == [DOUBT._asdict()] for entry in both.doubtful)


def test_their_failures_are_shown_apart_and_fail_no_build(config):
    run(config, agent=knowing_agent, doubtful=True, results="before")
    gates = ("--fail-under", "100%", "--baseline", "before", "--fail-on-regression")
    outcome = seer("run", "--doubtful", "--repeats", 2, *gates)
    assert outcome.exit_code == 0
    sure, _, apart = outcome.output.partition("Doubtful, and in no score: 2 passed, 4 failed")
    assert "chain/buy" not in sure and "chain/buy" in apart and DOUBT.why in apart
    root = ElementTree.parse("seer-results/junit.xml").getroot()
    assert (
        [len(suite) for suite in root] == [2 * len(SURE), 8] == [int(s.get("tests")) for s in root]
    )
    assert len(root[1].findall("*/skipped")) == 8
    assert root.findall(".//failure") == root.findall(".//error") == []


@pytest.mark.parametrize("command", [["run"], ["score", "all"]])
def test_selecting_only_doubtful_scenarios_gives_no_score_and_passes_no_gate(config, command):
    run(config, doubtful=True, results="all")
    only = (*command, "--kind", "chain")
    refused = seer(*only)
    assert refused.exit_code == 2
    assert "--doubtful" in refused.output and DOUBT.mend in refused.output
    shown = seer(*only, "--doubtful")
    assert shown.exit_code == 0 and "there is no score" in shown.output and "%" not in shown.output
    for gate in (["--fail-under", "0"], ["--baseline", "all", "--fail-on-regression"]):
        gated = seer(*only, "--doubtful", *gate)
        assert gated.exit_code == 2 and "nothing to gate on" in gated.output


def test_a_set_with_no_sure_scenario_meets_no_threshold(config):
    mark_set(config.out, lambda _: True)
    with pytest.raises(SeerError, match="every selected scenario has doubts"):
        run(config, agent=knowing_agent)
    results = run(config, agent=knowing_agent, doubtful=True)
    assert len(results.doubtful) == len(SCENARIOS)
    assert results.metrics["task_success"] is None and not results.meets(0)


def test_scoring_keeps_their_traces_and_grades_them_on_request(config):
    ran = run(config, doubtful=True, results="ran")
    plain = score(config, "ran")
    (warning,) = plain.warnings
    assert "4 of 15 traces are of doubtful scenarios" in warning
    assert plain.metrics == ran.metrics and plain.doubtful == []
    assert traced() == sorted(SCENARIOS)
    assert score(config, "seer-results", doubtful=True).to_json() == ran.to_json()


@pytest.mark.parametrize("doubtful", [False, True])
def test_a_doubtful_scenario_without_a_trace_is_not_missing(config, doubtful):
    run(config, results="ran")
    results = score(config, "ran", doubtful=doubtful)
    assert (results.missing, results.warnings, results.meets(1)) == ([], (), True)


def test_doubtful_traces_alone_pass_no_gate(config):
    run(config, doubtful=True, kinds=["chain"], results="ran")
    assert score(config, "ran", doubtful=True).missing == SURE
    outcome = seer("score", "ran", "--doubtful", "--baseline", "ran", "--fail-on-regression")
    assert outcome.exit_code == 2 and "none could regress" in outcome.output


def test_a_shard_has_the_same_sure_scenarios_either_way_and_the_shards_join(config):
    for part in (1, 2, 3):
        plain, both = (run(config, shard=(part, 3), doubtful=it) for it in (False, True))
        assert (plain.scenarios, plain.passed_over) == (both.scenarios, ids(both.doubtful))
    joined = score(config, sorted(Path("seer-results").glob("shard-*")), doubtful=True)
    assert (ids(joined.scenarios), ids(joined.doubtful), joined.missing) == (SURE, DOUBTFUL, [])


def test_a_shard_without_a_sure_scenario_runs_and_joins_but_passes_no_gate_alone(config):
    chosen = ("--id", "single/list", "--id", "chain/buy")
    assert [seer("run", *chosen, "--shard", it).exit_code for it in ("1/2", "2/2")] == [0, 0]
    shards = sorted(Path("seer-results").glob("shard-*"))
    assert seer("score", *shards, *chosen, "--fail-under", "100%").exit_code == 0
    assert seer("run", *chosen, "--shard", "2/2", "--fail-under", "100%").exit_code == 2


def test_a_budget_is_spent_on_sure_scenarios_unless_the_others_are_asked_for(config):
    plain = run(config, budget=10)
    assert (len(plain.scenarios), plain.passed_over) == (10, DOUBTFUL)
    both = run(config, budget=10, doubtful=True)
    assert len(both.scenarios) + len(both.doubtful) == 10
    assert "single/fuel" in ids(both.doubtful)  # No other scenario calls its tool.


def test_the_sure_scenarios_go_first_and_a_resumed_run_does_the_rest(config, tmp_path):
    config = project(tmp_path, agent=config.agent, run={"repeats": 2, "concurrency": 1})
    mark_set(config.out, DOUBTFUL.__contains__)

    def interrupt(done, total):
        if done > 2 * len(SURE):
            raise InterruptedError

    with pytest.raises(InterruptedError):
        run(config, doubtful=True, progress=interrupt)
    *sure, last = traced()
    assert (sorted(sure), last) == (sorted([*SURE, *SURE]), DOUBTFUL[0])
    with pytest.raises(SeerError, match="selection was another"):
        run(config, resume=True)
    results = run(config, doubtful=True, resume=True)
    assert "Resumed: 23 of 30" in results.warnings[0] and len(results.doubtful) == 8


def test_a_scenario_that_became_sure_or_doubtful_is_not_compared_with_the_baseline(config):
    mark_set(config.out, "chain/buy".__eq__)
    run(config, agent=knowing_agent, doubtful=True, results="before")
    mark_set(config.out, DOUBTFUL[1:].__contains__)
    outcome = seer("run", "--baseline", "before", "--fail-on-regression")
    assert outcome.exit_code == 0 and "Doubtful now, so not compared" in outcome.output
    change = json.loads(Path("seer-results/results.json").read_text())["baseline"]
    assert (change["shared"], change["now_doubtful"]) == (len(SURE), DOUBTFUL[1:])
