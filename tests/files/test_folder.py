import pytest

from agent_seer.errors import SeerError
from agent_seer.files.folder import read_suite, suite_files
from agent_seer.files.sets import read_entries, read_scenarios
from agent_seer.files.writing import replace_files
from agent_seer.model.scenario import Answer, Call, Failure, Scenario, Source
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from spec_loading import taking, write

CALLS = (
    Call("find", {"q": None}, {"/q": Source("user", "x")}, result={"id": 1}, goal=False),
    Call("find", {}, error=Failure("busy", True), after=(0,), turn=1, match={"/q": "text"}),
)
SCENARIO = Scenario(
    "chain/x", "chain", "Find\u2028x", CALLS, replies=("Again",), answer=(Answer(0, 1),)
)
SUITE = Suite({"find": Tool("find", "Find.", taking(q={}), taking(q={}))}, (SCENARIO,))
PLAIN = {"task": "Find x", "expected_tool_calls": [{"tool": "find", "arguments": {"q": "x"}}]}


def test_a_suite_reads_back_as_it_was_written(tmp_path):
    replace_files(tmp_path, suite_files(SUITE))
    assert read_suite(tmp_path) == SUITE


@pytest.mark.parametrize("name", ["tools.json", "graph.json", "coverage.json", "scenarios.jsonl"])
def test_a_later_format_is_refused(tmp_path, name):
    replace_files(tmp_path, suite_files(SUITE))
    write(
        tmp_path, name, (tmp_path / name).read_text("utf-8").replace('"format": 1', '"format": 3')
    )
    with pytest.raises(SeerError, match=f"{name}.*the format is 3"):
        read_suite(tmp_path)


@pytest.mark.parametrize(
    "tools", [[{"name": "x"}], [{**SUITE.tools["find"].to_json(), "published": 3}]]
)
def test_a_damaged_folder_is_a_clear_error(tmp_path, tools):
    replace_files(tmp_path, suite_files(SUITE))
    write(tmp_path, "tools.json", {"format": 1, "tools": tools})
    with pytest.raises(SeerError, match=r"tools\.json"):
        read_suite(tmp_path)


def test_a_plain_set_gets_ids_from_its_tasks_and_kinds_from_its_calls(tmp_path):
    records = [PLAIN, {**PLAIN, "expected_tool_calls": []}, {**PLAIN, "task": "Other"}]
    first, second, third = read_scenarios(write(tmp_path, "set.json", records))
    assert (first.kind, second.kind) == ("single", "no_tool")
    assert second.id == f"{first.id}-2"
    assert read_scenarios(write(tmp_path, "one.json", records[2:])) == (third,)


def test_a_plain_set_may_be_written_loosely(tmp_path):
    text = """
- task: Find x
  env: {user: Ana}
  difficulty: Hard
  expected_tool_calls:
    - {tool: find, arguments: '{"q": "x"}', goal: no}
    - {tool: stop, turn: "0"}
"""
    (scenario,) = read_scenarios(write(tmp_path, "set.yaml", text))
    assert (scenario.env, scenario.difficulty) == ('{"user": "Ana"}', "hard")
    assert scenario.expected_tool_calls == (Call("find", {"q": "x"}, goal=False), Call("stop", {}))


def test_nulls_and_unknown_keys_are_passed_over_and_the_record_stays_as_written(tmp_path):
    error = {"message": "busy", "transient": "yes", "code": 503}
    call = {"tool": "find", "arguments": {"q": None}, "error": error, "after": None}
    record = {"id": 7, "task": "Find x", "expected_tool_calls": [call], "asks": None, "notes": "a"}
    ((_, written, scenario),) = read_entries(write(tmp_path, "set.json", [record]))
    calls = (Call("find", {"q": None}, error=Failure("busy", True)),)
    assert (written, scenario) == (record, Scenario("7", "single", "Find x", calls))


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([], "no scenarios"),
        ([3], "set.json:2: the scenario must be a mapping"),
        ([{"task": "x"}], "needs 'expected_tool_calls'"),
        ([{**PLAIN, "expected_tool_calls": [{"tool": "a", "args": {}}]}], "Is 'args' meant"),
        ([{**PLAIN, "replies": [[]]}], "an item of replies must be text, not a list"),
        ([{**PLAIN, "task": None}], "needs 'task'"),
        ([{**PLAIN, "kind": "singel"}], "Did you mean 'single'"),
        ([{**PLAIN, "now": "noon"}], "no ISO 8601 time"),
        ([{**PLAIN, "id": "a"}, {**PLAIN, "id": "a"}], "also that of the scenario at .*set.json:2"),
    ],
)
def test_a_faulty_set_names_the_cause(tmp_path, records, message):
    with pytest.raises(SeerError, match=message):
        read_scenarios(write(tmp_path, "set.json", records))
