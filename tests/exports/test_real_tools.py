"""Each export, in the tool that it is for. real_tools.sh installs those and runs this."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path

import pytest

import agent_seer
import planted
from agent_seer.evaluation.offering import Names, Offering
from agent_seer.exports.inspect_schema import inspect_schema
from agent_seer.upkeep.text import literal
from chat_server import ChatServer, Raw, calling, completion
from corpus import ROOT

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


def named(message):
    """Inspect refuses a response that doesn't name its model."""
    return Raw(200, {**completion(message).body, "model": "m"})


class Model:
    """Takes each scenario's reference route, and does nothing for the `idle` one."""

    def __init__(self, config, scenarios, idle, *, confirms=False):
        self.confirms = confirms
        self.names = Names(agent_seer.load_suite(config.out).tools)
        self.scenarios = list(scenarios)
        self.idle = idle

    def __call__(self, request):
        return named(self.message(request))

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


def inspected(folder, server, task="task.py"):
    """The samples of Inspect's log, by id."""
    done = run(
        folder,
        *(TOOLS / "inspect/bin/inspect", "eval", task, "--model", "openai-api/local/m"),
        *("--log-format", "json", "--display", "plain", "-M", "strict_tools=false"),
        LOCAL_BASE_URL=server.url,
        LOCAL_API_KEY="unused",
    )
    logs = list((folder / "logs").glob("*.json"))
    assert done.returncode == 0 and logs, done.stdout + done.stderr
    log = json.loads(logs[0].read_text(encoding="utf-8"))
    assert log["status"] == "success", log["error"]["traceback"]
    return {sample["id"]: sample for sample in log["samples"]}


def test_inspect_runs_the_task_and_fails_only_the_planted_defect(config, part):
    folder, scenarios = part("inspect")
    with ChatServer(Model(config, scenarios.values(), IDLE, confirms=True)) as server:
        samples = inspected(folder, server)
    scores = {name: sample["scores"]["seer_grader"] for name, sample in samples.items()}
    assert scores.keys() == scenarios.keys()
    failed = {name: it["explanation"] for name, it in scores.items() if it["value"] != "C"}
    assert list(failed) == [IDLE], failed
    assert any("grams" in json.dumps(request.body["tools"]) for request in server.requests)


SLIPS = (
    lambda right: {},
    lambda right: {**right, "colour": "red"},
    lambda right: {key: str(it) if isinstance(it, int) else 7 for key, it in right.items()},
    lambda right: {key: 10**6 if isinstance(it, int) else "R2" for key, it in right.items()},
    lambda right: {"status": None, "express": None, "reason": None, **right},
)
#: It asks the model and runs the tools by itself, as Inspect's own agents do.
OWN_SOLVER = """
from pathlib import Path
from inspect_ai import task
from inspect_ai.model import execute_tools, get_model
from inspect_ai.solver import solver
from agent_seer.exports.inspect_task import seer_task

HERE = Path(__file__).parent

@solver
def my_solver():
    async def solve(state, generate):
        while True:
            state.output = await get_model().generate(state.messages, state.tools)
            state.messages.append(state.output.message)
            if not state.output.message.tool_calls:
                return state
            state.messages += (await execute_tools(state.messages, state.tools)).messages
    return solve

@task
def mine():
    return seer_task(HERE / "dataset.jsonl", HERE / "suite", agent=my_solver())
"""


def slipping(names, scenarios):
    """A model whose first call slips, and which mends that or doesn't. One task gets all slips."""
    plans, habits = {}, cycle(product(zip(SLIPS), (False, True)))
    for scenario in (it for it in scenarios if it.expected_tool_calls):
        call, (slips, mends) = scenario.expected_tool_calls[0], next(habits)
        slips = SLIPS if scenario.id == "single/find_courier" else slips
        tries = [*(slip(call.arguments) for slip in slips), *[call.arguments] * mends]
        plans[scenario.task] = [(names.alias(call.tool), it) for it in tries]

    def script(request):
        task = next(it["content"] for it in request.messages if it["role"] == "user")
        due = plans.get(task, [])[sum(it["role"] == "tool" for it in request.messages) :]
        offered = {it["function"]["name"] for it in request.body["tools"]}
        return named(calling(due[0]) if due and due[0][0] in offered else "Done.")

    return script


@pytest.mark.parametrize("task", ["task.py", "mine.py"])
def test_inspect_answers_and_grades_bad_arguments_as_run_does(config, scenarios, tmp_path, task):
    agent_seer.export(config, format="inspect", to=tmp_path)
    (tmp_path / "mine.py").write_text(OWN_SOLVER)
    tools = agent_seer.load_suite(config.out).tools
    names = Names(tools)
    with ChatServer(slipping(names, scenarios.values())) as server:
        samples = inspected(tmp_path, server, task)
        offered = [it["function"] for request in server.requests for it in request.body["tools"]]
        agent = {"url": server.url, "model": "m"}
        results = agent_seer.run(replace(config, agent=agent), results=tmp_path / "results")
    assert samples.keys() == {it["id"] for it in results.scenarios}
    answers = []
    for verdict, row in zip(results.scenarios, results.rows, strict=True):
        sample = samples[verdict["id"]]
        score = sample["scores"]["seer_grader"]
        assert (score["value"] == "C") == (verdict["status"] == "passed")
        assert score["explanation"] == "\n".join(verdict["reasons"])
        there = [
            literal({"error": it["error"]["message"]}) if "error" in it else it["content"]
            for it in sample["messages"]
            if it["role"] == "tool"
        ]
        assert there == [it["content"] for it in row.trace.messages if it["role"] == "tool"]
        answers += there
    assert {it["status"] for it in results.scenarios} == {"passed", "failed"}
    for complaint in ("is a required property", "not of type", "maximum", "does not match"):
        assert any(complaint in it for it in answers), complaint
    for function in offered:
        _, schema = inspect_schema(tools[names.real(function["name"])])
        assert function["parameters"]["required"] == schema["required"]
        for name, it in function["parameters"]["properties"].items():
            assert {"type", "description"} <= it.keys()
            assert it.items() <= schema["properties"][name].items()
        assert function["parameters"]["properties"].keys() == schema["properties"].keys()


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


#: Around the manual's snippet: an agent that replays calls.json, and a record of any connection.
BEFORE_SNIPPET = """
import json, sys
reached = []
sys.addaudithook(lambda event, details: event in ("socket.connect", "socket.getaddrinfo")
                 and reached.append(str(details)))
replayed = iter(json.load(open("calls.json")))
def my_agent(task, context):
    return "Done.", next(replayed)
"""
AFTER_SNIPPET = """
passed = {it.name: it.success for it in results.test_results}
json.dump({"passed": passed, "reached": reached}, open("out.json", "w"))
"""


def first_with(change):
    return lambda calls: [(calls[0][0], change(calls[0][1])), *calls[1:]] if calls else []


#: What an agent makes of the right calls.
AGENTS = {
    "right": lambda calls: calls,
    "no arguments": first_with(lambda _: None),
    "one wrong argument": first_with(lambda it: it | dict.fromkeys(list(it)[:1], "other")),
    "one more call": lambda calls: [*calls, ("list_orders", {})],
    "backwards": lambda calls: calls[::-1],
}


@pytest.mark.parametrize("agent", AGENTS)
def test_the_manuals_deepeval_snippet_passes_only_right_calls(config, scenarios, tmp_path, agent):
    manual = (ROOT / "docs/reference/exports.md").read_text(encoding="utf-8")
    snippet = re.search(r"^## DeepEval$.*?^```python\n(.*?)^```", manual, re.S | re.M)[1]
    agent_seer.export(config, format="deepeval", to=tmp_path / "evals/deepeval")
    goldens = json.loads((tmp_path / "evals/deepeval/goldens.json").read_text(encoding="utf-8"))
    made, expected = [], {}
    for scenario in (scenarios[it["name"]] for it in goldens):
        right = [(it.tool, it.arguments) for it in scenario.expected_tool_calls]
        made.append(AGENTS[agent](right))
        is_free = agent == "backwards" and scenario.kind == "parallel"
        expected[scenario.id] = is_free or [(name, it or {}) for name, it in made[-1]] == right
    assert {"parallel", "chain", "invalid"} <= {scenarios[it].kind for it in expected}
    assert all(expected.values()) == (agent == "right")
    (tmp_path / "calls.json").write_text(json.dumps(made))
    program = BEFORE_SNIPPET + snippet + AFTER_SNIPPET
    done = run(tmp_path, TOOLS / "deepeval/bin/python", "-c", program)
    assert done.returncode == 0, done.stderr
    assert json.loads((tmp_path / "out.json").read_text()) == {"passed": expected, "reached": []}
