"""What a list shows."""

import pytest

from agent_seer.evaluation.simulator import Simulator, built_in_materials
from agent_seer.world.invocation import Refused
from agent_seer.world.world import World
from generating import of_kind, spec, suite_of

WHOLE, DAY = {"type": "integer"}, {"type": "string", "format": "date"}
NOTES = [
    {
        "id": "n1",
        "title": "Tax plan",
        "board_id": "b1",
        "status": "open",
        "created_at": "2026-02-03T09:00:00+08:00",
    },
    {
        "id": "n2",
        "title": "Menu",
        "board_id": "b1",
        "status": "closed",
        "created_at": "2026-02-20T09:00:00+08:00",
    },
    {
        "id": "n3",
        "title": "Tax return",
        "board_id": "b1",
        "status": "open",
        "created_at": "2026-02-10T09:00:00+08:00",
    },
    {
        "id": "n4",
        "title": "Tax hints",
        "board_id": "b2",
        "status": "open",
        "created_at": "2026-02-11T09:00:00+08:00",
    },
]
OPTIONS = {
    "status": {"enum": ["open", "closed", "all"]},
    "query": "Words to search for",
    "created_after": DAY,
    "created_before": DAY,
    "sort": {"enum": ["created", "title"]},
    "direction": {"enum": ["asc", "desc"]},
    "limit": WHOLE,
}


def suite(tmp_path, **paging):
    return suite_of(
        tmp_path,
        spec("list_notes", "", "board_id", board_id="", **OPTIONS, **paging),
        spec("create_note", "", "board_id title", board_id="", title=""),
        spec("get_note", "", "board_id note_id", board_id="", note_id=""),
        spec("create_board", "", "name", name=""),
    )


def world_of(tmp_path, **paging):
    state = {"board": [{"id": "b1"}, {"id": "b2"}], "note": NOTES}
    return World(
        suite(tmp_path, **paging).tools, state, key="test", materials=built_in_materials("")
    )


def ids(result):
    return " ".join(it["note_id"] for it in result["items"])


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ({}, "n1 n2 n3"),
        ({"board_id": "b2"}, "n4"),
        ({"status": "closed"}, "n2"),
        ({"status": "all"}, "n1 n2 n3"),
        ({"query": "TAX"}, "n1 n3"),
        ({"query": "tax return"}, "n3"),
        ({"query": "status:closed"}, "n2"),
        ({"query": "holiday"}, ""),
        ({"created_after": "2026-02-10"}, "n2 n3"),
        ({"created_after": "2026-02-04", "created_before": "2026-02-10"}, "n3"),
        ({"sort": "created", "direction": "desc"}, "n2 n3 n1"),
        ({"sort": "title", "direction": "asc", "limit": 2}, "n2 n1"),
        ({"limit": 2, "page": 2}, "n3"),
        ({"limit": 2, "page": 3}, ""),
    ],
)
def test_a_list_honours_its_arguments(tmp_path, arguments, shown):
    world = world_of(tmp_path, page=WHOLE)
    assert ids(world.call("list_notes", {"board_id": "b1", **arguments})) == shown


def test_cursors_lead_through_every_record_once_and_then_end(tmp_path):
    world, arguments = world_of(tmp_path, cursor=""), {"board_id": "b1", "limit": 2}
    first = world.call("list_notes", arguments)
    second = world.call("list_notes", {**arguments, "cursor": first["next_cursor"]})
    assert (ids(first), ids(second), second["next_cursor"]) == ("n1 n2", "n3", None)
    assert ids(world.call("list_notes", {**arguments, "cursor": "made up"})) == ""


def test_a_child_is_found_only_under_its_parent(tmp_path):
    world = world_of(tmp_path)
    board = world.call("create_board", {"name": "New"})["board_id"]
    assert ids(world.call("list_notes", {"board_id": board})) == ""
    note = world.call("create_note", {"board_id": board, "title": "First"})["note_id"]
    assert ids(world.call("list_notes", {"board_id": board})) == note
    assert note not in ids(world.call("list_notes", {"board_id": "b1"}))
    with pytest.raises(Refused, match="board b1 has no such note"):
        world.call("get_note", {"board_id": "b1", "note_id": note})


def test_a_late_page_that_a_task_asks_for_is_there_and_so_are_those_before_it(tmp_path):
    made = suite_of(
        tmp_path, spec("list_notes", page=WHOLE), spec("get_note", "", "note_id", note_id="")
    )
    scenario = next(it for it in of_kind(made, "single") if "page" in it.calls[0].arguments)
    [call], run = scenario.expected_tool_calls, Simulator(made.tools, scenario)
    assert 0 < len(call.result["items"]) == len(scenario.state["note"])
    numbers = range(1, call.arguments["page"] + 2)
    pages = [run.call(call.tool, {**call.arguments, "page": it}).result for it in numbers]
    every = " ".join(map(ids, pages)).split()
    assert (pages[-2], ids(pages[-1])) == (call.result, "")
    assert len({*every}) == len(every) == call.result["total"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"created_after": "0001-01-01"},
        {"created_after": "9999-12-31"},
        {"created_before": "0001-01-01"},
        {"min_size": 10**400},
        {"min_size": -1e308},
        {"limit": 10**30, "page": 10**30},
        {"limit": -1, "page": -1},
    ],
)
def test_the_farthest_dates_and_numbers_get_an_answer(tmp_path, arguments):
    made = suite(tmp_path, page=WHOLE, min_size={"type": "number"})
    world = World(made.tools, {"board": [{"id": "b1"}]}, key="", materials=built_in_materials(""))
    assert "items" in world.call("list_notes", {"board_id": "b1", **arguments})


def test_each_stretch_of_a_history_has_its_readings(tmp_path):
    made = suite_of(tmp_path, spec("get_price_history", start_date=DAY, end_date=DAY))
    world = World(made.tools, {}, key="", materials=built_in_materials(""))
    for month in ("2026-01", "2025-01"):
        window = {"start_date": f"{month}-01", "end_date": f"{month}-31"}
        assert {it["date"][:7] for it in world.call("get_price_history", window)["items"]} == {
            month
        }


def test_a_page_size_that_nobody_asked_for_doesnt_empty_the_page_that_was(tmp_path):
    made = suite_of(tmp_path, spec("list_notes", page=WHOLE, per_page=WHOLE))
    scenario = next(it for it in of_kind(made, "single") if [*it.calls[0].arguments] == ["page"])
    [call] = scenario.expected_tool_calls
    larger = {**call.arguments, "per_page": 25}
    assert Simulator(made.tools, scenario).call(call.tool, larger).result == call.result
