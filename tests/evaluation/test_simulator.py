from agent_seer.evaluation.simulator import Simulator
from generating import of_kind, spec, suite_of
from shop import BLUE, FOUND, NOTE, SCENARIOS, TOOLS


def simulator(name="chain/buy", **options):
    return Simulator(TOOLS, SCENARIOS[name], **options)


def test_the_reference_call_gets_the_reference_result():
    assert simulator().call("find_items", {"query": "kettle blue"}).result == FOUND


def test_a_lookup_with_other_words_finds_what_holds_them():
    assert simulator().call("find_items", {"query": "kettle", "limit": 20}).result == FOUND
    assert simulator().call("find_items", {"query": "blue"}).result == {"items": [BLUE]}
    assert simulator().call("find_items", {"query": "teapot"}).result == {"items": []}


def test_another_route_sees_the_same_records():
    assert simulator().call("get_item", {"item_id": 4821}).result == BLUE


def test_what_was_created_can_be_read():
    tools = simulator()
    made = tools.call("add_item", {"name": "Teapot"}).result
    read = tools.call("get_item", {"item_id": made["item_id"]}).result
    assert read == made
    assert read["name"] == "Teapot"
    assert TOOLS["get_item"].outputs.accepts(read)


def test_what_was_deleted_is_gone_from_this_run_only():
    tools = simulator()
    assert not tools.call("delete_item", {"item_id": 4821}).failed
    assert tools.call("get_item", {"item_id": 4821}).failed
    assert not simulator().call("get_item", {"item_id": 4821}).failed


def test_an_unknown_id_is_an_error_that_names_it():
    outcome = simulator().call("buy_item", {"item_id": 99})
    assert outcome.failed
    assert "99" in outcome.result["error"]


def test_invalid_arguments_are_told_what_is_wrong():
    message = simulator().call("send_note", {"to": "Ana", "priority": 6}).result["error"]
    assert "priority: 6 is greater than the maximum of 5" in message
    assert "'text' is a required property" in message


def test_a_tool_that_is_not_on_offer_does_not_exist_and_is_not_suggested():
    hidden = simulator("no_tool/delete").call("delete_item", {"item_id": 4821})
    assert hidden.failed
    assert hidden.result["error"].count("delete_item") == 1
    assert simulator(offered={"buy_item"}).call("list_items", {}).failed


def test_a_transient_fault_strikes_the_first_valid_call_whatever_it_asks():
    tools = simulator("fault/transient")
    tools.call("send_note", {})
    assert "503" in tools.call("send_note", {**NOTE, "to": "Bo"}).result["error"]
    assert not tools.call("send_note", NOTE).failed


def test_a_permanent_fault_stays_and_spares_other_tools():
    tools = simulator("fault/denied_write")
    assert [tools.call("buy_item", {"item_id": 4821}).failed for _ in range(3)] == [True] * 3
    assert not tools.call("get_item", {"item_id": 4821}).failed


def test_a_read_that_is_repeated_after_a_write_shows_what_was_done(tmp_path):
    status = {"enum": ["open", "closed"]}
    case = {"type": "object", "properties": {"case_id": {"type": "string"}, "status": status}}
    tools = (spec(name, "", "case_id", case, case_id="") for name in ("get_case", "close_case"))
    suite = suite_of(tmp_path, *tools)
    scenario = next(it for it in of_kind(suite, "conditional") if it.expected_tool_calls[1:])
    look, close = scenario.expected_tool_calls
    run = Simulator(suite.tools, scenario)
    assert [run.call(look.tool, look.arguments).result for _ in range(2)] == [look.result] * 2
    run.call(close.tool, close.arguments)
    assert run.call(look.tool, look.arguments).result == {**look.result, "status": "closed"}
