from sketches import TEXT, built, many, record, tool

TRACKER = (
    tool("list_projects"),
    tool("list_tasks", "project_id"),
    tool("create_project", "name"),
    tool("list_users"),
    tool("close_task", "task_id"),
    tool("assign_task", "task_id user_id"),
)


def test_links_join_into_sequences_and_fan_ins(study):
    _, graph = study(*TRACKER)
    assert built(graph, "sequence") == {
        "list_projects>list_tasks.project_id>assign_task.task_id",
        "list_projects>list_tasks.project_id>close_task.task_id",
    }
    assert built(graph, "fan_in") == {"list_tasks.task_id+list_users.user_id>assign_task"}
    assert built(graph, "tool") == {it.name for it in TRACKER}


def test_a_senseless_link_stays_listed_with_its_reason(study):
    paths = {path.id: path for path in study(*TRACKER)[1].paths}
    assert "nothing to list" in paths["create_project>list_tasks.project_id"].left_out


def test_max_length_bounds_paths(study):
    deep = (*TRACKER, tool("list_notes", "task_id"), tool("pin_note", "note_id"))
    for length in (1, 2, 3, 4):
        paths = study(*deep, max_length=length)[1].paths
        assert max(len(path.tools) for path in paths if path.shape != "related") == length


def test_there_is_no_detour_where_the_first_tool_feeds_the_last(study):
    _, graph = study(
        tool("get_shop", "shop_id", "Get a shop, including its orders and users."),
        tool("get_order", "order_id"),
        tool("get_user", "user_id"),
    )
    assert {"get_shop>get_order.order_id", "get_order>get_user.user_id"} <= built(graph, "link")
    assert not built(graph, "sequence")


def test_no_sequence_makes_a_record_only_to_undo_it(study):
    _, graph = study(
        tool("list_products"),
        tool("create_order", "product_id"),
        *(tool(f"{verb}_order", "order_id") for verb in ("cancel", "delete", "pay")),
    )
    assert built(graph, "sequence") == {"list_products>create_order.product_id>pay_order.order_id"}


def test_paths_beyond_the_cap_stay_listed(study):
    _, graph = study(*TRACKER, tool("search_projects", "query"), paths_per_tool=1)
    ending = [it for it in graph.paths if it.shape == "sequence" and it.tools[-1] == "close_task"]
    assert sorted(bool(path.left_out) for path in ending) == [False, True]


def test_reads_of_one_place_are_related_and_so_is_a_reminder(study):
    _, graph = study(
        tool("query_weather", "city", "查询指定城市的天气"),
        tool("create_reminder", "content time", "创建提醒"),
        tool("search_nearby_places", "city category", "搜索附近的地点"),
    )
    shared = {pair.id: pair.shared for pair in graph.related}
    assert shared["query_weather+search_nearby_places"] == (("/city", "/city"),)
    assert "query_weather+create_reminder" in built(graph, "related")


def test_a_shared_scope_relates_nothing(study):
    _, graph = study(tool("list_tags", "owner repo"), tool("list_issues", "owner repo"))
    assert not graph.related


def test_neither_the_order_of_tools_nor_a_stranger_changes_the_rest(study):
    tools, graph = study(*TRACKER)
    more, larger = study(tool("brew_coffee", "cup_id"), *reversed(TRACKER))
    assert all(more[name] == tools[name] for name in tools)
    assert larger.links == graph.links
    assert tuple(path for path in larger.paths if path.id != "brew_coffee") == graph.paths


def test_no_one_looks_up_an_optional_detail_of_a_part(study):
    lines = {"lines": many(record(text=TEXT, account_id=TEXT))}
    _, graph = study(tool("list_accounts"), tool("create_bill", "lines", schemas=lines))
    assert graph.links and not built(graph, "link")


def test_an_object_of_one_type_is_not_carried_into_a_call_about_another(study):
    _, graph = study(
        tool("list_objects", "object_type"),
        tool("archive_object", "object_type object_id"),
        tool("link_object", "from_object_type object_id"),
    )
    assert built(graph, "link") == {"list_objects>archive_object.object_id"}


def test_what_is_completed_is_reopened_and_not_moved(study):
    _, graph = study(
        tool("list_completed_tasks"), tool("reopen_task", "task_id"), tool("move_task", "task_id")
    )
    assert built(graph, "link") == {"list_completed_tasks>reopen_task.task_id"}


def test_no_one_looks_up_the_record_that_they_started_from(study):
    _, graph = study(
        tool("list_pupils_for_school", "school_id"), tool("get_school_for_pupil", "pupil_id")
    )
    assert graph.links and "list_pupils_for_school>get_school_for_pupil.pupil_id" not in built(
        graph, "link"
    )


def test_a_record_that_another_points_to_is_looked_at_but_not_worked_in(study):
    _, graph = study(
        tool("get_booking", "booking_id", returns=record(id=TEXT, hotel_id=TEXT)),
        tool("list_hotels"),
        tool("get_hotel", "hotel_id"),
        tool("create_room", "hotel_id name"),
    )
    assert {it for it in built(graph, "link") if it.startswith("get_booking")} == {
        "get_booking>get_hotel.hotel_id"
    }


def test_what_was_sent_is_not_looked_up_among_what_was_received(study):
    _, graph = study(tool("list_sent_emails"), tool("get_received_email", "email_id"))
    assert graph.links and not built(graph, "link")
