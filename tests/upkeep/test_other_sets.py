"""`validate`, `coverage` and top-up, on sets and traces that Agent Seer didn't write."""

import json

import pytest
import yaml

import agent_seer
from agent_seer.files.reading import read_data
from chat_server import calling
from shop_project import project, seer


def case(task, *calls, **more):
    calls = [{"tool": tool, "arguments": arguments} for tool, arguments in calls]
    return {"task": task, "env": "", "expected_tool_calls": calls, "difficulty": "easy", **more}


GOOD = [
    case("Where is order 7?", ("get_order", {"order_id": 7}), owner="1e3 or 0o7"),
    case(
        "Cancel my open order.",
        ("list_orders", {"status": "open"}),
        ("cancel_order", {"order_id": 9}),
        ticket="1e3",
    ),
]
BAD = [
    case("Show 99 orders.", ("list_orders", {"limit": 99})),
    case("Where is order 8?", ("get_ordr", {"order_id": 8})),
]
FORMS = {
    "set.json": lambda cases: json.dumps(cases, indent=1),
    "set.jsonl": lambda cases: "\n".join(map(json.dumps, cases)),
    "set.yaml": lambda cases: yaml.safe_dump(cases).replace("ticket: 1e3", "ticket: '1e3'"),
}


@pytest.fixture
def config(tmp_path):
    (tmp_path / "good.json").write_text(json.dumps(GOOD))
    return project(tmp_path)


def covered(coverage, measure):
    return {it.id for it in coverage.targets if it.scenario and it.measure == measure}


@pytest.mark.parametrize("name", FORMS)
def test_validate_names_each_fault_and_copies_the_rest_whole(config, tmp_path, name):
    (tmp_path / name).write_text(FORMS[name](BAD + GOOD))
    result = seer("validate", name, "--passing", f"passing-{name}")
    assert result.exit_code == 1
    assert f"{name}:" in result.output and "99" in result.output and "get_ordr" in result.output
    assert "2 of 4 scenarios valid" in result.output and "Not checked" in result.output
    assert read_data(f"passing-{name}") == GOOD
    assert seer("validate", f"passing-{name}").exit_code == 0


def test_validate_will_not_write_over_the_set(config, tmp_path):
    assert seer("validate", "good.json", "--passing", tmp_path / "good.json").exit_code == 2


def test_our_own_set_is_valid_and_measures_as_it_was_generated(config):
    suite = agent_seer.generate(config)
    validation = agent_seer.validate(config, config.out / "scenarios.jsonl")
    assert validation.passed == len(suite.scenarios) and not validation.not_checked
    assert agent_seer.measure(config, config.out).summary == suite.coverage.summary


def test_coverage_of_a_plain_set_counts_only_valid_calls(config, tmp_path):
    (tmp_path / "set.json").write_text(json.dumps(GOOD + BAD))
    coverage = agent_seer.measure(config, "set.json")
    assert coverage.summary == agent_seer.measure(config, "good.json").summary
    assert coverage.summary["tools"] == {"sure": 3, "covered": 3, "total": 4}
    assert covered(coverage, "links") == {"link/list_orders>cancel_order.order_id"}
    assert {notice.subject for notice in coverage.notices} == {"list_orders", "get_ordr"}


@pytest.mark.parametrize(("order_id", "links"), [(41, 1), (42, 0)])
def test_a_trace_covers_a_link_only_where_the_value_flows(config, tmp_path, order_id, links):
    messages = [
        {"role": "user", "content": "Cancel my order."},
        calling(("list_orders", {})),
        {"role": "tool", "tool_call_id": "call_0", "content": '{"orders": [{"order_id": 41}]}'},
        calling(("mcp__shop__cancel_order", {"order_id": order_id}), ("get_order", "{oops")),
    ]
    (tmp_path / "traces.jsonl").write_text(json.dumps({"messages": messages}))
    coverage = agent_seer.measure(config, "traces.jsonl")
    assert covered(coverage, "tools") == {"tool/list_orders", "tool/cancel_order"}
    assert len(covered(coverage, "links")) == links


@pytest.mark.parametrize(
    ("floor", "code"),
    [
        *[("tools=75%", 0), ("tools=0.75", 0), ("tools=76", 1), ("0.1", 0), ("1", 1)],
        *[("tool=5", 2), ("most", 2), ("101", 2), ("nan", 2)],
    ],
)
def test_fail_under_sets_the_exit_code(config, floor, code):
    assert seer("coverage", "good.json", "--fail-under", floor).exit_code == code


def test_coverage_names_what_is_missed(config):
    assert "missed tools (1)\n  get_shipping_price" in seer("coverage", "good.json").output
    assert json.loads(seer("coverage", "good.json", "--json").output)["summary"]["tools"]["covered"]


@pytest.mark.parametrize("text", ["", "[]", "{}", "[1]", "hello"])
def test_a_file_of_neither_sort_is_refused(config, tmp_path, text):
    (tmp_path / "odd.json").write_text(text)
    assert [seer(name, "odd.json").exit_code for name in ("coverage", "validate")] == [2, 2]


def test_a_top_up_adds_only_what_is_lacking(config, tmp_path):
    whole = agent_seer.build(config)
    theirs = [it.to_json() for it in whole.scenarios if "get_shipping_price" not in it.id]
    for number, line in enumerate(theirs):
        line["id"] = f"theirs-{number}"
    (tmp_path / "theirs.json").write_text(json.dumps(theirs))

    added = agent_seer.build(project(tmp_path, settings="top_up: theirs.json")).scenarios

    assert added and all("get_shipping_price" in scenario.id for scenario in added)
    (tmp_path / "both.json").write_text(json.dumps(theirs + [it.to_json() for it in added]))
    assert agent_seer.measure(config, "both.json").summary == whole.coverage.summary
