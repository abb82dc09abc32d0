"""Agents as each framework's manual teaches them. `make check-frameworks` runs these."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import agent_seer
from agent_seer import SeerError
from agent_seer.loops import run_on_lasting_loop
from chat_server import ChatServer, failure, in_turn
from providers import following, provider
from shop_project import seer

pytestmark = pytest.mark.external
APPS = Path(__file__).parent / "apps"
TOOLS = ["cancel_loan", "create_loan", "search_books"]
FRAMEWORKS = ["with_langchain", "with_openai_agents", "with_pydantic_ai"]
CANCEL = {"ids": "single/cancel_loan"}


class Project:
    def __init__(self, server):
        self.server = server

    def generate(self, reference, *, tools=None, run=None, **agent):
        settings = {
            "tools": {"python": tools or reference},
            "agent": {"python": reference, **agent},
        }
        Path("seer.yaml").write_text(json.dumps({**settings, "run": run or {}}))
        self.config = agent_seer.load_config("seer.yaml")
        self.suite = agent_seer.generate(self.config)
        return self.suite

    def run(self, *answers, model=None, **options):
        """Without answers, the model follows the reference route."""
        if answers:
            script = in_turn(*answers)
            model = lambda *_: script(None)  # noqa: E731
        self.server.script = provider(model or following(self.suite.scenarios), strict=False)
        return agent_seer.run(self.config, **options)

    @property
    def cancel(self):
        (scenario,) = (it for it in self.suite.scenarios if it.id == CANCEL["ids"])
        return [(it.tool, it.arguments) for it in scenario.expected_tool_calls]


@pytest.fixture
def project(tmp_path, monkeypatch):
    shutil.copytree(APPS, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    with ChatServer(None) as server:
        monkeypatch.setenv("MODEL_URL", server.url)
        yield Project(server)
    for app in APPS.glob("*.py"):
        sys.modules.pop(app.stem, None)
    assert not Path("entered").exists(), "a real tool was entered"


def failures(results):
    return [it for it in (*results.scenarios, *results.doubtful) if it["status"] != "passed"]


@pytest.mark.parametrize(
    "reference",
    [
        *(f"{it}:agent" for it in FRAMEWORKS),
        *(f"with_langgraph:{it}" for it in ("agent", "own_node", "own_function", "nested")),
        "with_openai_agents:served",
        "with_pydantic_ai:served",
    ],
)
def test_an_agent_is_generated_for_and_run_with_no_glue(project, reference):
    suite = project.generate(reference)
    results = project.run(doubtful=True)
    assert (sorted(suite.tools), failures(results), results.warnings) == (TOOLS, [], ())
    assert len(results.scenarios) + len(results.doubtful) == len(suite.scenarios)
    assert {"chain", "follow_up", "missing", "fault"} <= {it.kind for it in suite.scenarios}
    assert any(it.hidden_tools for it in suite.scenarios)
    for request in project.server.requests:
        assert "Harbour Library" in json.dumps(request.body)
        assert suite.scenarios[0].env[:20] in json.dumps(request.body)
    assert all(results.to_json()["tokens"].values())


@pytest.mark.parametrize("app", FRAMEWORKS)
def test_it_keeps_its_context_and_hooks_and_its_approvals_are_given(project, app):
    project.generate(f"{app}:elaborate", context=f"{app}:context")
    assert failures(project.run(doubtful=True)) == []
    assert all("the north branch" in json.dumps(it.body) for it in project.server.requests)


def test_a_graphs_own_checkpointer_stays_empty_and_its_tools_come_back(project):
    project.generate("with_langchain:elaborate", context="with_langchain:context")
    assert project.run(**CANCEL).meets(1)
    app = sys.modules["with_langchain"]
    assert not app.saver.storage
    assert list(app.elaborate.nodes["tools"].bound.tools_by_name.values()) == app.tools
    assert project.server.requests[-1].messages[-1]["content"][0]["content"].endswith("} ")


def test_an_agent_that_is_handed_to_has_simulated_tools_and_keeps_the_conversation(project):
    route = following(project.generate("with_openai_agents:triage").scenarios)

    def model(messages, tools):
        if tools == ["transfer_to_desk"]:
            return [("transfer_to_desk", {})]
        return route([it for it in messages if '{"assistant"' not in it["content"]], tools)

    assert failures(project.run(model=model, kinds=["follow_up", "chain"], doubtful=True)) == []


@pytest.mark.parametrize("app", FRAMEWORKS)
@pytest.mark.parametrize(
    ("call", "code"),
    [
        (("cancel_loan", {"loan_id": 7}), "invalid_arguments"),
        (("cancel_loan", '{"loan_id": '), "invalid_arguments"),
        (("burn_books", {}), "missing_call"),
    ],
)
def test_a_wrong_call_reaches_the_simulator_as_the_model_wrote_it(project, app, call, code):
    project.generate(f"{app}:agent")
    results = project.run([call], "Done.", **CANCEL)
    (entry,), (row,) = results.scenarios, results.rows
    assert (entry["status"], code in entry["codes"]) == ("failed", True)
    assert [(it.tool, it.arguments, it.failed) for it in row.trace.calls] == [(*call, True)]


@pytest.mark.parametrize("app", FRAMEWORKS)
def test_calls_that_are_sent_together_are_recorded_together(project, app):
    project.generate(f"{app}:agent")
    search = [("search_books", {"query": it}) for it in ("tides", "knots")]
    (row,) = project.run(search, project.cancel, "Done.", **CANCEL).rows
    first, second, third = (it.batch for it in row.trace.calls)
    assert first == second != third


@pytest.mark.parametrize("app", FRAMEWORKS)
def test_an_agent_that_loops_is_stopped_and_one_whose_model_fails_is_an_error(project, app):
    project.generate(f"{app}:agent", run={"max_steps": 3})
    (entry,) = project.run([("search_books", {"query": "tides"})], **CANCEL).scenarios
    assert (entry["codes"][0], len(project.server.requests)) == ("limit", 4)
    project.server.script = lambda _: failure(400, "no such luck")
    (entry,) = agent_seer.run(project.config, **CANCEL).scenarios
    assert (entry["status"], "no such luck" in entry["reasons"][0]) == ("error", True)


@pytest.mark.parametrize("app", FRAMEWORKS)
def test_its_tokens_can_be_capped_and_its_tools_narrowed(project, app):
    project.generate(f"{app}:agent", run={"distractors": 0})
    with pytest.raises(SeerError, match="the cap is"):
        project.run(max_tokens=1, tools="cancel_loan", kinds=["single", "fault"])
    assert {len(it.body["tools"]) for it in project.server.requests} == {1}


@pytest.mark.parametrize(
    ("app", "name"), [("with_langchain", "Answer"), ("with_pydantic_ai", "final_result")]
)
def test_a_structured_answer_is_the_reply_and_no_call(project, app, name):
    project.generate(f"{app}:structured")
    (row,) = project.run(project.cancel, [(name, {"text": "Done."})], **CANCEL).rows
    assert (row.verdict.passed, row.trace.turns[0].final_reply) == (True, '{"text":"Done."}')


@pytest.mark.parametrize(
    ("reference", "said"),
    [
        *((f"{it}:hosted", "'web_search' can't be swapped") for it in FRAMEWORKS),
        *((f"{it}:noting", "'write_note' is not in the set") for it in FRAMEWORKS),
        ("with_langchain:handing", "'transfer_to_archive' can't be swapped"),
        ("with_langgraph:direct", "ToolNode"),
        ("with_fastmcp:server", "can't be run as an agent"),
        ("with_pydantic_ai:tools", "can't be run as an agent"),
    ],
)
def test_an_agent_with_a_tool_that_cannot_be_swapped_is_never_asked(project, reference, said):
    project.generate(reference, tools="library")
    with pytest.raises(SeerError, match=said):
        project.run(tools=TOOLS)
    assert project.server.requests == []


@pytest.mark.parametrize("app", FRAMEWORKS[:2])
def test_a_real_tool_that_turns_up_during_a_run_ends_it(project, app):
    project.generate(f"{app}:rerouting")
    with pytest.raises(SeerError, match="can't be swapped"):
        project.run(**CANCEL)


@pytest.mark.parametrize("app", FRAMEWORKS)
def test_a_tool_that_the_set_leaves_out_is_withheld_unless_it_is_kept(project, app):
    def generate(**agent):
        source = {"python": f"{app}:noting", "exclude": {"names": "write_note"}}
        agent = {"python": source["python"], **agent}
        Path("seer.yaml").write_text(json.dumps({"tools": source, "agent": agent}))
        project.config = agent_seer.load_config("seer.yaml")
        project.suite = agent_seer.generate(project.config)

    generate()
    answers = ([("write_note", {"text": "x"})], project.cancel, "Done.")
    assert "not in the set: write_note" in project.run(*answers, **CANCEL).warnings[0]
    assert "write_note" not in json.dumps(project.server.requests[0].body)
    assert not Path("entered").exists()
    generate(keep=["write_*"])
    (row,) = project.run(*answers, **CANCEL).rows
    assert (row.verdict.passed, len(row.trace.calls)) == (True, 1)
    Path("entered").unlink()


@pytest.mark.parametrize(
    ("reference", "names"),
    [
        *((f"{it}:tools", TOOLS) for it in FRAMEWORKS),
        ("with_fastmcp:server", TOOLS),
        ("with_fastmcp", ["cancel_loan"]),
        ("with_langchain.py", [*TOOLS, "write_note"]),
        ("with_openai_agents", [*TOOLS, "write_note"]),
        ("with_pydantic_ai", ["cancel_loan", "prompt", "write_note"]),
    ],
)
def test_tools_are_read_without_what_the_framework_fills_in(project, reference, names):
    tools = project.generate(reference).tools
    assert sorted(tools) == names
    assert list(tools["cancel_loan"].inputs.properties) == ["loan_id"]
    assert "loan_id" in tools["cancel_loan"].outputs.properties
    if "search_books" in tools:
        assert tools["search_books"].inputs.properties["limit"].schema["maximum"] == 20


@pytest.mark.parametrize("app", FRAMEWORKS)
def test_the_command_line_and_pytest_need_nothing_more(project, app):
    project.generate(f"{app}:agent")
    project.server.script = provider(following(project.suite.scenarios), strict=False)
    assert seer("--check").exit_code == 0
    assert seer("run", "--kind", "single", "--fail-under", "100%").exit_code == 0
    command = [sys.executable, "-m", "pytest", "seer.yaml", "-k", "single"]
    assert subprocess.run(command, capture_output=True).returncode == 0


@pytest.mark.parametrize("name", ["openai_agents", "pydantic_ai"])
def test_a_second_agent_that_the_agents_code_runs_has_simulated_tools_too(project, name):
    project.generate(f"consulting:{name}")
    (row,) = project.run(project.cancel, "Fine.", "Done.", **CANCEL).rows
    assert (row.verdict.passed, len(row.trace.calls)) == (True, 1)


@pytest.mark.parametrize("name", ["langchain", "unknown_tool"])
def test_a_second_agent_whose_tools_cannot_be_simulated_ends_the_run(project, name):
    project.generate(f"consulting:{name}")
    with pytest.raises(SeerError, match="can't be swapped"):
        project.run(project.cancel, "Fine.", **CANCEL)


def test_a_second_agent_in_a_thread_without_a_context_is_an_error(project):
    project.generate("consulting:threaded")
    (entry,) = project.run(project.cancel, "Fine.", **CANCEL).scenarios
    assert (entry["status"], "copy_context" in entry["reasons"][0]) == ("error", True)


def test_after_a_run_an_agent_has_its_real_tools_again(project):
    project.generate("consulting:pydantic_ai")
    project.run(**CANCEL)
    for use in (
        lambda text: run_on_lasting_loop(sys.modules["with_pydantic_ai"].agent.run(text)),
        lambda text: sys.modules["with_langchain"].agent.invoke({"messages": text}),
    ):
        answers = in_turn([("search_books", {"query": "tides"})], "Done.")
        project.server.script = provider(lambda *_, say=answers: say(None), strict=False)
        use("Find it.")
        Path("entered").unlink()


def test_a_tripped_guardrail_is_a_refusal(project):
    project.generate("consulting:tripping")
    assert project.run(ids="no_tool/off_topic*").meets(1)
    assert project.run(**CANCEL).scenarios[0]["status"] == "failed"


def test_a_graph_can_be_given_the_state_that_it_needs(project):
    project.generate("with_langchain:stateful")
    assert "`agent.state`" in project.run(**CANCEL).scenarios[0]["reasons"][0]
    project.generate("with_langchain:stateful", state={"visitor": "Ada"})
    assert failures(project.run(kinds=["follow_up"])) == []
    assert "serving Ada" in json.dumps(project.server.requests[-1].body)


def test_a_kept_tool_is_in_no_scenario_even_one_that_forbids_it(project):
    project.generate("with_langchain:agent", keep=["search_books"])
    with pytest.raises(SeerError, match="search_books, which the agent lacks or has in `keep`"):
        project.run(kinds=["invalid"])
