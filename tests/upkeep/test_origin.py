"""A set knows what it was made from, and isn't used once that has changed."""

import json

import pytest

import agent_seer
from shop_project import project, properties, seer, shop

SETTINGS = "rules: rules.yaml\nagent: {python: 'agent.py:run'}\nkinds: [single]"
RULES = "tools:\n  cancel_order: {parameters: {reason: {values: [Too slow]}}}\n"
COMMANDS = [
    "run --budget 1",
    "score trace.json --id single/get_order",
    "export --format json --to to",
]


@pytest.fixture
def here(tmp_path):
    (tmp_path / "rules.yaml").write_text(RULES)
    (tmp_path / "agent.py").write_text("def run(messages, tools): return 'No.'")
    (tmp_path / "trace.json").write_text(json.dumps({"id": "single/get_order", "messages": []}))
    agent_seer.generate(project(tmp_path, settings=SETTINGS))
    return tmp_path


def edit_origin(here, **changes):
    file = here / "seer-out/tools.json"
    origin = json.loads(file.read_text())["made_with"]
    versions = json.dumps({**origin["versions"], **changes})
    file.write_text(file.read_text().replace(json.dumps(origin["versions"]), versions))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_set_whose_spec_has_changed_is_used_only_when_that_is_allowed(here, command):
    tools = shop()
    properties(tools, "list_orders")["limit"]["maximum"] = 20
    project(here, tools, SETTINGS)
    outcome = seer(*command.split())
    assert outcome.exit_code == 2
    assert "stale: list_orders has changed" in outcome.output and "--allow-stale" in outcome.output
    assert seer(*command.split(), "--allow-stale").exit_code == 0


def test_a_set_whose_rules_have_changed_is_stale(here):
    (here / "rules.yaml").write_text(RULES.replace("slow", "dear"))
    assert "stale: the rules have changed" in seer("run").output
    assert seer().exit_code == seer("run").exit_code == 0


def test_a_spec_that_is_broken_is_not_taken_for_an_absent_one(here):
    (here / "tools.json").write_text("{")
    assert "stale: the specs can't be read" in seer("run").output


def test_layout_comments_and_rules_for_grading_make_no_set_stale(here):
    rules = f"# Ours.\n{RULES}grading: {{stop_words: [pls]}}\n".replace("\n", "\r\n")
    (here / "rules.yaml").write_text(rules, "utf-8-sig")
    (here / "tools.json").write_text(json.dumps([*shop().values()][::-1], indent=2))
    assert seer("run").exit_code == seer("--check").exit_code == 0


def test_a_set_without_its_specs_is_not_stale(here):
    (here / "tools.json").unlink()
    (here / "rules.yaml").write_text("")
    assert seer("run").exit_code == 0
    (here / "seer.yaml").unlink()
    assert seer("export", "--out", "seer-out", "--format", "json", "--to", "to").exit_code == 0


def test_python_tools_are_compared_where_they_can_be_imported(tmp_path):
    def outcome(code, *command):
        (tmp_path / "kettle.py").write_text(code)
        return seer(*command)

    (tmp_path / "seer.yaml").write_text("tools: {python: kettle.py}")
    export = COMMANDS[2].split()
    assert outcome("def boil(litres: int): ...").exit_code == 0
    assert "boil has changed" in outcome("def boil(cups: int): ...", *export).output
    unknown = outcome("import only_on_another_machine", *export)
    assert (unknown.exit_code, "may be stale" in unknown.output) == (0, True)


def test_check_names_other_versions_only_where_the_set_differs(here):
    edit_origin(here, hypothesis="6.0.0")
    assert seer("--check").exit_code == 0
    file = here / "seer-out/scenarios.jsonl"
    file.write_text(file.read_text().partition("\n")[2])
    outcome = seer("--check")
    assert (outcome.exit_code, "hypothesis 6.0.0 (now 6." in outcome.output) == (1, True)


def test_a_default_from_the_environment_makes_no_set_stale(tmp_path, monkeypatch):
    (tmp_path / "seer.yaml").write_text("tools: {python: kettle.py}")
    code = "import os\ndef boil(room: str = os.environ.get('ROOM', 'kitchen')): ..."
    (tmp_path / "kettle.py").write_text(code)
    seer()
    monkeypatch.setenv("ROOM", "cellar")
    assert seer(*COMMANDS[2].split()).exit_code == 0


def test_a_spec_that_is_named_without_the_rules_is_compared_without_them(here):
    assert seer(*COMMANDS[2].split(), "--tools", "tools.json").exit_code == 0
