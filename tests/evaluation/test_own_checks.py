import pytest

import agent_seer
from shop import knowing_agent, project

CHECKS = """
import asyncio

def tells(scenario, trace):
    return None, "no answer from https://ana:hunter2pass@db.example/x"

def no_buying(scenario, trace):
    bought = [call["arguments"] for call in trace["calls"] if call["tool"] == "buy_item"]
    return not bought, f"{scenario['kind']} bought {bought}"

async def judge(scenario, trace):
    loop = asyncio.get_running_loop()
    assert vars(judge).setdefault("loop", loop) is loop
    return "25" not in trace["replies"][-1]

def meddles(scenario, trace):
    trace["messages"].clear()
    scenario["expected_tool_calls"][0]["arguments"].clear()
    return True, ""

def breaks(scenario, trace):
    raise ValueError("the judge is down")

def forgets(scenario, trace):
    pass

def takes_one(trace):
    return True
"""
IDS = ["chain/buy", "single/stock"]


def configured(folder, *names):
    (folder / "own.py").write_text(CHECKS)
    project(folder, checks=[f"own.py:{name}" for name in names])
    return agent_seer.load_config(folder / "seer.yaml")


def outcomes(results):
    return [(entry["status"], *entry["reasons"]) for entry in results.scenarios]


def test_checks_fail_a_trace_with_their_reason_in_run_and_in_score(tmp_path):
    config = configured(tmp_path, "meddles", "no_buying", "judge")
    expected = [
        ("failed", "no_buying: chain bought [{'item_id': 4821}]"),
        ("failed", "the check judge failed"),
    ]
    assert outcomes(agent_seer.run(config, agent=knowing_agent, ids=IDS)) == expected
    assert outcomes(agent_seer.score(config, tmp_path / "seer-results", ids=IDS)) == expected


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("breaks", "the check breaks raised ValueError: the judge is down"),
        ("forgets", "the check forgets returned NoneType, not (passed, reason)"),
    ],
)
def test_a_check_that_breaks_is_an_error_unless_the_trace_fails_anyway(tmp_path, name, reason):
    results = agent_seer.run(configured(tmp_path, name, "no_buying"), agent=knowing_agent, ids=IDS)
    bought, looked = outcomes(results)
    assert (bought[0], bought[-1], looked) == ("failed", reason, ("error", reason))


@pytest.mark.parametrize("name", ["absent", "takes_one", "__doc__"])
def test_a_check_that_cant_be_called_is_refused_before_the_agent_runs(tmp_path, name):
    with pytest.raises(agent_seer.SeerError, match=name):
        agent_seer.run(configured(tmp_path, name), agent=knowing_agent)
    assert not (tmp_path / "seer-results").exists()


def test_a_password_in_a_reason_is_hidden(tmp_path):
    results = agent_seer.run(configured(tmp_path, "tells"), agent=knowing_agent, ids=IDS)
    assert outcomes(results)[0] == ("failed", "tells: no answer from https://ana:***@db.example/x")
