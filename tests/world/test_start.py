"""The starting state makes the task possible, and a result shows what was asked for."""

from datetime import datetime, timedelta

import pytest

from agent_seer.evaluation.simulator import Simulator
from agent_seer.jsondata import leaves
from agent_seer.schema import Node
from agent_seer.schema.formats import conforms
from generating import by_id, dropped, of_kind, only_call, spec, suite_of

TEXT, NUMBER = {"type": "string"}, {"type": "number"}
GET_ORDER = spec("get_order", "", "order_id", order_id="")


def record(required="", **fields):
    return {"type": "object", "properties": fields, "required": required.split()}


def about_to(tmp_path, write, *others, rules=None):
    """The arguments of a write's smallest task, and a function that calls any tool in it."""
    suite = suite_of(tmp_path, write, *others, rules=rules)
    scenario = by_id(suite, f"single/{write['name']}")
    run = Simulator(suite.tools, scenario)
    return scenario.expected_tool_calls[0].arguments, lambda tool, **it: run.call(tool, it).result


@pytest.mark.parametrize(
    ("name", "rule", "before", "after"),
    [
        ("cancel_pending_order", "{}", "pending", "cancelled"),
        ("refund_delivered_order", "{}", "delivered", "refunded"),
        ("reopen_order", "{}", "closed", "open"),
        ("close_order", "{}", "active", "closed"),
        ("send_order", "{presumes: packed, leaves: on its way}", "packed", "on its way"),
    ],
)
def test_a_record_is_in_the_state_that_the_write_presumes(tmp_path, name, rule, before, after):
    write = spec(name, "", "order_id", order_id="")
    order, call = about_to(tmp_path, write, GET_ORDER, rules=f"tools: {{{name}: {rule}}}")
    assert call("get_order", **order)["status"] == before
    call(name, **order)
    assert call("get_order", **order)["status"] == after


def test_no_task_has_a_new_record_undergo_what_needs_a_later_state(tmp_path):
    refund = spec("refund_delivered_order", "", "order_id", order_id="")
    suite = suite_of(tmp_path, refund, spec("create_order"), spec("list_orders"), GET_ORDER)
    refunds = [it for it in suite.scenarios if it.id.endswith(">refund_delivered_order.order_id")]
    lookups = [it.expected_tool_calls[0] for it in refunds]
    assert {it.tool for it in lookups} == {"list_orders"}
    assert {row["status"] for it in lookups for row in it.result["items"]} == {"delivered"}


@pytest.mark.parametrize(
    ("name", "was_in"), [("add_user_to_team", False), ("remove_user_from_team", True)]
)
def test_a_member_is_there_to_remove_and_not_there_to_add(tmp_path, name, was_in):
    write = spec(name, "", "team_id user_id", team_id="", user_id="")
    given, call = about_to(tmp_path, write, spec("list_team_users", "", "team_id", team_id=""))

    def is_in():
        members = call("list_team_users", team_id=given["team_id"])["items"]
        return given["user_id"] in [it["user_id"] for it in members]

    assert is_in() is was_in
    call(name, **given)
    assert is_in() is not was_in


def test_a_file_holds_the_text_to_replace_until_it_is_replaced(tmp_path):
    edit = spec("edit_file", "", "path old_text new_text", path="", old_text="", new_text="")
    given, call = about_to(tmp_path, edit, spec("read_text_file", "", "path", path=""))
    assert given["old_text"] in call("read_text_file", path=given["path"])["content"]
    call("edit_file", **given)
    assert call("read_text_file", path=given["path"])["content"].endswith(given["new_text"])
    assert "doesn't hold" in call("edit_file", **given)["error"]


def test_what_is_to_be_made_or_set_is_not_so_yet(tmp_path):
    find = spec("find_customer", "", "email", email="")
    create = spec("create_customer", "", "email", email="")
    given, call = about_to(
        tmp_path, create, find, spec("delete_customer", "", "customer_id", customer_id="")
    )
    assert "404" in call("find_customer", **given)["error"]
    made = call("create_customer", **given)
    assert call("find_customer", **given)["customer_id"] == made["customer_id"]


def test_a_rule_says_what_a_parameter_does_to_which_field(tmp_path):
    write = spec("update_order", "", "order_id stage", order_id="", stage={"enum": ["packed"]})
    rules = "tools: {update_order: {parameters: {stage: {duty: field, field: status}}}}"
    given, call = about_to(tmp_path, write, GET_ORDER, rules=rules)
    call("update_order", **given)
    assert call("get_order", order_id=given["order_id"])["status"] == "packed"


def test_a_switch_comes_back_as_it_was_set(tmp_path):
    modes = {"enum": ["off", "on"]}
    tool = spec("set_lights", "", "mode", record(lightStatus=modes), mode=modes)
    calls = [it.expected_tool_calls[0] for it in of_kind(suite_of(tmp_path, tool), "single")]
    assert {(it.arguments["mode"], it.result["lightStatus"]) for it in calls} == {
        ("on", "on"),
        ("off", "off"),
    }


def test_a_new_record_is_made_now_in_its_first_state(tmp_path):
    moment = {"type": ["string", "null"], "format": "date-time"}
    status = {"enum": ["cancelled", "confirmed"]}
    fields = {"booking_id": TEXT, "status": status, "created_at": moment, "cancelled_at": moment}
    booking = record("cancelled_at expires_at", **fields, expires_at={**TEXT, "format": "date"})
    scenario, call = only_call(tmp_path, spec("create_booking", returns=booking))
    assert (call.result["status"], call.result["cancelled_at"]) == ("confirmed", None)
    assert call.result["created_at"] == scenario.now < call.result["expires_at"]


@pytest.mark.parametrize(
    ("name", "description", "fields"),
    [
        ("get_balance", "Get the balance.", {"balance"}),
        (
            "get_health",
            "Get vitals, including heart rate and blood pressure.",
            {"heart_rate", "blood_pressure"},
        ),
        (
            "get_load",
            "Get the load.\n\nReturns:\n  - cpu_usage: in percent\n  - uptime: days",
            {"cpu_usage", "uptime"},
        ),
        ("get_overview", "获取概况，包括成交量和换手率。", {"成交量", "换手率"}),
        ("get_flux", "", {"flux"}),
    ],
)
def test_a_read_with_no_schema_gives_what_its_own_words_name(tmp_path, name, description, fields):
    _, call = only_call(tmp_path, spec(name, description, "city", city=""))
    assert fields <= call.result.keys()
    assert call.result["city"] == call.arguments["city"]


def test_a_field_of_unknown_meaning_is_neutral_or_left_out(tmp_path):
    fields = dict.fromkeys(("flavour", "blurb", "description", "message"), TEXT)
    _, call = only_call(
        tmp_path, spec("get_jar", returns=record("flavour message", size=NUMBER, **fields))
    )
    assert call.result.keys() == {"flavour", "message", "size"}
    assert " " not in call.result["flavour"] + call.result["message"]


def test_a_schema_with_room_for_one_text_gets_the_result_as_text(tmp_path):
    returns = {**record("content", content=TEXT), "additionalProperties": False}
    _, call = only_call(tmp_path, spec("get_balance", returns=returns))
    assert call.result["content"].startswith('{"balance": ')


def test_formats_and_tuples_are_satisfied(tmp_path):
    formats = ("uuid", "time", "date", "date-time", "duration", "email", "uri", "ipv6", "hostname")
    fields = {f"f{n}": {**TEXT, "format": it} for n, it in enumerate(formats)}
    pair = {"type": "array", "prefixItems": [NUMBER, TEXT], "items": False, "minItems": 2}
    fields |= {"id": {**TEXT, "format": "uuid"}, "position": pair}
    returns = record(" ".join(fields), **fields)
    suite = suite_of(tmp_path, spec("get_store", "", "store_id", returns, store_id=""))
    [call] = by_id(suite, "single/get_store").expected_tool_calls
    assert not dropped(suite)
    assert call.result["id"] == call.arguments["store_id"]
    assert all(
        conforms(it, Node(fields[at[1:]])) for at, it in leaves(call.result) if at[1:] in fields
    )
    assert not conforms("11:00:00", Node(fields["f1"]))


def test_a_task_asks_for_what_only_its_result_holds(tmp_path):
    tools = (
        spec("list_notes"),
        spec("get_note", "", "note_id", note_id=""),
        spec("create_note", "", "title", title=""),
    )
    suite = suite_of(tmp_path, *tools, spec("get_balance"))
    listed, got, balance = (
        by_id(suite, f"single/{it}") for it in ("list_notes", "get_note", "get_balance")
    )
    results = [it.expected_tool_calls[0].result for it in (listed, got, balance)]
    assert "their titles" in listed.task
    assert [it.value for it in listed.answer] == [it["title"] for it in results[0]["items"]]
    assert ("its title" in got.task, got.answer[0].value) == (True, results[1]["title"])
    assert ("its" in balance.task, balance.answer[0].value) == (False, results[2]["balance"])
    assert not any(str(it.value) in s.task for s in suite.scenarios for it in s.answer)


def test_no_answer_is_checked_that_a_users_template_doesnt_ask_for(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "request.j2").write_text("{{ clause }}")
    tools = spec("get_note", "", "note_id", note_id=""), spec("create_note", "", "title", title="")
    assert by_id(suite_of(tmp_path, *tools), "single/get_note").answer
    assert not by_id(suite_of(tmp_path, *tools, templates=str(tmp_path)), "single/get_note").answer


def test_a_history_is_of_the_record_and_within_the_window_that_the_call_has(tmp_path):
    hours = {"type": "integer", "default": 6, "description": "Number of hours"}
    described = (
        "Get a pump's history.\n\nReturns:\n  - readings: List of readings\n  - count: how many"
    )
    history = spec("get_history", described, "pump_id", pump_id="", hours=hours)
    scenario = by_id(suite_of(tmp_path, history, spec("list_pumps")), "single/get_history")
    [call], now = scenario.expected_tool_calls, datetime.fromisoformat(scenario.now)
    ages = [now - datetime.fromisoformat(it["date"]) for it in call.result["items"]]
    assert [timedelta(0) <= it <= timedelta(hours=6) for it in ages] == [True, True]
    assert {it["pump_id"] for it in call.result["items"]} == {call.arguments["pump_id"]}


def test_a_result_that_a_description_shows_gives_its_fields(tmp_path):
    shown = (
        'Get a crate.\n\n>>> get_crate("c1", {"unit": "kg"})\n{"carrier": "Swiftpost", "weight": 2}'
    )
    _, call = only_call(tmp_path, spec("get_crate", shown, "crate_id", crate_id=""))
    assert (call.result["carrier"], "weight" in call.result, "unit" in call.result) == (
        "Swiftpost",
        True,
        False,
    )


def test_a_persons_fields_agree_with_each_other_and_not_with_another_persons(tmp_path):
    fields = dict.fromkeys(("name", "email", "manager_email"), TEXT)
    find = spec(
        "find_employee", "", "email", record(" ".join(fields), employee_id=TEXT, **fields), email=""
    )
    result = only_call(tmp_path, find)[1].result
    assert result["email"].startswith(result["name"].lower().replace(" ", "."))
    assert result["manager_email"] != result["email"]


def test_no_task_asks_for_what_it_gives_away(tmp_path):
    read = spec("get_file", "", "path", record(name=TEXT), path="")
    scenario, call = only_call(tmp_path, read)
    assert call.arguments["path"].endswith(call.result["name"])
    assert not scenario.answer
