import pytest

from agent_seer.evaluation.simulator import built_in_materials
from agent_seer.world.invocation import Refused
from agent_seer.world.world import World
from generating import dropped, of_kind, spec, suite_of

MATERIALS = built_in_materials("")


@pytest.fixture
def world(tmp_path):
    tools = [
        spec("create_note", "", "title", title=""),
        spec("get_note", "", "note_id", note_id=""),
        spec("update_note", "", "note_id title", note_id="", title=""),
        spec("delete_note", "", "note_id", note_id=""),
        spec("list_notes"),
    ]
    state = {"note": [{"id": "n1", "title": "Old"}]}
    return World(
        suite_of(tmp_path, *tools, kinds=["single"]).tools, state, key="test", materials=MATERIALS
    )


def titles(world):
    return [item["title"] for item in world.call("list_notes", {})["items"]]


def test_what_was_created_can_be_read_changed_and_listed(world):
    note = {"note_id": world.call("create_note", {"title": "New"})["note_id"]}
    assert world.call("get_note", note)["title"] == "New"
    world.call("update_note", {**note, "title": "Newer"})
    assert titles(world) == ["Old", "Newer"]


def test_what_was_deleted_is_gone(world):
    world.call("delete_note", {"note_id": "n1"})
    assert "Old" not in titles(world)
    with pytest.raises(Refused, match="no note n1"):
        world.call("get_note", {"note_id": "n1"})


def test_an_unknown_id_is_an_error(world):
    with pytest.raises(Refused):
        world.call("get_note", {"note_id": "n2"})


def test_a_write_adopts_the_id_of_its_recorded_result(world):
    world.replay("create_note", {"title": "New"}, {"note_id": "n9", "title": "New"})
    assert world.call("get_note", {"note_id": "n9"})["title"] == "New"


def test_the_state_alone_gives_a_lookup_the_value_that_the_next_call_takes(example):
    chains = [it for it in of_kind(example, "chain") if not it.expected_tool_calls[0].goal]
    assert len(chains) > 5
    for scenario in chains:
        lookup, following, *_ = scenario.expected_tool_calls
        result = World(example.tools, scenario.state, key="other", materials=MATERIALS).call(
            lookup.tool, lookup.arguments
        )
        for at, source in following.sources.items():
            if source.call == 0:
                assert str(following.arguments[at[1:]]) in str(result), scenario.id


def test_an_optional_field_that_no_value_fits_is_left_out_of_a_result(tmp_path):
    fields = {"size": {"type": "integer", "minimum": 5, "maximum": 1}, "name": {"type": "string"}}
    tool = spec("get_box", returns={"type": "object", "properties": fields})
    [scenario] = suite_of(tmp_path, tool, kinds=["single"]).scenarios
    assert [*scenario.expected_tool_calls[0].result] == ["name"]


def test_a_deed_leaves_its_record_in_the_state_that_it_names(tmp_path):
    status = {"enum": ["PLACED", "SHIPPED", "CANCELED", "PAUSED"]}
    order = {"type": "object", "properties": {"order_id": {"type": "string"}, "status": status}}
    names = ("get_order", "pause_order", "cancel_order")
    tools = [spec(name, "", "order_id", order, order_id="") for name in names]
    state = {"order": [{"id": "o1", "status": "PLACED"}]}
    world = World(
        suite_of(tmp_path, *tools, kinds=["single"]).tools, state, key="test", materials=MATERIALS
    )
    assert world.call("pause_order", {"order_id": "o1"})["status"] == "PAUSED"
    world.call("cancel_order", {"order_id": "o1"})
    assert world.call("get_order", {"order_id": "o1"})["status"] == "CANCELED"


@pytest.mark.parametrize("key", ["7", "", "a/b", "*", "~"])
def test_a_record_may_stand_under_any_key(tmp_path, key):
    box = {"type": "object", "properties": {"box_id": {"type": "string"}}}
    returns = {
        "type": "object",
        "properties": {"data": {"type": "object", "properties": {key: box}}},
    }
    tools = spec("get_box", "", "box_id", returns, box_id=""), spec("list_boxes", returns=returns)
    assert not dropped(suite_of(tmp_path, *tools))


def test_a_choice_may_be_an_object_or_a_list(tmp_path):
    fields = {"size": {"const": {"unit": "cm"}}, "corner": {"enum": [[1, 2], [3]]}}
    returns = {"type": "object", "properties": fields, "required": [*fields]}
    [scenario] = suite_of(tmp_path, spec("get_box", returns=returns), kinds=["single"]).scenarios
    assert scenario.expected_tool_calls[0].result["size"] == {"unit": "cm"}
