import pytest

from sketches import TEXT, built, record, tool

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
    assert "list_projects>list_tasks.project_id>close_task.task_id" in built(graph, "sequence")
    assert built(graph, "tool") == {it.name for it in TRACKER}
    _, graph = study(tool("list_tasks"), tool("list_users"), tool("assign_task", "task_id user_id"))
    assert built(graph, "fan_in") == {"list_tasks.task_id+list_users.user_id>assign_task"}


def test_max_length_bounds_paths(study):
    deep = (*TRACKER, tool("list_notes", "task_id"), tool("pin_note", "note_id"))
    for length in (1, 2, 3, 4):
        paths = study(*deep, max_length=length)[1].paths
        assert max(len(path.tools) for path in paths if path.shape != "related") == length


@pytest.mark.parametrize(("shop", "sequences"), [(["order_id"], 1), (["order_id", "user_id"], 0)])
def test_there_is_no_detour_where_the_first_tool_feeds_the_last(study, shop, sequences):
    _, graph = study(
        tool("get_shop", "shop_id", returns=record(**dict.fromkeys(shop, TEXT))),
        tool("get_order", "order_id", returns=record(user_id=TEXT)),
        tool("get_user", "user_id"),
    )
    assert len(built(graph, "sequence")) == sequences


def test_no_sequence_makes_a_record_only_to_undo_it(study):
    _, graph = study(
        tool("list_products"),
        tool("create_order", "product_id"),
        tool("create_invoice", "order_id"),
        *(tool(f"{verb}_order", "order_id") for verb in ("cancel", "delete")),
    )
    assert built(graph, "sequence") == {
        "list_products>create_order.product_id>create_invoice.order_id"
    }


def test_a_guessed_link_is_in_no_longer_path(study):
    _, graph = study(
        tool("list_shops"),
        tool("get_shop", "shop_id", "Get a shop, including its orders."),
        tool("get_order", "order_id"),
    )
    assert [it.id for it in graph.links if it.guess] == ["get_shop>get_order.order_id"]
    assert len(built(graph, "link")) == 2
    assert not built(graph, "sequence")


def test_paths_grow_no_faster_than_links_where_every_tool_feeds_every_other(study):
    nouns = [a + b for a in ("bad", "gol", "mir") for b in ("an", "on", "el", "ik")]
    keys = record(**{f"{it}_id": TEXT for it in nouns})
    tools = [tool(f"get_{it}", f"{it}_id", returns=keys) for it in nouns]
    _, graph = study(*tools, max_length=5)
    assert len(nouns) < len(graph.paths) < 10 * len(graph.links)


def test_paths_beyond_the_cap_stay_listed(study):
    _, graph = study(*TRACKER, tool("search_projects", "query"), paths_per_tool=1)
    ending = [it for it in graph.paths if it.shape == "sequence" and it.tools[-1] == "close_task"]
    assert sorted(bool(path.left_out) for path in ending) == [False, True]


def test_reads_of_one_place_are_related_and_so_is_a_reminder(study):
    _, graph = study(
        tool("query_weather", "city", "查询指定城市的天气"),
        tool("create_reminder", "content time", "创建提醒"),
        tool("search_nearby_places", "city category?", "搜索附近的地点"),
    )
    shared = {frozenset(pair.tools): pair.shared for pair in graph.related}
    assert shared[frozenset({"query_weather", "search_nearby_places"})] == (("/city", "/city"),)
    assert "query_weather+create_reminder" in built(graph, "related")


def test_a_shared_scope_relates_nothing(study):
    _, graph = study(tool("list_tags", "owner repo"), tool("list_issues", "owner repo"))
    assert not graph.related


def test_neither_the_order_of_tools_nor_a_stranger_changes_the_rest(study):
    tools, graph = study(*TRACKER)
    more, larger = study(tool("brew_coffee", "cup_id"), *reversed(TRACKER))
    assert all(more[name].behaviour == tools[name].behaviour for name in tools)
    assert larger.links == graph.links
    assert tuple(path for path in larger.paths if path.id != "brew_coffee") == graph.paths
