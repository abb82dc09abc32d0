"""The calls of a sure scenario agree with each other, with its task and with its results."""

import json

from generating import api_suite, by_id, of_kind, operation, spec, suite_of, sure
from recorded import trace_from
from shop import grade
from sketches import TEXT, WHOLE, many, record

IDS = many(TEXT)


def whole(**fields):
    return {**record(**fields), "required": [*fields]}


def test_a_lookup_stays_within_the_record_that_the_request_names(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_issues", "List issues.", project_id=""),
        spec("delete_issue", "", "project_id issue_id", project_id="", issue_id=""),
        kinds=["chain"],
    )
    [scenario] = suite.scenarios
    assert len({call.arguments["project_id"] for call in scenario.calls}) == 1


def test_calls_of_one_task_make_the_same_choice(tmp_path):
    region = {"type": "string", "enum": ["north", "south", "east", "west"]}
    suite = suite_of(
        tmp_path,
        spec("list_kites", "List kites.", "region", region=region),
        spec("get_kite", "", "region kite_id", region=region, kite_id=""),
        kinds=["chain", "follow_up"],
    )
    assert all(len({it.arguments["region"] for it in s.calls}) == 1 for s in suite.scenarios)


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


def test_the_calls_of_a_task_keep_to_one_point_on_the_map(tmp_path):
    point = {"latitude": {"type": "number"}, "longitude": {"type": "number"}}
    suite = suite_of(
        tmp_path,
        spec("list_cafes", "List cafes.", "latitude longitude", **point),
        spec("get_cafe", "Get a cafe.", "cafe_id latitude longitude", cafe_id="The cafe", **point),
    )
    [chain] = of_kind(suite, "chain")
    first, second = (call.arguments for call in chain.expected_tool_calls)
    assert first.items() <= second.items()


def test_a_record_that_is_named_inside_an_object_stays_the_same_along_a_chain(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_flags", "List flags.", "request", request=whole(project_id=TEXT)),
        spec("delete_flag", "", "request", request=whole(project_id=TEXT, flag_id=TEXT)),
    )
    scenario = by_id(suite, "chain/list_flags>delete_flag.request.flag_id")
    assert len({call.arguments["request"]["project_id"] for call in scenario.calls}) == 1


def test_a_field_that_repeats_a_parameter_has_its_value(tmp_path):
    lane = whole(name=TEXT, board_id=TEXT)
    tool = spec("create_lane", "Create a lane.", "board_id lane", board_id="", lane=lane)
    scenario = by_id(suite_of(tmp_path, tool), "single/create_lane")
    given = scenario.calls[0].arguments
    assert scenario.doubts or given["board_id"] == given["lane"]["board_id"]


def test_the_id_in_an_updates_body_is_that_of_its_url(tmp_path):
    body = {"schema": whole(id=WHOLE, title=TEXT)}
    update = operation("PUT /pins/{id}", "Update a pin", ("id", WHOLE), id="update", body=body)
    scenario = by_id(api_suite(tmp_path, update), "single/update")
    given = scenario.calls[0].arguments
    assert scenario.doubts or given["id"] == given["body_id"]


def test_the_item_that_is_picked_passes_the_filter_of_its_list(tmp_path):
    guests = record(guests=many(record(id=TEXT, email=TEXT)))
    suite = suite_of(
        tmp_path,
        spec("list_guests", "List guests.", "email", guests, email=""),
        spec("delete_guest", "Delete a guest.", "guest_id", guest_id=""),
    )
    lookup, then = by_id(suite, "chain/list_guests>delete_guest.guest_id").calls
    [picked] = (it for it in lookup.result["guests"] if it["id"] == then.arguments["guest_id"])
    assert picked["email"] == lookup.arguments["email"]


def test_a_field_beside_a_list_is_not_taken_for_one_of_its_items(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_shelves", "List shelves.", returns=record(shelf_name=TEXT, data=IDS)),
        spec("get_shelf", "Get a shelf.", "shelf_name", shelf_name=""),
    )
    assert any(link.field == "/shelf_name" for link in suite.graph.links)
    assert [it.task for it in sure(suite, "chain/")] == []


def test_an_option_of_both_query_and_body_is_sent_once(tmp_path):
    body = {"schema": {**record(position=WHOLE, title=TEXT), "required": ["title"]}}
    adding = operation("POST /books", "Add a book", ("position?", WHOLE), body=body)
    given = [{*it.calls[0].arguments} for it in of_kind(api_suite(tmp_path, adding), "single")]
    assert any("body_position" in it for it in given)
    assert not any({"position", "body_position"} <= it for it in given)


def test_a_box_has_its_least_corner_first(tmp_path):
    ends = {it: {"type": "number"} for it in ("min_lat", "max_lat", "min_lon", "max_lon")}
    for seed in range(4):
        tool = spec("list_inns", "List inns.", " ".join(ends), **ends)
        [scenario] = suite_of(tmp_path, tool, kinds=["single"], seed=seed).scenarios
        box = scenario.calls[0].arguments
        assert box["min_lat"] < box["max_lat"] and box["min_lon"] < box["max_lon"]
