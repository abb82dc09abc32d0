import json
import re

import pytest
from jsonschema import Draft202012Validator

import agent_seer
from agent_seer.config.written import without_blanks
from agent_seer.files.reading import read_data
from doubting import generate_with, values_doubt
from shop_project import HOSTILE, seer, shop, tool

SPEC = "my tools: #1.json"


@pytest.fixture(autouse=True)
def _spec(tmp_path):
    zork = {"type": "string", "pattern": "^[x-z]{3}-q+$", "description": f"\n{HOSTILE}"}
    tools = [*shop().values(), tool("paint_wall", "Paint a wall.", {"zork": zork}, ["zork"])]
    (tmp_path / SPEC).write_text(json.dumps({"tools": tools}))


def test_the_files_work_as_written_and_fit_their_schemas(tmp_path):
    assert seer("init", SPEC).exit_code == 0
    assert seer().exit_code == 0
    for name in ("seer.yaml", "seer-rules.yaml"):
        schema = re.search(r"\$schema=(.+)", (tmp_path / name).read_text())[1]
        Draft202012Validator(read_data(schema)).validate(without_blanks(read_data(name)) or {})


def test_each_commented_setting_is_a_real_one(tmp_path):
    agent_seer.init(SPEC)
    file = tmp_path / "seer.yaml"
    file.write_text(re.sub(r"(?m)^# (\w+: )", r"\1", file.read_text()))
    assert agent_seer.load_config().budget == 300


def test_a_starter_rule_takes_effect_once_it_is_filled_in(tmp_path, monkeypatch):
    generate_with(monkeypatch, values_doubt("paint_wall", "zork"))
    agent_seer.init(SPEC)
    file = tmp_path / "seer-rules.yaml"
    rules = file.read_text(encoding="utf-8")
    file.write_text(rules.replace("[...]", "[xyz-qq]"))
    scenarios = agent_seer.build(agent_seer.load_config()).scenarios
    used = {c.arguments.get("zork") for it in scenarios for c in it.expected_tool_calls}
    assert used == {None, "xyz-qq"}


def test_no_file_of_the_user_is_replaced(tmp_path):
    (tmp_path / "seer.yaml").write_text("mine")
    (tmp_path / "seer-rules.yaml").write_text("mine too")
    assert "Kept seer.yaml" in seer("init", SPEC).output
    assert (read_data("seer.yaml"), read_data("seer-rules.yaml")) == ("mine", "mine too")


def test_paths_are_relative_to_the_folder_that_is_written_to():
    agent_seer.init(SPEC, folder="evals")
    assert agent_seer.build(agent_seer.load_config("evals/seer.yaml")).scenarios


def test_an_unusable_specification_leaves_nothing_behind(tmp_path):
    assert seer("init", "nowhere.json").exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == [SPEC]
