import pytest

from agent_seer.arguments.space import spaces
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import name_at
from sketches import TEXT, WHOLE, many, operation, record, said, tool

FLAG = {"type": "boolean"}


@pytest.fixture
def space(study):
    """Gives the space of the first tool."""
    return lambda *tools: spaces(study(*tools)[0], ArgumentSettings())[tools[0].name]


@pytest.fixture
def rows(space):
    """Gives the optional parameters of each row of the first tool."""
    return lambda *tools: [set(map(name_at, row.wants)) for row in space(*tools).rows]


def test_an_update_names_its_record_and_changes_something(rows):
    found = rows(tool("update_note", "id? title? body?"))
    assert all("id" in row and len(row) > 1 for row in found)


def test_where_and_how_are_no_change(rows):
    ambient = {"board_id": said("The board (uses default if not provided)"), "notify": FLAG}
    tools = [
        tool(f"{verb}_card", "board_id? card_id", schemas=ambient)
        for verb in ("get", "archive", "delete", "close", "reopen")
    ]
    update = tool("update_card", "board_id? card_id name? notify?", schemas=ambient)
    assert all("name" in row for row in rows(update, *tools))


def test_a_record_is_named_in_exactly_one_way(rows):
    found = rows(tool("get_issue_comments", "issue_id? issue_url? limit?"))
    assert all(len(row & {"issue_id", "issue_url"}) == 1 for row in found)
    assert {"issue_url"} in found


def test_a_place_is_given_by_its_index_or_its_text_and_the_promised_content_is_there(rows):
    parameters = "filename paragraph_index? search_text? footnote_text?"
    made = tool("add_footnote", parameters, schemas={"paragraph_index": WHOLE})
    found = rows(made, tool("delete_paragraph", "filename paragraph_index"))
    assert sorted(map(sorted, found)) == [
        ["footnote_text", "paragraph_index"],
        ["footnote_text", "search_text"],
    ]


def test_a_comment_is_on_exactly_one_record(rows):
    found = rows(tool("create_comment", "body issue_id? project_id?"))
    assert found == [{"issue_id"}, {"project_id"}]


def test_a_search_looks_for_something_and_a_new_record_has_a_name(rows):
    assert all("query" in row for row in rows(tool("search_issues", "query? state? limit?")))
    assert all("name" in row for row in rows(tool("create_team", "color? name?")))


def test_each_item_of_a_batch_names_its_record(rows):
    items = many(record(task_id=TEXT, task_name=TEXT))
    found = rows(tool("close_tasks", "items", schemas={"items": items}))
    assert all(len(row & {"task_id", "task_name"}) == 1 for row in found)


def test_a_unit_comes_with_its_amount(rows):
    found = rows(tool("create_task", "title duration? duration_unit?"))
    assert {"duration_unit"} not in found and {"duration", "duration_unit"} in found


@pytest.mark.parametrize(
    ("name", "description", "reason"),
    [
        ("stage", "Stage (deprecated)", "deprecated"),
        ("label", "Alias for name", "another name"),
        ("shard", "For internal use", "server's own"),
        ("created_at", "", "server sets"),
        ("id", "", "server sets"),
    ],
)
def test_a_parameter_that_no_one_would_set_is_left_out_with_its_reason(
    space, name, description, reason
):
    found = space(tool("create_team", f"name {name}?", schemas={name: said(description)}))
    assert [row.wants for row in found.rows] == [{}]
    assert reason in next(it.reason for it in found.targets if it.id.endswith(f".{name}"))


def test_a_flag_about_deprecated_records_is_not_deprecated_itself(rows):
    flag = {"old": said("Include deprecated versions", FLAG)}
    assert {"old"} in rows(tool("list_versions", "old?", schemas=flag))


def test_plumbing_and_a_flag_at_its_default_are_tried_once_and_coverage_says_so(space):
    flag = {"archived": {**FLAG, "default": False}}
    found = space(tool("list_teams", "city? size? base_url? archived?", schemas=flag))
    wants = [{at: getattr(it, "value", "x") for at, it in row.wants.items()} for row in found.rows]
    assert [it for it in wants if "/base_url" in it] == [{"/base_url": "x"}]
    assert [it for it in wants if it.get("/archived") is False] == [{"/archived": False}]
    assert sum("tried once" in it.reason for it in found.targets) == 2


@pytest.mark.parametrize(
    ("name", "rivals"),
    [
        ("create_task", {"due_date": TEXT, "due_string": TEXT}),
        ("create_task", {"label": TEXT, "labels": many(TEXT)}),
        ("list_tasks", {"due_lt": TEXT, "due_lte": TEXT}),
        ("get_tides", {"units": TEXT, "height_unit": TEXT}),
        ("list_tasks", {"has_owner": FLAG, "owner": TEXT}),
        ("list_tasks", {"is_started": FLAG, "is_unstarted": FLAG}),
    ],
)
def test_two_ways_to_say_one_thing_are_never_given_together(rows, name, rivals):
    found = rows(tool(name, "title " + "? ".join([*rivals, ""]), schemas=rivals))
    assert set().union(*found) == {*rivals} and {*rivals} not in found


def test_a_new_period_has_both_its_ends(rows):
    assert all({"start", "end"} <= row for row in rows(tool("create_shift", "start? end? zone?")))


def test_a_wide_tool_combines_its_everyday_options_and_tries_the_rest_alone(study):
    rare = [f"{it}_flavour" for it in "abcdefghijkl"]
    made = tool("list_cakes", "? ".join([*rare, "status", "owner", ""]))
    tools, _ = study(made, rules="habits: {combined: 10}")
    found = spaces(tools, ArgumentSettings())["list_cakes"]
    given = [set(map(name_at, row.wants)) for row in found.rows]
    assert any({"status", "owner"} <= it for it in given)
    assert [it for it in given if "l_flavour" in it] == [{"l_flavour"}]
    pairs = {it.id: it.reason for it in found.targets if it.measure == "combinations"}
    assert len(pairs) == 4 * 14 * 13 // 2
    both = "combination/list_cakes.l_flavour=<present>&status=<present>"
    assert "tried alone" in pairs[both]
    assert both in found.hits({"l_flavour": "x", "status": "y"})


def test_a_point_has_both_its_halves_and_a_radius_its_centre(rows):
    found = rows(tool("list_shops", "latitude? longitude? radius?"))
    assert sorted(map(len, found)) == [0, 2, 3]


def test_a_deletion_says_what_is_to_go(rows):
    found = rows(tool("cluster_delete", "resource_type? name? grace?"))
    assert all({"resource_type", "name"} <= row for row in found)


def test_a_flag_that_overrules_a_parameter_is_not_given_with_it(rows):
    found = rows(tool("list_disks", "region? all_regions?", schemas={"all_regions": FLAG}))
    assert {"region", "all_regions"} not in found and {"all_regions"} in found


def test_an_email_has_a_recipient_a_subject_and_a_text_and_room_for_more(rows):
    found = rows(tool("send_email", "from? to? cc? subject? body?"))
    assert sorted(map(len, found)) == [4, 5]


def test_a_tool_in_the_plural_is_for_several_records_where_another_takes_one(study):
    several = tool("create_notes", "notes", schemas={"notes": many(record(title=TEXT))})
    for others, kinds in (([tool("create_note", "title")], 1), ([], 0)):
        habits = study(several, *others)[0]["create_notes"].behaviour.habits
        assert sum(it.kind == "many" for it in habits) == kinds


def test_an_object_is_not_asked_for_as_its_json_text(space):
    union = {"anyOf": [record(city=TEXT), TEXT]}
    found = space(tool("move_desk", "id place", schemas={"place": union}))
    assert {row.wants["/place"].index for row in found.rows} == {0}


def test_a_required_header_is_no_change(rows):
    assert all(rows(tool("update_settings", "X-Server-Token color? name?")))


def test_an_update_without_an_id_finds_its_record_by_name_and_changes_something_else(rows):
    assert all(rows(tool("update_alias", "alias_email signature? primary?")))


def test_a_call_that_requires_nothing_still_has_what_it_works_on(rows):
    assert rows(tool("start_tracking", "carrier_code? parcel_number?")) == [
        {"carrier_code", "parcel_number"}
    ]
    assert all("text" in row for row in rows(tool("render_preview", "text? width?")))


def test_no_one_turns_down_what_they_must_ask_for(space):
    found = space(tool("delete_disk", "id force?", schemas={"force": FLAG}))
    assert [it.value for row in found.rows for it in row.wants.values()] == [True]
    assert "default" in next(it.reason for it in found.targets if it.id.endswith("force=false"))


def test_a_plain_call_has_its_required_flag_on(space):
    found = space(tool("watch_card", "card_id subscribed", schemas={"subscribed": FLAG}))
    assert found.recipe("plain").wants["/subscribed"].value is True


def test_a_read_about_a_place_names_it_in_exactly_one_way(rows):
    found = rows(tool("get_tides", "latitude? longitude? city_name? days?"))
    assert {frozenset(row - {"days"}) for row in found} == {
        frozenset({"latitude", "longitude"}),
        frozenset({"city_name"}),
    }


def test_an_option_that_every_tool_takes_is_no_change(rows):
    others = [tool(f"{it}_event", "event_id account?") for it in ("get", "delete", "close", "copy")]
    assert all(
        "title" in row for row in rows(tool("update_event", "event_id account? title?"), *others)
    )


def test_an_order_is_for_some_amount(rows):
    assert all("qty" in row for row in rows(tool("place_order", "symbol side qty? note?")))


def test_a_chart_has_more_than_one_row(study):
    made = tool("create_line_chart", "data", schemas={"data": many(record(value=WHOLE))})
    assert "many" in [it.kind for it in study(made)[0][made.name].behaviour.habits]


def test_a_wait_is_for_something_and_a_search_for_more_than_its_place(rows):
    assert all(rows(tool("wait_for", "time? text?")))
    assert all(rows(tool("search_room_posts", "room_id author? topic?")))


def test_a_radius_is_around_some_place(rows):
    assert {"radius"} not in rows(tool("search_shops", "query location? radius?"))
    assert {"radius_km"} not in rows(tool("search_shops", "query location? radius_km?"))


@pytest.mark.parametrize(
    ("sketch", "needed"),
    [
        (tool("update_kite", "kite_id shop-api-key colour?"), {"colour"}),
        (tool("merge_fork", "source? destination? strategy?"), {"source", "destination"}),
        (tool("reboot", "station? reason?"), {"station"}),
        (tool("generate_mesh", "name? prompt?"), {"prompt"}),
        (tool("create_appointment", "name start_time? end_time?"), {"start_time", "end_time"}),
        (
            tool(
                "upsert_bug", "title id? steps?", schemas={"steps": said("Required when creating.")}
            ),
            {"steps"},
        ),
        (
            operation(
                "createDraft",
                "POST /kites/{id}/drafts",
                "draft?",
                schemas={"draft": record(a=TEXT)},
            ),
            {"draft"},
        ),
        (operation("addPupil", "POST /schools/{sid}/forms/{fid}/pupils", "email?"), {"email"}),
    ],
)
def test_every_row_gives_what_the_call_would_be_empty_without(rows, sketch, needed):
    assert all(needed <= row for row in rows(sketch))


def test_a_patch_says_what_to_do_where_and_with_what(rows):
    step = record(op=TEXT, path=TEXT, value=TEXT, **{"from": TEXT})
    found = rows(tool("patch_kite", "kite_id body", schemas={"body": many(step)}))
    assert all(row - {"body"} == {"op", "path", "value"} for row in found)


@pytest.mark.parametrize(
    ("sketch", "option", "companion"),
    [
        (tool("list_stays", "date_filter? from? to? guest?"), "date_filter", "from"),
        (tool("list_shops", "unit? radius? name?"), "unit", "radius"),
        (tool("create_guest", "name phone? phone_type? note?"), "phone_type", "phone"),
        (tool("create_guest", "name line1? line2? note?"), "line2", "line1"),
    ],
)
def test_an_option_comes_with_the_one_that_it_says_more_about(rows, sketch, option, companion):
    found = [row for row in rows(sketch) if option in row]
    assert found and all(companion in row for row in found)


def test_a_guessed_value_is_tried_once_and_alone(study):
    tools, _ = study(tool("list_kites", "colour? owner? zorb?"))
    found = spaces(tools, ArgumentSettings(), lambda _, __, at, ___: at == "/zorb")["list_kites"]
    assert [set(row.wants) for row in found.rows if "/zorb" in row.wants] == [{"/zorb"}]
    [target] = [it for it in found.targets if "zorb=<present>" in it.id]
    assert "what its values look like" in target.reason


def test_the_smallest_change_is_one_whose_value_is_known(study):
    tools, _ = study(tool("update_kite", "kite_id zorb? colour?"))
    found = spaces(tools, ArgumentSettings(), lambda _, __, at, ___: at == "/zorb")["update_kite"]
    assert set(found.recipe("smallest").wants) == {"/colour"}


def choices(*values):
    return {"type": "string", "enum": list(values)}


def test_no_row_asks_for_an_empty_choice_or_a_new_record_that_is_deleted(space):
    schemas = {"status": choices("", "draft", "deleted"), "size": choices("auto", "big", "small")}
    found = space(tool("create_kite", "name status? size?", schemas=schemas))
    asked = {want.value for row in found.rows for want in row.wants.values()}
    assert asked == {"draft", "big", "small"}
    [target] = [it for it in found.targets if it.id == "value/create_kite.status=deleted"]
    assert "in that state" in target.reason


def test_the_smallest_update_changes_an_everyday_field(space):
    found = space(tool("update_kite", "kite_id bridle_notes? name?"))
    assert set(found.recipe("smallest").wants) == {"/name"}


def test_what_other_tools_find_a_record_by_is_no_change(rows):
    found = rows(tool("update_reading", "date weight? height?"), tool("get_reading", "date"))
    assert all(found)


def test_a_field_is_set_to_some_value(rows):
    assert all("value" in row for row in rows(tool("set_field", "card_id field_id type value?")))


def test_a_period_is_given_whole_or_by_its_dates(rows):
    found = rows(tool("list_sales", "period? start_date? end_date?"))
    assert {"period"} in found and all(row == {"period"} for row in found if "period" in row)


def test_a_search_by_two_keys_gives_both(rows):
    found = rows(tool("find_trains_by_origin_destination", "origin? destination? operator?"))
    assert all(row >= {"origin", "destination"} for row in found)


def test_plumbing_that_many_tools_share_is_tried_in_one(study):
    tools, _ = study(
        *(tool(f"list_{it}", "base_url?") for it in ["ants", "bees", "cats", "dogs", "eels"])
    )
    found = spaces(tools, ArgumentSettings())
    assert [name for name, it in found.items() if it.rows[1:]] == ["list_ants"]
    assert any("is tried in list_ants" in it.reason for it in found["list_eels"].targets)


def test_a_write_has_no_pages(rows):
    paging = {"page": WHOLE, "per_page": WHOLE}
    assert rows(tool("approve_claim", "claim_id page? per_page?", schemas=paging)) == [set()]


def test_what_the_name_promises_is_given(rows):
    assert all("number" in row for row in rows(tool("transfer_number", "account number? note?")))


def test_a_write_in_a_text_says_where_in_one_way_and_what_changes(rows):
    schemas = {"start_index": WHOLE, "end_index": WHOLE, "bold": FLAG}
    parameters = "document_id start_index? end_index? text_to_find? bold?"
    found = rows(tool("apply_style", parameters, schemas=schemas))
    assert all(row - {"bold"} in ({"start_index", "end_index"}, {"text_to_find"}) for row in found)
    assert all("bold" in row for row in found)


def test_a_files_name_comes_with_the_file(rows):
    found = rows(tool("send_note", "text image_data? image_file_name?"))
    assert {"image_data", "image_file_name"} in found and {"image_file_name"} not in found


def test_a_string_that_is_only_a_lists_text_is_in_no_row(space):
    levels = {"anyOf": [many(choices("low", "high")), TEXT]}
    found = space(tool("list_alarms", "levels?", schemas={"levels": levels}))
    [target] = [it for it in found.targets if it.id == "value/list_alarms.levels=<branch 2>"]
    assert "written as text" in target.reason


def test_a_tool_that_would_swamp_a_set_combines_only_its_everyday_options(space):
    areas = ("fork", "wiki", "page", "post", "file")
    odd = [f"{a}_{b}_level" for a in areas for b in ("access", "write", "read")]
    schemas = dict.fromkeys(odd, choices("open", "members", "staff", "closed"))
    parameters = " ".join(f"{it}?" for it in (*odd, "name", "description"))
    found = space(tool("update_site", f"site_id {parameters}", schemas=schemas))
    assert [len(row.wants) for row in found.rows if "/page_read_level" in row.wants] == [1] * 4
    assert any({"/name", "/description"} <= row.wants.keys() for row in found.rows)
    assert any("is tried alone" in it.reason for it in found.targets)


def test_a_batch_deletion_says_which_records_or_all(rows):
    schemas = {"codes": many(TEXT), "delete_all": FLAG}
    found = rows(tool("delete_kites", "codes? delete_all?", schemas=schemas))
    assert sorted(map(sorted, found)) == [["codes"], ["delete_all"]]


def test_a_text_is_given_plain_or_marked_up(rows):
    assert {"notes", "html_notes"} not in rows(tool("create_task", "name notes? html_notes?"))


def test_an_after_beside_a_first_is_a_cursor(rows):
    found = rows(tool("list_kites", "first? after?", schemas={"first": WHOLE}))
    assert found == [set(), {"first"}]


def test_a_guessed_option_of_a_wide_tool_is_still_tried(study):
    tools, _ = study(tool("list_kites", "name? owner? zorb_blip?"), rules="habits: {combined: 2}")
    found = spaces(tools, ArgumentSettings(), lambda _, __, at, ___: "zorb" in at)["list_kites"]
    assert any("/zorb_blip" in row.wants for row in found.rows)


def test_guessed_values_share_a_row(study):
    tools, _ = study(tool("list_kites", "owner? zorb_a? zorb_b? zorb_c?"))
    found = spaces(tools, ArgumentSettings(), lambda _, __, at, ___: "zorb" in at)["list_kites"]
    assert sorted(len(row.wants) for row in found.rows) == [0, 1, 3]


def test_the_list_that_finds_a_task_is_neither_a_change_nor_where_it_moves(rows):
    delete = tool("delete_task", "task_list_id task_id")
    updates = rows(tool("update_task", "task_list_id? task_id title?"), delete)
    assert updates == [{"task_list_id", "title"}]
    assert rows(tool("move_task", "task_list_id task_id position?"), delete) == [{"position"}]


def test_a_new_secret_has_its_value(rows):
    assert all("secret_value" in it for it in rows(tool("create_secret", "name secret_value?")))
