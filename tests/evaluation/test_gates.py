"""A build passes only on what was run and passed."""

from xml.etree import ElementTree

import pytest

from agent_seer import run, score
from shop import SCENARIOS, knowing_agent, project
from shop_project import seer

ALL = len(SCENARIOS)


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return project(tmp_path, agent={"python": "shop:knowing_agent"})


def crashing_on_faults(messages, tools):
    made = next(it for it in SCENARIOS.values() if it.task == messages[1]["content"])
    return 1 / 0 if made.kind == "fault" else knowing_agent(messages, tools)


def test_scenarios_without_a_trace_count_against_the_score_unless_they_are_filtered_out(config):
    run(config, agent=knowing_agent, ids="single/fuel", results="one")
    outcome = seer("score", "one", "--fail-under", "100%")
    assert outcome.exit_code == 1
    assert f"1 passed, 0 failed, 0 errors, {ALL - 1} missing" in outcome.output
    suite = ElementTree.parse("seer-results/junit.xml").getroot()
    assert (suite.get("tests"), len(suite.findall(".//error"))) == (str(ALL), ALL - 1)
    assert seer("score", "one", "--fail-under", "100%", "--id", "single/fuel").exit_code == 0
    results = score(config, "one", kinds=["single"])
    assert (results.missing, results.metrics["task_success"]) == (
        ["single/list", "single/stock"],
        0.3333,
    )


def test_a_missing_shard_fails_the_build(config):
    for part in (1, 2, 3):
        assert seer("run", "--shard", f"{part}/3", "--repeats", 2).exit_code == 0
    shards = [f"seer-results/shard-{part}-of-3" for part in (1, 2, 3)]
    assert seer("score", *shards, "--fail-under", "100%").exit_code == 0
    assert seer("score", *shards[:2], "--fail-under", "67%").exit_code == 1
    assert seer("score", *shards[:2], "--fail-under", "66%").exit_code == 0
    assert (
        seer(
            "score", *shards[:2], "--fail-under", "1", "--shard", "2/3", "--results", "r"
        ).exit_code
        == 0
    )


def test_many_traces_of_one_scenario_weigh_no_more_than_one(config):
    seer("run", "--id", "single/fuel", "--repeats", 9, "--results", "many")
    run(config, agent=lambda *_: "No.", ids="single/list", results="one")
    assert score(config, ["many", "one"], ids="single/[fl]*").metrics["task_success"] == 0.5


def test_an_agent_gains_nothing_by_crashing(config):
    found = run(config, agent=crashing_on_faults).to_json()
    assert found["statuses"] == {"passed": ALL - 3, "failed": 0, "error": 3}
    assert found["metrics"]["task_success"] == found["pass_k"]["1"] == (ALL - 3) / ALL
    assert found["by"]["kind"]["fault"]["task_success"]["value"] == 0


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({"agent": knowing_agent}, 0),
        ({"agent": lambda *_: "No."}, 1),
        ({"agent": crashing_on_faults}, 1),
        ({"agent": knowing_agent, "budget": 3}, 1),
    ],
    ids=["the same", "failing", "crashing", "missing"],
)
def test_a_scenario_that_no_longer_passes_fails_the_build(config, options, status):
    run(config, agent=knowing_agent, results="before")
    run(config, results="now", **options)
    assert seer("score", "now", "--baseline", "before").exit_code == 0
    assert seer("score", "now", "--baseline", "before", "--fail-on-regression").exit_code == status


def test_what_failed_before_or_is_not_selected_is_no_regression(config):
    run(config, agent=crashing_on_faults, results="before")
    assert run(config, agent=crashing_on_faults, baseline="before").regressions == []
    assert seer("run", "--budget", 2, "--baseline", "before", "--fail-on-regression").exit_code == 0
    assert seer("run", "--fail-on-regression").exit_code == 2


def test_a_baseline_that_shares_no_verdict_passes_no_build(config):
    run(config, agent=lambda *_: 1 / 0, results="outage")
    outcome = seer("run", "--baseline", "outage", "--fail-on-regression")
    assert (outcome.exit_code, "none could regress" in outcome.output) == (2, True)


def test_shards_left_from_another_split_fill_no_gap(config):
    assert [seer("run", "--shard", it).exit_code for it in ("2/2", "1/4")] == [0, 0]
    outcome = seer("score", "seer-results/shard-2-of-2", "seer-results/shard-1-of-4")
    assert (outcome.exit_code, "different runs" in outcome.output) == (2, True)
