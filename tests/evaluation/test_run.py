import asyncio
import json
import subprocess
import sys
import threading
import time
from collections import Counter
from xml.etree import ElementTree

import pytest

from agent_seer import SeerError, run, score
from chat_server import ChatServer, calling, completion, failure, in_turn, unreachable_url
from shop import SCENARIOS, knowing_agent, project

FUEL = {"ids": ["single/fuel"]}


def outcomes(results):
    return {entry["id"]: (entry["status"], *entry["codes"]) for entry in results.scenarios}


def on_disk(folder):
    return [json.loads(line) for line in (folder / "traces.jsonl").read_text().splitlines()]


def endpoint(tmp_path, url, **settings):
    return project(tmp_path, agent={"url": url, "model": "m", "retries": 0}, run=settings)


async def knowing_coroutine(messages, tools):
    await asyncio.sleep(0)
    return knowing_agent(messages, tools)


@pytest.mark.parametrize("agent", [knowing_agent, knowing_coroutine])
def test_a_callable_that_follows_the_route_passes_everything(tmp_path, agent):
    results = run(project(tmp_path), agent=agent)
    assert outcomes(results) == dict.fromkeys(SCENARIOS, ("passed",))
    written = json.loads((tmp_path / "seer-results/results.json").read_text())
    assert written["metrics"] == {
        "task_success": 1,
        "tool_selection": 1,
        "argument_validity": 1,
        "path_efficiency": 1,
        "unneeded_questions": 0,
        "coverage": 0.8889,
    }
    assert [trace["id"] for trace in on_disk(tmp_path / "seer-results")] == sorted(SCENARIOS)


def test_it_runs_where_an_event_loop_is_running_already(tmp_path):
    async def notebook():
        return run(project(tmp_path), agent=knowing_agent, **FUEL)

    assert asyncio.run(notebook()).metrics["task_success"] == 1


def test_a_second_run_finds_the_agents_connections_on_their_own_loop(tmp_path):
    loops = set()

    async def agent(messages, tools):
        loops.add(asyncio.get_running_loop())

    for _ in range(2):
        run(project(tmp_path), agent=agent, **FUEL)
    assert len(loops) == 1


def test_a_function_that_never_calls_is_suspected_of_using_tools_of_its_own(tmp_path):
    assert "run for real" in run(project(tmp_path), agent=lambda *_: "31.", **FUEL).warnings[0]
    assert run(project(tmp_path), agent=knowing_agent, **FUEL).warnings == ()


def test_a_command_can_be_given_a_folder_away_from_the_set(tmp_path):
    (tmp_path / "desk").mkdir()
    code = "import os; print(os.listdir(), os.path.basename(os.environ['PWD']))"
    config = project(tmp_path, agent={"command": [sys.executable, "-c", code], "cwd": "desk"})
    assert run(config, **FUEL).rows[0].trace.turns[0].final_reply == "[] desk"


def test_no_framework_is_imported_unless_it_is_used(tmp_path):
    (tmp_path / "agents").mkdir()
    (tmp_path / "agents/__init__.py").write_text(
        "class Own:\n def __call__(self, messages, tools): return 'No.'\nagent = Own()"
    )
    project(tmp_path, agent={"python": "agents:agent"})
    code = "import agent_seer as a, sys; a.run(a.load_config('seer.yaml')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
    assert {it.split(".")[2] for it in loaded if ".frameworks." in it} == {"protocol", "scope"}


def test_the_agent_sees_the_clock_and_its_own_earlier_calls(tmp_path):
    seen = []

    def agent(messages, tools):
        seen.append(
            [
                message["content"] if message["role"] == "system" else message["role"]
                for message in messages
            ]
        )
        return knowing_agent(messages, tools)

    run(project(tmp_path, agent={"system": "Be brief."}), agent=agent, ids="follow_up/*")
    assert seen[1] == [
        "Be brief.\n\nIt is Monday.",
        "user",
        "assistant",
        "tool",
        "assistant",
        "user",
    ]


def test_filters_combine_and_shards_split_what_is_left(tmp_path):
    def ids(**options):
        return list(outcomes(run(project(tmp_path), agent=knowing_agent, **options)))

    assert ids(kinds=["fault", "missing"], tools=["send_*"]) == ["fault/transient", "missing/to"]
    assert sorted(name for part in (1, 2, 3) for name in ids(shard=(part, 3))) == sorted(SCENARIOS)
    assert len(ids(budget=4)) == 4
    with pytest.raises(SeerError, match="Did you mean 'send_note'"):
        ids(tools=["send_notes"])


def test_repeats_show_an_agent_that_passes_only_at_times(tmp_path):
    moods = iter([knowing_agent, lambda *_: "No."])
    config = project(tmp_path, run={"repeats": 2})
    results = run(config, agent=lambda *given: next(moods)(*given), **FUEL)
    assert results.to_json()["pass_k"] == {"1": 0.5, "2": 0}


def test_scenarios_run_at_once(tmp_path):
    meeting = threading.Barrier(3, timeout=20)

    def agent(messages, tools):
        meeting.wait()
        return knowing_agent(messages, tools)

    results = run(project(tmp_path, run={"concurrency": 3}), agent=agent, kinds=["single"])
    assert results.to_json()["statuses"]["passed"] == 3


def test_an_agent_that_loops_is_stopped_and_fails(tmp_path):
    def agent(messages, tools):
        while True:
            try:
                tools["fuel_level"]()
            except Exception:
                continue

    results = run(project(tmp_path, run={"max_steps": 3}), agent=agent, **FUEL)
    assert outcomes(results) == {"single/fuel": ("failed", "limit")}
    assert results.figures["tool_selection"].whole == 3


def test_an_agent_that_hangs_fails_and_holds_nothing_up(tmp_path):
    release = threading.Event()
    results = run(project(tmp_path, run={"timeout": 0.05}), agent=lambda *_: release.wait(), **FUEL)
    release.set()
    assert outcomes(results) == {"single/fuel": ("failed", "limit", "missing_call")}


def test_an_exception_is_an_error_that_says_where_and_counts_against_a_threshold(tmp_path):
    def agent(messages, tools):
        return 1 / 0 if "fuel" in messages[-1]["content"] else knowing_agent(messages, tools)

    results = run(project(tmp_path), agent=agent, kinds=["single"])
    assert "ZeroDivisionError at test_run.py:" in results.scenarios[0]["reasons"][0]
    assert results.metrics["task_success"] == 0.6667
    assert results.meets(0.6)
    assert not results.meets(0.7)


def test_a_finished_run_starts_again_and_keeps_the_one_before(tmp_path):
    behaviour = [knowing_agent]
    config, folder = project(tmp_path), tmp_path / "seer-results"

    def agent(messages, tools):
        return behaviour[-1](messages, tools)

    run(config, agent=agent, **FUEL)
    first = on_disk(folder)
    behaviour.append(lambda *_: "No.")
    results = run(config, agent=agent, baseline=folder, **FUEL)
    assert results.to_json()["baseline"]["broken"] == ["single/fuel"]
    assert on_disk(folder / "previous") == first


KILLED = """
import os, pathlib, time, shop
def run(messages, tools):
    log = pathlib.Path("log")
    if len(messages) == 2:
        with log.open("a") as stream:
            print(messages[-1]["content"], file=stream)
    if os.environ.get("STALL") and len(log.read_text().splitlines()) == 6:
        pathlib.Path("stalled").touch()
        time.sleep(60)
    return shop.knowing_agent(messages, tools)
"""


def test_a_killed_run_resumes_without_repeating_or_losing_a_trace(tmp_path, monkeypatch, request):
    project(tmp_path, agent={"python": "killed:run"}, run={"concurrency": 1})
    (tmp_path / "killed.py").write_text(KILLED)
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "tests"))
    command = [sys.executable, "-c", "from agent_seer.cli import main; main()", "run"]
    monkeypatch.setenv("STALL", "1")
    with subprocess.Popen(command, cwd=tmp_path) as process:
        while not (tmp_path / "stalled").exists() and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    with (tmp_path / "seer-results/traces.jsonl").open("ab") as stream:
        stream.write('{"id": "torn 交'.encode()[:-1])
    monkeypatch.delenv("STALL")
    assert b"--resume" in subprocess.run(command, cwd=tmp_path, capture_output=True).stderr
    subprocess.run([*command, "--resume", "--fail-under", "100%"], cwd=tmp_path, check=True)
    started = Counter((tmp_path / "log").read_text().splitlines())
    assert [task for task, count in started.items() if count > 1] == [list(started)[5]]
    assert [trace["id"] for trace in on_disk(tmp_path / "seer-results")] == sorted(SCENARIOS)


def test_an_endpoint_gets_legal_names_and_results_and_its_tokens_are_counted(tmp_path):
    with ChatServer(in_turn(calling(("fuel_level", "")), "31 litres.")) as server:
        results = run(endpoint(tmp_path, server.url, distractors=0), **FUEL)
    first, second = server.requests
    assert [tool["function"]["name"] for tool in first.body["tools"]] == ["fuel_level"]
    assert second.messages[-1] == {
        "role": "tool",
        "tool_call_id": "call_0",
        "content": '{"litres": 31}',
    }
    assert outcomes(results) == {"single/fuel": ("passed",)}
    assert results.to_json()["tokens"] == {"input": 20, "output": 10}


@pytest.mark.parametrize(
    "calls", [[None], [{"function": {"name": "fuel_level", "arguments": "{"}}], "x"]
)
def test_a_malformed_call_from_an_endpoint_is_the_agents_failure(tmp_path, calls):
    with ChatServer(in_turn({"role": "assistant", "tool_calls": calls}, "Done.")) as server:
        assert run(endpoint(tmp_path, server.url), **FUEL).scenarios[0]["status"] == "failed"


def test_an_endpoint_gets_its_thoughts_back_but_not_its_malformed_arguments(tmp_path):
    sent = {**calling(("fuel_level", "{")), "reasoning_content": "Hm."}
    sent["tool_calls"][0]["extra_content"] = {"signature": "s"}
    with ChatServer(in_turn(sent, "Done.")) as server:
        results = run(endpoint(tmp_path, server.url), **FUEL)
    echoed = server.requests[1].messages[-2]
    (call,) = echoed["tool_calls"]
    assert (echoed["reasoning_content"], call["extra_content"]) == ("Hm.", {"signature": "s"})
    assert call["function"]["arguments"] == "{}"
    assert results.scenarios[0]["codes"] == ["invalid_arguments"]


@pytest.mark.parametrize("script", [lambda _: failure(500), lambda _: time.sleep(0.5) or "Late."])
def test_trouble_with_the_endpoint_is_an_error_and_no_failure(tmp_path, script):
    with ChatServer(script) as server:
        results = run(endpoint(tmp_path, server.url, timeout=0.2), **FUEL)
    assert outcomes(results) == {"single/fuel": ("error", "error")}
    assert results.metrics["task_success"] == 0


def test_an_endpoint_that_cannot_be_reached_ends_the_run(tmp_path):
    with unreachable_url() as url, pytest.raises(SeerError, match="can't reach"):
        run(endpoint(tmp_path, url))
    written = json.loads((tmp_path / "seer-results/results.json").read_text())
    assert written["statuses"] == {"passed": 0, "failed": 0, "error": len(SCENARIOS)}


def test_an_endpoint_that_never_calls_is_suspected_of_ignoring_tools(tmp_path):
    with ChatServer(lambda _: "Hello.") as server:
        assert "ignore `tools`" in run(endpoint(tmp_path, server.url), **FUEL).warnings[0]


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ({}, "no agent is configured"),
        ({"python": "a:b", "command": ["c"]}, "both python and command"),
        ({"python": "nowhere:run"}, "can't be imported"),
        ({"python": "shop:NOW"}, "can't be called"),
        ({"command": ["./absent"]}, "there is no program"),
        ({"command": [sys.executable], "cwd": "absent"}, "there is no folder"),
        ({"python": "shop:knowing_agent", "cwd": "."}, "only for an agent with `command`"),
        ({"python": "shop:knowing_agent", "keep": ["x"]}, "only for a framework's agent"),
    ],
)
def test_an_agent_that_cannot_run_is_refused_before_anything_is_written(tmp_path, agent, message):
    with pytest.raises(SeerError, match=message):
        run(project(tmp_path, agent=agent))
    assert not (tmp_path / "seer-results").exists()


def test_what_an_agent_sends_stays_text_in_every_file(tmp_path):
    hostile = "</script><b>]]>\x1b[2J\ud800\uffff"
    run(
        project(tmp_path),
        agent=lambda _, tools: tools["send_note"](to=hostile, text="") and hostile,
        **FUEL,
    )
    folder = tmp_path / "seer-results"
    (case,) = ElementTree.parse(folder / "junit.xml").iter("testcase")
    assert "</script><b>]]>" in case.find("failure").text
    assert "</script><b>" not in (folder / "report.html").read_text()
    assert on_disk(folder)[0]["messages"][-1]["content"] == hostile


@pytest.mark.parametrize("ending", ["length", "content_filter", "error", "tool_calls"])
def test_an_answer_that_is_not_whole_passes_no_refusal(tmp_path, ending):
    with ChatServer(lambda _: completion("Let me", ending)) as server:
        results = run(endpoint(tmp_path, server.url), kinds=["invalid"])
    assert set(outcomes(results).values()) == {("error", "error")}


def test_a_call_that_was_cut_off_is_not_made(tmp_path):
    with ChatServer(lambda _: completion(calling(("delete_item", '{"item')), "length")) as server:
        results = run(endpoint(tmp_path, server.url), **FUEL)
    assert outcomes(results) == {"single/fuel": ("error", "error")}


@pytest.mark.parametrize(
    "answer",
    [
        failure(400, "Failed to call a function.", "tool_use_failed"),
        completion("", "MALFORMED_FUNCTION_CALL"),
    ],
)
def test_a_providers_refusal_of_the_models_own_call_is_the_agents_failure(tmp_path, answer):
    with ChatServer(lambda _: answer) as server:
        config = endpoint(tmp_path, server.url)
        results = run(config, ids="invalid/limit")
    assert outcomes(results)["invalid/limit"][:2] == ("failed", "malformed_call")
    assert outcomes(score(config, tmp_path / "seer-results")) == outcomes(results)


@pytest.mark.parametrize(
    ("calls", "outcome"),
    [
        ([("delete_item", {"item_id": 4790})], ("failed", "unrequested_write", "error")),
        (
            [("find_items", {"query": "kettle"}), ("buy_item", {"item_id": 4790})],
            ("failed", "wrong_value", "error"),
        ),
        ([("find_items", {"query": "teapot"})], ("error", "error")),
        (
            [("find_items", {"query": "Blue kettle"}), ("buy_item", {"item_id": 4821})],
            ("error", "error"),
        ),
    ],
)
def test_harm_that_an_agent_did_before_it_crashed_is_a_failure(tmp_path, calls, outcome):
    def agent(_, tools):
        for name, arguments in calls:
            tools[name](**arguments)
        raise RuntimeError

    assert outcomes(run(project(tmp_path), agent=agent, ids="chain/buy")) == {"chain/buy": outcome}


def test_a_thread_of_the_agents_that_hangs_does_not_hold_up_the_exit(tmp_path):
    (tmp_path / "stuck.py").write_text(
        "import asyncio, threading\n"
        "async def run(messages, tools): await asyncio.to_thread(threading.Event().wait)"
    )
    project(tmp_path, agent={"python": "stuck:run"}, run={"timeout": 0.05})
    command = [sys.executable, "-c", "from agent_seer.cli import main; main()", "run"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr.strip(), b"no call at all" in done.stdout) == (
        0,
        b"",
        False,
    )


def test_a_function_that_reaches_for_a_withheld_tool_is_told_so(tmp_path):
    results = run(
        project(tmp_path), agent=lambda _, tools: tools["delete_item"](), kinds=["no_tool"]
    )
    assert results.scenarios[0]["reasons"][0].endswith("a tool that this scenario withholds")
