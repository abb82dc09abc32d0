import json

import pytest
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt

import agent_seer
from agent_seer.reports.differences import as_markdown, as_text
from agent_seer.upkeep.changes import Change
from agent_seer.upkeep.diff import Diff, ScenarioChange
from shop_project import HOSTILE, project, properties, seer, shop, tool


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    config = project(tmp_path_factory.mktemp("old"))
    agent_seer.generate(config)
    return config.out


def generated(folder, tools, settings=""):
    config = project(folder, tools, settings)
    agent_seer.generate(config)
    return config.out


def lines(folder):
    text = (folder / "scenarios.jsonl").read_text(encoding="utf-8")
    return {line["id"]: line for line in map(json.loads, text.splitlines())}


def is_broken(line, tools):
    """Judged without the product: by the raw specification and jsonschema."""
    for call in line["expected_tool_calls"] + line.get("forbidden_tool_calls", []):
        if call["tool"] not in tools:
            return True
        validator = Draft202012Validator(tools[call["tool"]]["inputSchema"])
        if len(list(validator.iter_errors(call["arguments"]))) != ("violates" in call):
            return True
    return False


def tighten(tools):
    properties(tools, "list_orders")["limit"]["maximum"] = 20


def drop_choice(tools):
    properties(tools, "list_orders")["status"]["enum"].remove("returned")


def require(tools):
    tools["cancel_order"]["inputSchema"]["required"].append("reason")


def remove_tool(tools):
    del tools["get_shipping_price"]


EDITS = {
    tighten: "list_orders.limit: maximum 50 -> 20",
    drop_choice: 'list_orders.status: enum lost "returned"',
    require: "cancel_order.reason: now required",
    remove_tool: "get_shipping_price: tool removed",
}


@pytest.mark.parametrize("edit", EDITS)
def test_names_exactly_the_affected_scenarios_and_their_cause(old, tmp_path, edit):
    tools = shop()
    edit(tools)
    new = generated(tmp_path, tools)
    before, after = lines(old), lines(new)
    broken = {name for name, line in before.items() if is_broken(line, tools)}
    differing = {name for name in before | after if before.get(name) != after.get(name)}

    diff = agent_seer.diff(old, new)

    def named(status):
        return {change.id for change in diff.scenarios if change.status == status}

    assert [change.text for change in diff.tools] == [EDITS[edit]]
    assert broken and broken <= differing < {*before, *after}
    assert {change.id for change in diff.scenarios} == differing
    assert named("invalid") == broken
    assert named("added") == after.keys() - before.keys()
    assert named("removed") == before.keys() - after.keys() - broken
    assert all(len(it.causes) == 1 and EDITS[edit] in it.causes[0] for it in diff.scenarios)


def test_among_several_changes_a_broken_scenario_is_traced_to_its_own(old, tmp_path):
    tools, alone = shop(), {}
    for edit in EDITS:
        edit(tools)
        edit(alone.setdefault(edit, shop()))
    before = lines(old)

    diff = agent_seer.diff(old, generated(tmp_path, tools))

    invalid = [change for change in diff.scenarios if change.status == "invalid"]
    assert {cause for change in invalid for cause in change.causes} == set(EDITS.values())
    for change in invalid:
        culprits = {EDITS[edit] for edit in EDITS if is_broken(before[change.id], alone[edit])}
        assert set(change.causes) == culprits, change.id


def test_a_loosened_bound_spoils_the_scenario_that_broke_it(old, tmp_path):
    tools = shop()
    del properties(tools, "list_orders")["limit"]["maximum"]
    diff = agent_seer.diff(old, generated(tmp_path, tools))
    [spoilt] = [change for change in diff.scenarios if change.status == "invalid"]
    assert lines(old)[spoilt.id]["forbidden_tool_calls"][0]["arguments"]["limit"] > 50
    assert spoilt.causes == ("list_orders.limit: maximum 50 removed",)
    assert diff.coverage["violations"]["new"]["total"] < diff.coverage["violations"]["old"]["total"]


def test_a_change_inside_a_shared_definition_is_named_where_it_is_used(tmp_path):
    def tools(most):
        entry = tool("ship_parcel", "Ship a parcel.", {"to": {"$ref": "#/$defs/place"}}, ["to"])
        place = {"type": "object", "properties": {"floor": {"type": "integer", "maximum": most}}}
        place["properties"]["next"] = {"$ref": "#/$defs/place"}
        entry["inputSchema"]["$defs"] = {"place": place}
        return {"ship_parcel": entry}

    diff = agent_seer.diff(*(generated(tmp_path / str(most), tools(most)) for most in (9, 5)))
    assert [change.text for change in diff.tools] == ["ship_parcel.to.floor: maximum 9 -> 5"]


def test_another_seed_is_not_blamed_on_the_tools(old, tmp_path):
    diff = agent_seer.diff(old, generated(tmp_path, shop(), "seed: 7"))
    assert not diff.tools
    [cause] = {cause for change in diff.scenarios for cause in change.causes}
    assert "settings" in cause


def test_the_command_prints_text_markdown_and_json(old, tmp_path):
    tools = shop()
    tighten(tools)
    new = generated(tmp_path, tools)
    assert seer("diff", old, old).output == "No changes.\n"
    assert f"Cause: {EDITS[tighten]}" in seer("diff", old, new).output
    assert f"- `{EDITS[tighten]}`" in seer("diff", old, new, "--format", "markdown").output
    data = json.loads(seer("diff", old, new, "--format", "json").output)
    assert [data["tools"][0][key] for key in ("at", "old", "new")] == ["/limit", 50, 20]
    assert seer("diff", old, tmp_path / "nowhere").exit_code == 2


def test_text_from_a_specification_stays_text():
    change = Change(HOSTILE, "", "tool", True, False)
    diff = Diff((change,), (ScenarioChange(f"\n\n{HOSTILE}", "removed", (change.text,)),), {})
    html = MarkdownIt().render(as_markdown(diff))
    assert "<img" not in html and html.count("&lt;img") == 3
    assert "\x1b" not in as_text(diff) + html


def test_markdown_fits_a_pull_request_comment():
    many = tuple(ScenarioChange(f"single/tool.{n}", "added", (f"{n % 90}",)) for n in range(10_000))
    text = as_markdown(Diff((), many, {}))
    assert len(text) < 65_536
    assert "10,000 added" in text and "more causes" in text


def test_a_call_with_a_parameter_that_was_renamed_is_invalid(old, tmp_path):
    tools = shop()
    fields = properties(tools, "list_orders")
    fields["count"] = fields.pop("limit")
    changes = agent_seer.diff(old, generated(tmp_path, tools)).scenarios
    [change] = [it for it in changes if it.id == "boundary/list_orders.limit=max"]
    assert (change.status, change.faults) == ("invalid", ("list_orders no longer takes limit",))
