import json

import pytest
from click.testing import CliRunner

import planted
from agent_seer import SeerError, run, score
from agent_seer.cli import main
from agent_seer.evaluation.offering import Offering
from shop import SCENARIOS, TOOLS, knowing_agent, project


def record(name, agent=planted.reference):
    made = SCENARIOS[name]
    trace = planted.play(agent(made, TOOLS), made, Offering(TOOLS))
    return {"id": name, "messages": trace.messages}


def write(path, *records):
    path.write_text("".join(json.dumps(line) + "\n" for line in records))
    return path


def test_scoring_a_runs_traces_gives_its_results_and_leaves_the_traces_alone(tmp_path):
    config, folder = project(tmp_path), tmp_path / "seer-results"
    ran = run(config, agent=knowing_agent)
    before = (folder / "traces.jsonl").read_bytes()
    assert score(config, folder).to_json() == ran.to_json()
    assert (folder / "traces.jsonl").read_bytes() == before


def test_scoring_other_traces_again_and_again_never_costs_a_runs_own(tmp_path):
    config, folder = project(tmp_path), tmp_path / "seer-results"
    run(config, agent=knowing_agent)
    before = (folder / "traces.jsonl").read_bytes()
    for _ in range(2):
        score(config, write(tmp_path / "a.jsonl", record("chain/buy")))
    assert (folder / "previous/traces.jsonl").read_bytes() == before


def test_traces_of_one_scenario_in_several_files_are_its_repeats(tmp_path):
    good = write(tmp_path / "a.jsonl", record("chain/buy"))
    bad = write(tmp_path / "b.jsonl", record("chain/buy", planted.idle))
    results = score(project(tmp_path), [good, bad, good])
    assert results.to_json()["pass_k"] == {"1": 0.5, "2": 0}
    assert "14 of 15 scenarios have no trace" in results.warnings[0]


def test_a_trace_without_an_id_is_known_by_its_task_and_a_stray_is_reported(tmp_path):
    nameless = {"messages": record("single/fuel")["messages"]}
    file = write(tmp_path / "a.jsonl", nameless, {"id": "gone", "messages": []})
    results = score(project(tmp_path), file)
    assert [entry["id"] for entry in results.scenarios] == ["single/fuel"]
    assert "'gone' at" in results.warnings[0]


def test_traces_that_all_belong_elsewhere_are_refused(tmp_path):
    file = write(tmp_path / "a.jsonl", {"id": "single/fule", "messages": []})
    with pytest.raises(SeerError, match="Did you mean 'single/fuel'"):
        score(project(tmp_path), file)


def test_a_plain_set_is_run_with_the_tools_of_the_output_folder(tmp_path):
    call = {"tool": "buy_item", "arguments": {"item_id": 31}}
    plain = write(
        tmp_path / "plain.json", [{"task": "Buy item 31.", "expected_tool_calls": [call]}]
    )
    results = run(
        project(tmp_path), agent=lambda _, tools: str(tools["buy_item"](item_id=31)), set_file=plain
    )
    assert results.metrics["task_success"] == 1


@pytest.mark.parametrize(("threshold", "status"), [("0.5", 0), ("51%", 1), ("lots", 2)])
def test_the_command_prints_a_summary_and_exits_by_the_threshold(tmp_path, threshold, status):
    project(tmp_path)
    file = write(
        tmp_path / "a.jsonl", record("chain/buy"), record("single/stock", planted.wrong_answer)
    )
    options = ["--config", str(tmp_path / "seer.yaml"), "--fail-under", threshold]
    options += ["--id", "chain/buy", "--id", "single/stock"]
    outcome = CliRunner().invoke(main, ["score", str(file), *options])
    assert outcome.exit_code == status
    assert ("single/stock: the reply doesn't hold 25" in outcome.output) == (status < 2)
