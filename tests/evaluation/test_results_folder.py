"""No run is lost, and none is taken up again unasked."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent_seer import SeerError, run, score
from agent_seer.evaluation.served import ServedTrace
from agent_seer.evaluation.traces import Trace
from chat_server import ChatServer, failure, in_turn
from shop import SCENARIOS, knowing_agent, project
from shop_project import seer


def sizes(folder):
    """The number of traces in each folder that has some."""
    files = folder.rglob("traces.jsonl")
    return {it.parent.relative_to(folder).as_posix(): it.read_text().count("\n") for it in files}


class Agent:
    """Has the same name whatever it does, as an agent has whose code is edited."""

    def __init__(self, behaviour):
        self.behaviour, self.asked = behaviour, []

    def __call__(self, messages, tools):
        self.asked.append(messages[-1]["content"])
        return self.behaviour(messages, tools)


def crashing_on_fuel(messages, tools):
    return 1 / 0 if "fuel" in messages[-1]["content"] else knowing_agent(messages, tools)


def test_every_earlier_run_is_kept_and_the_command_says_where(tmp_path):
    project(tmp_path, agent={"python": "shop:knowing_agent"})
    command = ["run", "--config", tmp_path / "seer.yaml"]
    said = [
        seer(*command, *it).output for it in ([], ["--budget", 2], ["--budget", 3], ["--budget", 4])
    ]
    folder = tmp_path / "seer-results"
    assert sizes(folder) == {".": 4, "previous": 3, "previous/2": 2, "previous/1": len(SCENARIOS)}
    assert f"now in {folder / 'previous'}." in said[1]
    assert f"now in {folder / 'previous/1'}." in said[2]
    assert (folder / "previous/1/results.json").exists()


def test_scoring_keeps_earlier_results_and_moves_none_of_its_inputs(tmp_path):
    config, folder = project(tmp_path), tmp_path / "seer-results"
    run(config, agent=knowing_agent)
    run(config, agent=knowing_agent, budget=2)
    for kinds in (["fault"], ["fault"], ["chain"]):
        score(config, folder / "previous", kinds=kinds)
    assert sizes(folder) == {".": 1, "previous": len(SCENARIOS), "previous/1": 2, "previous/2": 3}
    with pytest.raises(SeerError, match=r"traces.jsonl: this file is an input"):
        score(config, [folder, folder / "previous"])


def test_a_second_command_in_a_folder_is_refused_while_the_first_runs(tmp_path):
    config, started, release = project(tmp_path), threading.Event(), threading.Event()

    def slow(messages, tools):
        started.set()
        release.wait(30)
        return knowing_agent(messages, tools)

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(run, config, agent=slow)
        started.wait(30)
        with pytest.raises(SeerError, match="another seer-gen is working"):
            run(config, agent=knowing_agent, fresh=True)
        with pytest.raises(SeerError, match="another seer-gen is working"):
            score(config, tmp_path / "seer-results")
        release.set()
        assert first.result().meets(1)
    assert sizes(tmp_path / "seer-results") == {".": len(SCENARIOS)}


def test_a_run_with_an_error_lends_no_trace_to_the_next(tmp_path):
    config = project(tmp_path)
    run(config, agent=Agent(crashing_on_fuel), kinds=["single"])
    results = run(config, agent=Agent(lambda *_: "No."), kinds=["single"])
    assert results.metrics["task_success"] == 0


def test_resuming_tries_the_errors_again_but_not_a_failure_that_ended_in_a_crash(tmp_path):
    def harmful(messages, tools):
        if "List" in messages[-1]["content"]:
            tools["delete_item"](item_id=4790)
            raise RuntimeError
        return crashing_on_fuel(messages, tools)

    config, mended = project(tmp_path), Agent(knowing_agent)
    run(config, agent=Agent(harmful), kinds=["single"])
    results = run(config, agent=mended, kinds=["single"], resume=True)
    assert mended.asked == ["Check the fuel."]
    assert [entry["status"] for entry in results.scenarios] == ["passed", "failed", "passed"]
    assert "Resumed: 2 of 3" in results.warnings[0]
    assert sizes(tmp_path / "seer-results") == {".": 3, "previous/1": 3}


@pytest.mark.parametrize(("choice", "requests"), [("--resume", 2), ("--fresh", 3)])
def test_a_run_that_was_cut_short_needs_a_choice(tmp_path, choice, requests):
    with ChatServer(in_turn("No.", failure(402), "No.")) as server:
        project(tmp_path, agent={"url": server.url, "model": "m"}, run={"concurrency": 1})
        command = ["run", "--config", tmp_path / "seer.yaml", "--kind", "single"]
        assert seer(*command).exit_code == 2
        for wrong in ([], ["--resume", "--fresh"], ["--resume", "--max-steps", 5]):
            undecided = seer(*command, *wrong)
            assert (undecided.exit_code, "--fresh" in undecided.output) == (2, True)
        assert seer(*command, choice).exit_code == 0
    assert len(server.requests) == 2 + requests


def test_a_served_session_keeps_the_trace_of_the_one_before(tmp_path):
    file = tmp_path / "seen.jsonl"
    sessions = [ServedTrace(file, [], private=False) for _ in range(2)]
    kept = [sessions[number].record(Trace(str(number), [])) for number in (0, 0, 1)]
    assert kept == [None, None, tmp_path / "previous/seen.1.jsonl"]
    assert ('"id": "0"' in kept[2].read_text(), '"id": "1"' in file.read_text()) == (True, True)
    assert ServedTrace(file, [], private=False).record(Trace("2", [])).name == "seen.2.jsonl"
