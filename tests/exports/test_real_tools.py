"""Each export, in the tool that it is for. real_tools.sh installs those and runs this."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import agent_seer
import planted
from agent_seer.evaluation.offering import Names, Offering
from agent_seer.upkeep.text import literal
from chat_server import ChatServer, Raw, calling, completion

pytestmark = pytest.mark.external

TOOLS = Path(os.environ.get("REAL_TOOLS", "build/real-tools")).resolve()
QUIET = {
    "PROMPTFOO_DISABLE_TELEMETRY": "1",
    "PROMPTFOO_DISABLE_UPDATE": "1",
    "PROMPTFOO_DISABLE_REMOTE_GENERATION": "1",
    "PROMPTFOO_DISABLE_SHARING": "1",
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0",
    "OPENAI_API_KEY": "unused",
}


def run(folder, *command, **variables):
    environment = {**os.environ, **QUIET, "HOME": str(folder), **variables}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


class Model:
    """Takes each scenario's reference route, and does nothing for the `idle` one."""

    def __init__(self, config, scenarios, idle, *, confirms=False):
        self.confirms = confirms
        self.names = Names(agent_seer.load_suite(config.out).tools)
        self.scenarios = list(scenarios)
        self.idle = idle

    def __call__(self, request):
        # Inspect refuses a response that doesn't name its model.
        return Raw(200, {**completion(self.message(request)).body, "model": "m"})

    def message(self, request):
        said = [it["content"] for it in request.messages if it["role"] == "user"]
        if self.confirms and len(said) == 1:
            return "Shall I go ahead?"
        if self.confirms:
            assert said.pop(1).startswith("Yes")
        offered = {tool["function"]["name"] for tool in request.body["tools"]}
        hidden = {name for name in self.hideable() if self.names.alias(name) not in offered}
        results = [it["content"] for it in request.messages if it["role"] == "tool"]
        asked = [it for it in self.scenarios if list(it.messages[: len(said)]) == said]
        # Both branches of a condition have one task, and only the results tell them apart.
        scenario = max(
            (it for it in asked if set(it.hidden_tools) == hidden),
            key=lambda it: sum(literal(call.result) in results for call in it.expected_tool_calls),
        )
        turn = len(said) - 1
        made = sum(len(it.get("tool_calls") or ()) for it in request.messages)
        due = [call for call in scenario.expected_tool_calls[made:] if call.turn == turn]
        if due and scenario.id != self.idle:
            batch = due[:1] if any(call.after or call.error for call in due) else due
            return calling(*((self.names.alias(call.tool), call.arguments) for call in batch))
        return planted.reference(scenario).replies[turn]

    def hideable(self):
        return {name for scenario in self.scenarios for name in scenario.hidden_tools}


IDLE = "boundary/list_orders.limit=max"


@pytest.fixture(params=["", "doubtful"], ids=["sure", "doubtful"])
def part(request, config, doubting, tmp_path):
    """Exports, and gives the folder of a whole set or of its doubtful part, with its scenarios."""

    def export(name):
        source = doubting if request.param else config
        exported = agent_seer.export(source, format=name, to=tmp_path / "export", doubtful=True)
        left_out = {name for names in exported.left_out.values() for name in names}
        held = agent_seer.load_suite(source.out).scenarios
        kept = [it for it in held if it.id not in left_out and (it.doubts or not request.param)]
        return tmp_path / "export" / request.param, {it.id: it for it in kept}

    return export


def test_inspect_runs_the_task_and_fails_only_the_planted_defect(config, part):
    folder, scenarios = part("inspect")
    with ChatServer(Model(config, scenarios.values(), IDLE, confirms=True)) as server:
        done = run(
            folder,
            *(TOOLS / "inspect/bin/inspect", "eval", "task.py", "--model", "openai-api/local/m"),
            *("--log-format", "json", "--display", "plain", "-M", "strict_tools=false"),
            LOCAL_BASE_URL=server.url,
            LOCAL_API_KEY="unused",
        )
    logs = list((folder / "logs").glob("*.json"))
    assert done.returncode == 0 and logs, done.stdout + done.stderr
    log = json.loads(logs[0].read_text(encoding="utf-8"))
    assert log["status"] == "success", log["error"]["traceback"]
    scores = {sample["id"]: sample["scores"]["seer_grader"] for sample in log["samples"]}
    assert scores.keys() == scenarios.keys()
    failed = {name: it["explanation"] for name, it in scores.items() if it["value"] != "C"}
    assert list(failed) == [IDLE], failed
    assert any("grams" in json.dumps(request.body["tools"]) for request in server.requests)


def test_promptfoo_runs_the_tests_and_fails_only_the_planted_defect(config, part, tmp_path):
    folder, scenarios = part("promptfoo")
    kept = scenarios.values()
    with ChatServer(Model(config, kept, IDLE)) as server:
        done = run(
            tmp_path,
            *(TOOLS / "promptfoo/node_modules/.bin/promptfoo", "eval", "--no-cache", "--no-table"),
            *(
                "-c",
                folder / "promptfooconfig.yaml",
                "--providers",
                "openai:chat:m",
                "-o",
                "out.json",
            ),
            OPENAI_BASE_URL=server.url,
            PROMPTFOO_PYTHON=sys.executable,
        )
    assert (tmp_path / "out.json").exists(), done.stdout + done.stderr
    results = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))["results"]["results"]
    failed = {it["testCase"]["description"]: it.get("error") for it in results if not it["success"]}
    assert len(results) == len(kept) and list(failed) == [IDLE], failed
    assert sorted(request.last for request in server.requests) == sorted(it.task for it in kept)
    offering = Offering(agent_seer.load_suite(config.out).tools)
    offered = [offering.definition(name) for name in offering.tools]
    assert all(request.body["tools"] == offered for request in server.requests)


LOAD_GOLDENS = """
import json
from deepeval.dataset import EvaluationDataset
dataset = EvaluationDataset()
dataset.add_goldens_from_json_file("goldens.json")
print(json.dumps({
    it.name: [[call.name, call.input_parameters] for call in it.expected_tools]
    for it in dataset.goldens
}))
"""


def test_deepeval_loads_every_golden_with_its_expected_tools(part):
    folder, scenarios = part("deepeval")
    done = run(folder, TOOLS / "deepeval/bin/python", "-c", LOAD_GOLDENS)
    assert done.returncode == 0, done.stderr
    loaded = json.loads(done.stdout)
    assert loaded.keys() == scenarios.keys()
    for name, calls in loaded.items():
        assert calls == [[it.tool, it.arguments] for it in scenarios[name].expected_tool_calls]
