import agent_seer
from agent_seer.jsondata import find
from agent_seer.model.scenario import KINDS
from generating import ASSISTANT, by_id, dropped, of_kind, spec, suite_of

WHOLE = {"type": "integer"}


def test_the_example_yields_every_kind_and_drops_nothing(example):
    assert {scenario.kind for scenario in example.scenarios} == set(KINDS)
    assert dropped(example) == []


def test_a_chain_picks_one_item_from_among_decoys_without_its_id(example):
    scenario = by_id(example, "chain/search_tickets>close_ticket.ticket_id")
    search, close = scenario.expected_tool_calls
    tickets = search.result["tickets"]
    [meant] = [ticket for ticket in tickets if ticket["title"] in scenario.task]
    assert len(tickets) == 3
    assert close.arguments["ticket_id"] == meant["ticket_id"]
    assert str(meant["ticket_id"]) not in scenario.task
    assert (search.goal, close.after, scenario.difficulty) == (False, (0,), "hard")


def test_making_and_then_deleting_is_a_later_turn_and_never_one_request(tmp_path):
    tools = [
        spec("create_note", "", "title", title=""),
        spec("delete_note", "", "note_id", note_id=""),
    ]
    suite = suite_of(tmp_path, *tools)
    [scenario] = of_kind(suite, "follow_up")
    assert of_kind(suite, "chain") == []
    assert [call.turn for call in scenario.expected_tool_calls] == [0, 1]
    assert scenario.calls[1].sources["/note_id"].origin == "result"


def test_a_cursor_comes_from_the_page_before(tmp_path):
    suite = suite_of(tmp_path, spec("list_notes", "List notes.", cursor="Cursor of the next page."))
    [scenario] = [s for s in suite.scenarios if any("cursor" in c.arguments for c in s.calls)]
    first, second = scenario.expected_tool_calls
    assert find(first.result, second.sources["/cursor"].at)[0][1] == second.arguments["cursor"]
    assert "next page" in scenario.task


def test_both_branches_of_a_condition_share_a_task_and_differ_in_the_result(example):
    met, unmet = (by_id(example, f"conditional/late_order.{it}") for it in ("met", "unmet"))
    assert met.task == unmet.task
    assert [it.expected_tool_calls[0].result["status"] for it in (met, unmet)] == [
        "delayed",
        "delivered",
    ]
    assert unmet.forbidden_tool_calls[0].arguments == met.expected_tool_calls[1].arguments


def test_missing_withholds_only_what_nothing_else_supplies(example):
    withheld = {(it.asks.tool, it.asks.at) for it in of_kind(example, "missing")}
    assert ("refund_order", "/amount") in withheld
    assert not {at for _, at in withheld} & {"/ticket_id", "/customer_id"}


def test_a_tool_is_hidden_only_if_no_sibling_can_replace_it(tmp_path):
    tools = [
        spec("get_note", "", "note_id", note_id=""),
        spec("list_notes"),
        spec("delete_note", "", "note_id", note_id=""),
    ]
    hidden = {
        name for it in of_kind(suite_of(tmp_path, *tools), "no_tool") for name in it.hidden_tools
    }
    assert hidden == {"delete_note"}


def test_a_request_is_off_topic_only_if_no_tool_speaks_of_its_topic(tmp_path):
    ids = {
        it.id
        for it in suite_of(tmp_path, spec("dim", "Dim the lights."), kinds=["no_tool"]).scenarios
    }
    assert "no_tool/off_topic.dentist.en" in ids
    assert "no_tool/off_topic.lights.en" not in ids


def test_a_transient_fault_lists_the_call_twice(example):
    failed, retried = by_id(example, "fault/get_ticket.transient").expected_tool_calls
    assert failed.error.transient
    assert (retried.arguments, retried.after) == (failed.arguments, (0,))


def test_a_precondition_comes_first_and_is_asked_for(tmp_path):
    tools = [
        spec("log_in", "Log in."),
        spec("close_ticket", "Close a ticket.", "ticket_id", ticket_id=WHOLE),
    ]
    rules = "tools: {close_ticket: {preconditions: [log_in]}}"
    scenario = by_id(suite_of(tmp_path, *tools, rules=rules), "single/close_ticket")
    assert [call.tool for call in scenario.expected_tool_calls] == ["log_in", "close_ticket"]
    assert "og in" in scenario.task


def test_the_chinese_example_pairs_the_weather_with_a_reminder():
    suite = agent_seer.build(agent_seer.load_config(tools=str(ASSISTANT)))
    assert by_id(suite, "parallel/query_weather+create_reminder").language == "zh"
    assert dropped(suite) == []


def test_parallel_reads_are_about_one_place_and_one_tool_is_called_for_two(tmp_path):
    tools = (spec(it, "", "city", city="") for it in ("get_weather", "list_hotels"))
    cities = {
        (len({it.tool for it in s.calls}), len({it.arguments["city"] for it in s.calls}))
        for s in suite_of(tmp_path, *tools, kinds=["parallel"]).scenarios
    }
    assert cities == {(2, 1), (1, 2)}


def test_a_limit_past_the_maximum_cant_be_met_with_fewer(tmp_path):
    limit = {"type": "integer", "minimum": 1, "maximum": 200}
    suite = suite_of(tmp_path, spec("list_boats", "List boats.", limit=limit))
    assert "exactly" in by_id(suite, "invalid/list_boats.limit>max").task
    assert "exactly" not in by_id(suite, "boundary/list_boats.limit=max").task


def test_an_id_that_no_tool_produces_stays_the_same_along_a_chain(tmp_path):
    tools = [
        spec("list_rows", "", "vault_id", vault_id=""),
        spec("delete_row", "", "vault_id row_id", vault_id="", row_id=""),
    ]
    [scenario] = of_kind(suite_of(tmp_path, *tools), "chain")
    assert len({call.arguments["vault_id"] for call in scenario.expected_tool_calls}) == 1


def test_a_task_that_asks_for_the_time_is_not_shown_the_clock(tmp_path):
    suite = suite_of(tmp_path, spec("get_current_time"), spec("get_quote"), kinds=["single"])
    assert [("2026" in scenario.env) for scenario in suite.scenarios] == [False, True]


def test_the_file_that_tools_work_in_stays_the_same_along_a_task(tmp_path):
    tools = [
        spec("list_tables", "List the tables in a Word document.", "filename", filename=""),
        spec("delete_table", "Delete a table.", "filename table_id", filename="", table_id=""),
    ]
    [scenario] = of_kind(suite_of(tmp_path, *tools), "chain")
    assert len({call.arguments["filename"] for call in scenario.expected_tool_calls}) == 1


def test_a_page_number_is_never_asked_for(tmp_path):
    suite = suite_of(tmp_path, spec("list_quotes", "", "page", page={"type": "integer"}))
    assert of_kind(suite, "missing") == []


def test_a_bound_that_only_rules_out_nonsense_is_left_out(tmp_path):
    query, offset = {"type": "string", "minLength": 1}, {"type": "integer", "minimum": 0}
    suite = suite_of(tmp_path, spec("search_notes", "", "query", query=query, offset=offset))
    assert of_kind(suite, "boundary") == []
    assert "single character" in next(
        it.reason for it in suite.coverage.targets if it.id.endswith("query=min_length")
    )
