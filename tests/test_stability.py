"""The same inputs give the same bytes."""

import json
import os
import subprocess
import sys

import pytest

from generating import ASSISTANT, HELPDESK, spec, suite_of

TOOLS = json.loads(HELPDESK.read_text(encoding="utf-8"))["tools"]
LIMIT = {"type": "integer", "maximum": 50}
#: Doubts, modes, rivals and guessed links, whose facts are gathered in sets.
GUESSES = [
    spec("get_shop", "Get a shop, with its kites and orders.", zorb="", zq="", city="Only if zq."),
    spec("list_kites", "List kites.", size={"enum": ["small", "large"]}, zorb=""),
    spec("list_all_kites", "List kites."),
    spec("show_kites", "Show kites."),
    spec("manage_kites", "", "action", action={"enum": ["get", "delete"]}, kite_id="", spar=""),
    spec("execute_sql", "", "sql", sql=""),
]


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
    tools = [*TOOLS, *GUESSES]
    first = generated(tmp_path / "a", tools, PYTHONHASHSEED="1", TZ="UTC", LC_ALL="C.UTF-8")
    second = generated(
        tmp_path / "b",
        tools[::-1],
        PYTHONHASHSEED="2",
        TZ="America/Lima",
        LC_ALL="C",
        PYTHONUTF8="0",
    )
    assert len(first) == 5 and b'"doubts"' in first["scenarios.jsonl"]
    assert first == second


@pytest.mark.parametrize(
    "stranger",
    [
        spec("water_plant", "Water a plant.", "plant", plant=""),
        spec("abseil", "", "rope_id zorb", rope_id="", zorb="Such as 'taut'.", limit=LIMIT),
        spec("zest_lemon", "给柠檬去皮", "lemon_id", lemon_id=""),
    ],
    ids=lambda it: it["name"],
)
def test_an_unrelated_tool_changes_no_existing_line(tmp_path, stranger):
    before, after = (
        {json.dumps(it.to_json()) for it in suite_of(tmp_path, *more, *TOOLS, *GUESSES).scenarios}
        for more in ([], [stranger])
    )
    assert before < after


def test_another_seed_changes_values_but_not_ids(tmp_path):
    first, second = (suite_of(tmp_path, *TOOLS[:4], seed=seed).scenarios for seed in (0, 1))
    assert [scenario.id for scenario in first] == [scenario.id for scenario in second]
    assert [scenario.task for scenario in first] != [scenario.task for scenario in second]


def test_the_order_of_rivals_ignores_the_hash_seed(tmp_path):
    """Each word of the first name is shared with one other tool, so neither is the rarer."""
    tools = [
        spec(
            name,
            f"Get details of a specific {name[4:].replace('_', ' ')}.",
            "alert_id",
            alert_id="",
        )
        for name in ("get_red_fox_alert", "get_red_hen_alert", "get_grey_fox_alert")
    ]
    sets = [generated(tmp_path / it, tools, PYTHONHASHSEED=it) for it in "1234"]
    assert b"may do as well" in sets[0]["scenarios.jsonl"]
    assert all(it == sets[0] for it in sets)
