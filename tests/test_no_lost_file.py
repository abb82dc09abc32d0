"""No command replaces one of its inputs, or a file that Agent Seer didn't write."""

import json
import os
import shutil

import pytest

import agent_seer
from chat_server import ChatServer
from shop_project import project, properties, seer, shop

CASE = {
    "task": "Where is order 7?",
    "expected_tool_calls": [{"tool": "get_order", "arguments": {"order_id": 7}}],
}
AGENT = "agent: {python: 'agent.py:run'}\n"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    agent_seer.generate(project(folder, settings=AGENT))
    (folder / "agent.py").write_text("def run(messages, tools): return 'No.'")
    (folder / "cases.json").write_text(json.dumps([CASE]))
    (folder / "trace.json").write_text(json.dumps({"id": "single/get_order", "messages": []}))
    return folder


@pytest.fixture
def here(generated, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(generated, tmp_path / "here"))
    return tmp_path / "here"


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refused(folder, named, *command):
    before, outcome = snapshot(folder), seer(*command)
    return (outcome.exit_code, named in outcome.output, snapshot(folder) == before) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("--tools tools.json --out .", "tools.json"),
        ("--tools seer-out/tools.json --out seer-out", "tools.json"),
        ("--tools **/tools.json --out seer-out", "tools.json"),
        ("validate cases.json --passing tools.json", "tools.json"),
        ("validate cases.json --passing cases.json", "cases.json"),
        ("validate cases.json --passing seer.yaml", "seer.yaml"),
        ("validate cases.json --passing seer-out/scenarios.jsonl", "scenarios.jsonl"),
        ("validate seer-out --passing cases.json", "cases.json"),
        ("run --results seer-out", "report.html"),
        ("score trace.json --results seer-out", "report.html"),
        ("serve --scenario single/get_order --trace trace.json", "trace.json"),
    ],
)
def test_an_input_or_another_kind_of_file_is_not_replaced(here, command, named):
    assert refused(here, named, *command.split())


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("--out there", "coverage.json", '{"meta": {"format": 2}, "summary": {}}'),
        ("--out there", "report.html", "<title>Tests</title>"),
        ("--out there", "scenarios.jsonl", json.dumps(CASE)),
        ("run --results there", "junit.xml", '<testsuite name="pytest"/>'),
        ("run --fresh --results there", "traces.jsonl", '{"id": "a", "messages": []}\n'),
        ("score trace.json --results there", "results.json", '{"metrics": {}}'),
        ("export --format inspect --to there", "task.py", "print('mine')"),
        ("export --format inspect --to there", "dataset.jsonl", '{"id": 1, "input": "mine"}'),
        ("export --format promptfoo --to there", "promptfooconfig.yaml", "providers: [mine]"),
        ("export --format deepeval --to there", "goldens.json", '[{"input": "mine"}]'),
        ("export --format json --to there", "eval_scenarios.json", json.dumps([CASE])),
        ("validate cases.json --passing there/ok.jsonl", "ok.jsonl", '{"task": "mine"}\n'),
    ],
)
def test_a_file_of_the_users_is_not_replaced(here, command, name, text):
    (here / "there").mkdir()
    (here / "there" / name).write_text(text)
    assert refused(here, name, *command.split())


@pytest.mark.parametrize("named", ["seer-out", "seer-out/scenarios.jsonl", "link.jsonl"])
def test_the_set_that_is_topped_up_is_not_replaced(here, named):
    (here / "link.jsonl").symlink_to("seer-out/scenarios.jsonl")
    project(here, settings=f"top_up: {named}")
    assert refused(here, "scenarios.jsonl")


@pytest.mark.parametrize(
    "command", ["--out picked", "validate seer-out --passing picked/scenarios.jsonl"]
)
def test_lines_that_were_picked_from_a_set_are_not_replaced(here, command):
    (here / "picked").mkdir()
    lines = (here / "seer-out/scenarios.jsonl").read_text().splitlines(keepends=True)
    (here / "picked/scenarios.jsonl").write_text("".join(lines[:3]))
    assert refused(here, "scenarios.jsonl", *command.split())


def test_a_case_that_was_added_to_the_output_folder_is_not_lost(here):
    with (here / "seer-out/scenarios.jsonl").open("a") as stream:
        stream.write(json.dumps(CASE))
    assert refused(here, "scenarios.jsonl")


def test_an_output_folder_is_replaced_after_a_merge_conflict_or_a_formatter(here):
    before, out = snapshot(here), here / "seer-out"
    first, rest = (out / "scenarios.jsonl").read_text().split("\n", 1)
    conflict = f"<<<<<<< HEAD\r\n{first}\r\n=======\r\n{first}\r\n>>>>>>> main\r\n{rest}"
    (out / "scenarios.jsonl").write_text(conflict, "utf-8-sig")
    (out / "tools.json").write_text(
        json.dumps(json.loads((out / "tools.json").read_text()), indent=4)
    )
    assert seer().exit_code == 0
    assert snapshot(here) == before


def test_a_file_that_is_no_rewording_cache_is_not_taken_for_a_torn_one(here):
    with ChatServer(lambda request: request.last) as server:
        project(here, settings=f"reword: {{url: '{server.url}', model: m, cache: trace.json}}")
        assert refused(here, "trace.json")


def test_init_replaces_only_its_own_schemas(here):
    assert [seer("init", "tools.json").exit_code for _ in range(2)] == [0, 0]
    (here / ".seer/rules.schema.json").write_text("{}")
    assert refused(here, "rules.schema.json", "init", "tools.json")


@pytest.mark.parametrize("form", ["json", "inspect", "promptfoo", "deepeval"])
@pytest.mark.parametrize("has_ledger", [True, False])
def test_an_export_replaces_its_own_files(here, form, has_ledger):
    first = agent_seer.export(agent_seer.load_config(), format=form, to="there")
    if not has_ledger:
        (here / "there/.seer-written.json").unlink()
    tools = shop()
    del tools["get_order"]
    agent_seer.generate(config := project(here, tools))
    assert agent_seer.export(config, format=form, to="there").written < first.written


def test_an_exported_file_that_was_edited_is_not_replaced(here):
    seer("export", "--format", "json", "--to", "there")
    file = here / "there/eval_scenarios.json"
    file.write_text(file.read_text().replace("order", "parcel"))
    assert refused(here, file.name, "export", "--format", "json", "--to", "there")


def test_the_passing_cases_are_replaced_when_the_set_has_changed(here):
    for task in ("Find order 7.", "Show order 7."):
        (here / "cases.json").write_text(json.dumps([{**CASE, "task": task}]))
        assert seer("validate", "cases.json", "--passing", "ok.yaml").exit_code == 0
    assert "Show order 7." in (here / "ok.yaml").read_text()


def test_all_that_is_made_from_a_sensitive_set_is_for_its_owner_alone(here):
    tools, mask = shop(), os.umask(0o022)
    properties(tools, "get_order")["note"] = {"type": "string"}
    before = snapshot(here)
    with ChatServer(lambda request: request.last) as server:
        reword = f"reword: {{url: '{server.url}', model: m}}\nbudget: 4"
        project(here, tools, f"{AGENT}sensitive: true\n{reword}")
        assert seer().exit_code == 0
    for command in ("review", "validate seer-out --passing ok.json", "run", "run"):
        assert seer(*command.split()).exit_code == 0
    (here / "seer.yaml").unlink()  # The set itself says that it is sensitive.
    assert seer("export", "--out", "seer-out", "--format", "inspect", "--to", "to").exit_code == 0
    os.umask(mask)
    made = [it for it, data in snapshot(here).items() if data and before.get(it) != data]
    modes = {
        path.stat().st_mode & 0o777
        for path in made
        if path.name != "tools.json" or path.parent != here
    }
    assert (len(made) > 20, modes) == (True, {0o600})
    assert (here / "seer-results").stat().st_mode & 0o777 == 0o700
