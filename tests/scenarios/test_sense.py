"""Scenarios that no one would ask for get a reason in their place."""

import json

from agent_seer.evaluation.grading import grade
from generating import by_id, of_kind, spec, suite_of
from recorded import trace_from

IDS = {"type": "array", "items": {"type": "string"}}


def reason(suite, id):
    return next(target.reason for target in suite.coverage.targets if target.id == id)


def test_an_optional_parameter_is_fed_only_by_the_plain_list(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_teams", "List teams."),
        spec("get_cycle", "Get a cycle, including its team.", "cycle_id", cycle_id=""),
        spec("update_view", "", "view_id", view_id="", team_id=""),
    )
    assert reason(suite, "link/list_teams>update_view.team_id") == ""
    assert "optional" in reason(suite, "link/get_cycle>update_view.team_id")


def test_a_lookup_stays_within_the_record_that_the_request_names(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_issues", "List issues.", project_id=""),
        spec("delete_issue", "", "project_id issue_id", project_id="", issue_id=""),
        kinds=["chain"],
    )
    [scenario] = suite.scenarios
    assert len({call.arguments["project_id"] for call in scenario.calls}) == 1


def test_a_new_record_is_not_restored_and_a_deprecated_tool_is_no_lookup(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("create_note", "", "title", title=""),
        spec("list_notes", "Deprecated. List notes."),
        spec("restore_note", "", "note_id", note_id=""),
    )
    assert "not been closed" in reason(suite, "link/create_note>restore_note.note_id")
    assert "deprecated" in reason(suite, "link/list_notes>restore_note.note_id")


def test_no_one_asks_for_the_newest_branch(tmp_path):
    tools = spec("list_branches", "List branches."), spec("delete_branch", "", "branch", branch="")
    suite = suite_of(tmp_path, *tools)
    assert of_kind(suite, "chain") == []
    assert "newest" not in of_kind(suite, "follow_up")[0].replies[0]


def test_a_batch_holds_more_than_one_item_where_another_tool_takes_one(tmp_path):
    batch = spec("batch_archive_notes", "", "note_ids", note_ids=IDS)
    suite = suite_of(tmp_path, batch, spec("archive_note", "", "note_id", note_id=""))
    calls = [call for it in suite.scenarios for call in it.calls if call.tool == batch["name"]]
    assert {len(call.arguments["note_ids"]) for call in calls} == {2}


def test_no_tool_is_hidden_where_a_general_one_could_stand_in(tmp_path):
    def hidden(*others):
        suite = suite_of(tmp_path, spec("create_user", "", "email", email=""), *others)
        return [name for it in suite.scenarios for name in it.hidden_tools]

    assert hidden() == ["create_user"]
    assert hidden(spec("execute_sql", "", "sql", sql="")) == []


def test_a_page_number_is_never_asked_for(tmp_path):
    suite = suite_of(tmp_path, spec("list_quotes", "", "page", page={"type": "integer"}))
    assert of_kind(suite, "missing") == []


def test_a_bound_that_only_rules_out_nonsense_is_left_out(tmp_path):
    query, offset = {"type": "string", "minLength": 1}, {"type": "integer", "minimum": 0}
    suite = suite_of(tmp_path, spec("search_notes", "", "query", query=query, offset=offset))
    assert of_kind(suite, "boundary") == []
    assert "single character" in reason(suite, "boundary/search_notes.query=min_length")


def test_a_copy_has_an_id_of_its_own(tmp_path):
    tools = [spec(f"{verb}_node", "", "node_id", node_id="") for verb in ("clone", "delete")]
    [scenario] = of_kind(suite_of(tmp_path, *tools), "follow_up")
    assert len({call.arguments["node_id"] for call in scenario.calls}) == 2


def test_an_assumed_result_shows_one_of_two_ways_to_name_a_record(tmp_path):
    tools = spec("list_issues", "List issues."), spec("get_issue", issue_id="", issue_key="")
    [scenario] = suite_of(tmp_path, *tools, kinds=["chain"]).scenarios
    assert "issue_key" not in scenario.expected_tool_calls[0].result["items"][0]


def test_a_record_that_is_made_with_no_name_is_not_picked_by_one(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("create_timesheet", "", "start_date", start_date=""),
        spec("list_timesheets", "List timesheets."),
        spec("approve_timesheet", "", "timesheet_id", timesheet_id=""),
    )
    [scenario] = [it for it in of_kind(suite, "chain") if it.id.startswith("chain/list_")]
    assert "newest" in scenario.task


def test_a_field_mask_lists_the_fields_that_change(tmp_path):
    made = spec(
        "update_desk", "", "desk_id update_mask", desk_id="", update_mask="", title="", floor=""
    )
    calls = [
        it.expected_tool_calls[0].arguments
        for it in suite_of(tmp_path, made, kinds=["single"]).scenarios
    ]
    assert len(calls) == 3
    for call in calls:
        assert {*call["update_mask"].split(",")} == call.keys() - {"desk_id", "update_mask"}


def test_a_batch_is_asked_for_where_no_tool_takes_its_records_one_by_one(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("batch_delete_notes", "Delete notes.", "note_ids", note_ids=IDS),
        spec("delete_note", "Delete a note.", "note_id", note_id=""),
        kinds=["single"],
    )
    assert {it.id: it.hidden_tools for it in suite.scenarios} == {
        "single/batch_delete_notes": ("delete_note",),
        "single/delete_note": (),
    }


def test_a_field_that_repeats_a_parameter_has_its_value(tmp_path):
    data = {
        "type": "object",
        "properties": {"name": {"type": "string"}, "board_id": {"type": "string"}},
        "required": ["name", "board_id"],
    }
    suite = suite_of(
        tmp_path,
        spec("list_boards", "List boards."),
        spec("create_lane", "Create a lane.", "board_id lane_data", board_id="", lane_data=data),
        kinds=["single", "chain"],
    )
    calls = [it.expected_tool_calls[-1] for it in suite.scenarios if "create_lane" in it.id]
    assert len(calls) == 2
    assert all(it.arguments["board_id"] == it.arguments["lane_data"]["board_id"] for it in calls)


def test_a_label_is_not_searched_for_through_a_choice(tmp_path):
    terms = {"type": "string", "enum": ["spring", "autumn"]}
    suite = suite_of(
        tmp_path,
        spec("list_courses", "List courses.", "term", term=terms),
        spec("delete_course", "", "course_id", course_id=""),
        kinds=["chain"],
    )
    [scenario] = suite.scenarios
    assert scenario.expected_tool_calls[0].arguments["term"] in terms["enum"]


def test_a_chain_stays_in_the_record_that_a_path_object_names(tmp_path):
    def path(*names):
        ids = {name: {"type": "integer"} for name in names}
        return {"type": "object", "properties": ids, "required": [*names]}

    suite = suite_of(
        tmp_path,
        spec("list_rooms", "List rooms."),
        spec("list_room_notes", "List notes.", "path", path=path("room_id")),
        spec("delete_room_note", "Delete a note.", "path", path=path("room_id", "note_id")),
        kinds=["chain"],
    )
    scenario = next(it for it in suite.scenarios if it.id.startswith("chain/list_room_notes>"))
    assert len({call.arguments["path"]["room_id"] for call in scenario.calls}) == 1


def test_a_key_inside_a_wrapper_stays_the_same_along_a_chain(tmp_path):
    def request(*names):
        fields = {name: {"type": "string"} for name in names}
        return {"type": "object", "properties": fields, "required": list(names)}

    suite = suite_of(
        tmp_path,
        spec("list_flags", "List flags.", "request", request=request("projectKey")),
        spec("delete_flag", "", "request", request=request("projectKey", "flagId")),
        kinds=["chain"],
    )
    [scenario] = suite.scenarios
    assert len({call.arguments["request"]["projectKey"] for call in scenario.calls}) == 1


def test_no_chain_ends_in_a_deprecated_tool_or_fetches_what_it_has(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_users", "List users."),
        spec("get_current_user", "Get the current user."),
        spec("get_user", "", "user_id", user_id=""),
        spec("list_users_by_ids", "", "user_ids", user_ids=IDS),
        spec("ban_user", "Deprecated. Ban a user.", "user_id", user_id=""),
    )
    assert "deprecated" in reason(suite, "link/list_users>ban_user.user_id")
    assert "already" in reason(suite, "link/get_current_user>get_user.user_id")
    assert "already" in reason(suite, "link/list_users>list_users_by_ids.user_ids")


def test_a_tool_that_is_offered_twice_has_its_copy_withheld(tmp_path):
    tools = [spec(it, "Get a page.", "title", title="") for it in ("get_page", "wiki_get_page")]
    suite = suite_of(tmp_path, *tools, kinds=["single"])
    assert by_id(suite, "single/get_page").hidden_tools == ("wiki_get_page",)


def test_nothing_is_missing_from_a_request_that_another_tool_can_serve(tmp_path):
    narrow = spec("summarize_page_for_topic", "", "title topic", title="", topic="The topic.")
    plain = spec("get_summary", "Get a page's summary.", "title", title="")
    asked = [it.id for it in suite_of(tmp_path, narrow, plain, kinds=["missing"]).scenarios]
    assert "missing/get_summary.title" in asked
    assert "missing/summarize_page_for_topic.topic" not in asked


def test_a_new_record_keeps_the_id_that_the_caller_chose(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("create_shelf", "", "shelf_id", shelf_id=""),
        spec("delete_shelf", "", "shelf_id", shelf_id=""),
    )
    assert not suite.tools["create_shelf"].behaviour.identifiers
    assert not suite.graph.links


def test_a_tool_that_needs_a_guessed_value_gets_only_its_rows(tmp_path):
    suite = suite_of(tmp_path, spec("create_kite", "", "title zorb", title="", zorb=""))
    assert {it.kind for it in suite.scenarios if it.calls} == {"single"}


def test_no_one_looks_up_a_language(tmp_path):
    translate = spec("translate", "", "text language_code", text="", language_code="")
    suite = suite_of(tmp_path, spec("list_languages", "List languages."), translate)
    assert "no lookup" in reason(suite, "link/list_languages>translate.language_code")


def test_calls_of_one_task_make_the_same_choice(tmp_path):
    region = {"type": "string", "enum": ["north", "south", "east", "west"]}
    suite = suite_of(
        tmp_path,
        spec("list_kites", "List kites.", "region", region=region),
        spec("get_kite", "", "region kite_id", region=region, kite_id=""),
        kinds=["chain", "follow_up"],
    )
    assert all(len({it.arguments["region"] for it in s.calls}) == 1 for s in suite.scenarios)


def test_a_record_is_deleted_for_being_spent_and_not_for_being_in_use(tmp_path):
    status = {"type": "string", "enum": ["running", "failed"]}
    returns = {"type": "object", "properties": {"status": status}}
    get = spec("get_job", "", "job_id", returns, job_id="")
    suite = suite_of(tmp_path, get, spec("delete_job", "", "job_id", job_id=""))
    assert all("failed" in it.task for it in of_kind(suite, "conditional"))


def test_a_value_that_a_read_could_show_is_not_withheld(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("get_card", "", "card_id", card_id=""),
        spec("download_attachment", "", "card_id attachment_id", card_id="", attachment_id=""),
        kinds=["missing"],
    )
    assert not any(it.id.endswith("attachment_id") for it in suite.scenarios)


def test_a_read_that_the_description_insists_on_comes_first(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("get_kite", "", "kite_id", kite_id=""),
        spec("update_kite", "Always call get_kite first.", "kite_id title", kite_id="", title=""),
    )
    read, write = by_id(suite, "single/update_kite").expected_tool_calls
    assert read.tool == "get_kite" and not read.goal
    assert read.arguments["kite_id"] == write.arguments["kite_id"]


def test_one_services_records_are_not_anothers(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("mail_list_orders", "List mail orders."),
        spec("dns_list_orders", "List DNS orders."),
        spec("mail_get_quota", "", "order_id", order_id=""),
    )
    assert "another service" in reason(suite, "link/dns_list_orders>mail_get_quota.order_id")


def test_calls_of_one_task_work_under_one_code(tmp_path):
    code = "Project code"
    suite = suite_of(
        tmp_path,
        spec("create_case", "", "code title", code=code, title=""),
        spec("create_result", "", "code case_id", code=code, case_id=""),
        kinds=["chain"],
    )
    [scenario] = suite.scenarios
    assert len({call.arguments["code"] for call in scenario.calls}) == 1


def test_a_variant_of_a_tool_is_withheld_and_a_search_is_not_hidden_beside_another(tmp_path):
    names = ("search_notes", "search_notes_advanced", "search_videos")
    suite = suite_of(tmp_path, *(spec(it, "", "query", query="") for it in names))
    assert by_id(suite, "single/search_notes").hidden_tools == ("search_notes_advanced",)
    assert not any(it.id == "no_tool/search_videos" for it in suite.scenarios)


def test_nothing_is_undone_on_a_new_record(tmp_path):
    unsplit = spec("unsplit_bill", "Unsplit a bill.", "bill_id", bill_id="")
    suite = suite_of(tmp_path, spec("create_bill", "", "title", title=""), unsplit)
    assert reason(suite, "link/create_bill>unsplit_bill.bill_id")


def test_a_tool_that_needs_a_guessed_value_has_each_choice_tried_once(tmp_path):
    size, side = ({"type": "string", "enum": list(it)} for it in ("SML", "ABC"))
    cover = spec("get_cover", "", "zorb size side", zorb="", size=size, side=side)
    suite = suite_of(tmp_path, cover, kinds=["single"])
    assert len(suite.scenarios) == 3
    assert "what the zorb" in reason(suite, "combination/get_cover.*")


def test_what_is_made_for_a_new_record_is_for_its_day(tmp_path):
    day = {"type": "string", "format": "date"}
    suite = suite_of(
        tmp_path,
        spec("create_event", "", "title date", title="", date=day),
        spec("create_ticket", "", "event_id ticket_date", event_id="", ticket_date=day),
        kinds=["chain"],
    )
    event, ticket = suite.scenarios[0].calls
    assert event.arguments["date"] == ticket.arguments["ticket_date"]


def test_no_one_bans_themselves(tmp_path):
    me, ban = spec("get_my_user", "Get me."), spec("ban_user", "", "user_id", user_id="")
    assert "themselves" in reason(suite_of(tmp_path, me, ban), "link/get_my_user>ban_user.user_id")


def test_an_order_that_the_agent_could_sort_into_is_no_invalid_request(tmp_path):
    sort = {"type": "string", "enum": ["name", "size"]}
    suite = suite_of(tmp_path, spec("list_files", "List files.", sort=sort))
    assert "sort or trim" in reason(suite, "violation/list_files.sort!=listed")


def test_what_replaces_a_calls_content_is_tried_in_its_place(tmp_path):
    run = spec("run_code", "Run code.", code="", filename="Use instead of code")
    calls = [it.calls[0].arguments for it in suite_of(tmp_path, run, kinds=["single"]).scenarios]
    assert sorted(map(sorted, calls)) == [["code"], ["filename"]]


def test_one_item_may_be_sent_by_either_twin_and_the_list_is_asked_for_with_two(tmp_path):
    tool = spec("update_bug", "", "bug_id", bug_id="", assignee="", assignees=IDS)
    suite = suite_of(tmp_path, tool, kinds=["single"])
    one, many = sorted(suite.scenarios, key=lambda it: "assignees" in it.calls[0].arguments)
    assert len(many.calls[0].arguments["assignees"]) == 2
    given = dict(one.calls[0].arguments)
    given["assignees"] = [given.pop("assignee")]
    call = {"id": "1", "function": {"name": "update_bug", "arguments": json.dumps(given)}}
    messages = [{"role": "assistant", "tool_calls": [call]}, {"role": "assistant", "content": "OK"}]
    assert not grade(one, trace_from(messages), suite.tools).reasons


def test_the_successor_of_a_tool_that_calls_itself_deprecated_is_withheld(tmp_path):
    old = spec("read_note", "Read a note. DEPRECATED: use read_text_note.", "path", path="")
    suite = suite_of(tmp_path, old, spec("read_text_note", "Read a note.", "path", path=""))
    assert by_id(suite, "single/read_note").hidden_tools == ("read_text_note",)
    assert not by_id(suite, "single/read_text_note").hidden_tools


def test_tools_that_describe_each_other_and_take_the_same_are_offered_apart(tmp_path):
    fields = dict.fromkeys(("title", "body", "author", "team", "topic"), "")
    suite = suite_of(
        tmp_path,
        spec("create_draft_post", "Create a draft post in the blog.", "title", **fields),
        spec("create_blog_draft", "Create a blog post as a draft.", "title", **fields),
        spec("create_page", "Create a page.", "title", **fields),
    )
    assert by_id(suite, "single/create_draft_post").hidden_tools == ("create_blog_draft",)
