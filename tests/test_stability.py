"""The same inputs give the same bytes."""

import json
import os
import subprocess
import sys

from generating import ASSISTANT, HELPDESK, spec, suite_of

TOOLS = json.loads(HELPDESK.read_text(encoding="utf-8"))["tools"]


def generated(folder, tools, **environment):
    folder.mkdir()
    (folder / "tools.json").write_text(json.dumps({"tools": tools}), encoding="utf-8")
    (folder / "seer.yaml").write_text(f"tools: [tools.json, {json.dumps(str(ASSISTANT))}]")
    command = [sys.executable, "-c", "from agent_seer.cli import main; main()"]
    subprocess.run(
        command, cwd=folder, env=os.environ | environment, check=True, capture_output=True
    )
    assert {path.name for path in folder.iterdir()} == {"tools.json", "seer.yaml", "seer-out"}
    return {path.name: path.read_bytes() for path in (folder / "seer-out").iterdir()}


def test_output_ignores_hash_seed_folder_locale_zone_and_the_order_of_tools(tmp_path):
    first = generated(tmp_path / "a", TOOLS, PYTHONHASHSEED="1", TZ="UTC", LC_ALL="C.UTF-8")
    second = generated(
        tmp_path / "b",
        TOOLS[::-1],
        PYTHONHASHSEED="2",
        TZ="America/Lima",
        LC_ALL="C",
        PYTHONUTF8="0",
    )
    assert len(first) == 5
    assert first == second


def test_an_unrelated_tool_changes_no_existing_scenario(tmp_path):
    before = suite_of(tmp_path, *TOOLS).scenarios
    after = suite_of(tmp_path, spec("water_plant", "Water a plant.", "plant", plant=""), *TOOLS)
    assert len(after.scenarios) > len(before)
    assert [scenario for scenario in before if scenario not in after.scenarios] == []


def test_another_seed_changes_values_but_not_ids(tmp_path):
    first, second = (suite_of(tmp_path, *TOOLS[:4], seed=seed).scenarios for seed in (0, 1))
    assert [scenario.id for scenario in first] == [scenario.id for scenario in second]
    assert [scenario.task for scenario in first] != [scenario.task for scenario in second]
