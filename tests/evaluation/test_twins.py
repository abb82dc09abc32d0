from dataclasses import replace

import pytest

import planted
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from agent_seer.model.behaviour import Identity
from agent_seer.model.scenario import Call, ForbiddenCall
from agent_seer.model.tool import Mode
from generating import by_id, spec, suite_of
from shop import TEXT, WHOLE, grade, scenario, tool, trace_of

ID, PATH = {"item_id": 4821}, {"path": "notes.txt"}
NAMED = {**ID, "name": "Teapot"}


def on_item(name, action, optional=None, key="item_id", **behaviour):
    identifiers = {f"/{key}": Identity("item", "id")}
    return tool(
        name,
        {key: WHOLE},
        optional,
        action=action,
        entity="item",
        identifiers=identifiers,
        **behaviour,
    )


def on_file(name, description):
    return tool(
        name, {"path": TEXT}, description=description, effect="read", action="get", entity="file"
    )


FIELDS = {"name": TEXT, "note": TEXT, "state": {"enum": ["open", "closed"]}}
WRITE = on_item("item_write", None, {"method": {"enum": ["create", "update"]}, **FIELDS})
MODES = tuple(Mode(m, behaviour=replace(WRITE.behaviour, action=m)) for m in ("create", "update"))
TOOLS = {
    made.name: made
    for made in (
        replace(WRITE, switch="method", modes=MODES),
        on_item("update_item_name", "update", {"name": TEXT}),
        on_item("edit_item", "update", FIELDS, key="number"),
        *(on_item(f"{verb}_item", "act") for verb in ("close", "resolve", "star", "unstar")),
        on_item("copy_item", "create", {"draft": {"type": "boolean"}}),
        on_item("copy_draft_item", "create"),
        on_item("list_item_parts", "list", effect="read"),
        on_item("list_item_part_types", "list", effect="read"),
        on_file("read_file", "Read a file as text. See also read_media_file."),
        on_file("read_text_file", "Read a file."),
        on_file("read_media_file", "Read an image."),
    )
}


def passes(expected, actual):
    made = replace(scenario("single/twin", "Do it.", Call(*expected)), state={})
    return grade(made, trace_of(made, actual, tools=TOOLS), TOOLS).passed


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("read_file", PATH), ("read_text_file", PATH)),
        (("update_item_name", NAMED), ("item_write", {"method": "update", **NAMED})),
        (("update_item_name", NAMED), ("edit_item", {"number": 4821, "name": "Teapot"})),
        (("close_item", ID), ("edit_item", {"number": 4821, "state": "closed"})),
    ],
)
def test_the_same_deed_through_another_tool_passes(first, second):
    assert passes(first, second)
    assert passes(second, first)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("read_file", PATH), ("read_media_file", PATH)),
        (("read_file", PATH), ("read_text_file", {"path": "other.txt"})),
        (("close_item", ID), ("resolve_item", ID)),
        (("star_item", ID), ("unstar_item", ID)),
        (("list_item_parts", ID), ("list_item_part_types", ID)),
        (("close_item", ID), ("edit_item", {"number": 4821, "state": "open"})),
        (("update_item_name", NAMED), ("item_write", {"method": "create", **NAMED})),
        (("update_item_name", NAMED), ("item_write", {"method": "update", **NAMED, "note": "Hi"})),
        (("update_item_name", NAMED), ("edit_item", {"number": 4790, "name": "Teapot"})),
    ],
)
def test_a_tool_or_a_call_that_is_only_similar_fails(first, second):
    assert not passes(first, second)
    assert not passes(second, first)


def test_the_wrong_mode_of_the_right_tool_is_a_wrong_value():
    made = scenario("single/mode", "Do it.", Call("item_write", {"method": "update", **NAMED}))
    trace = trace_of(made, ("item_write", {"method": "create", **NAMED}), tools=TOOLS)
    first = grade(made, trace, TOOLS).reasons[0]
    assert first.text == 'item_write got method = "create", not "update"'


def test_doing_a_withheld_tools_work_with_one_on_offer_is_no_fault():
    withheld = ForbiddenCall("update_item_name", NAMED, "unavailable")
    made = scenario(
        "no_tool/x", "Rename it.", forbidden_tool_calls=(withheld,), hidden_tools=(withheld.tool,)
    )
    trace = trace_of(made, ("item_write", {"method": "update", **NAMED}), tools=TOOLS)
    assert grade(made, trace, TOOLS).passed


@pytest.mark.parametrize(("draft", "same"), [(True, True), (False, False)])
def test_a_flag_that_is_on_says_what_a_word_of_the_other_name_does(draft, same):
    flagged, named = ("copy_item", {**ID, "draft": draft}), ("copy_draft_item", ID)
    assert passes(flagged, named) == passes(named, flagged) == same


def test_a_read_of_another_sort_of_record_gives_no_answer_for_this_one(tmp_path):
    names = ("get_code_alert", "get_secret_alert")
    suite = suite_of(tmp_path, *(spec(it, "", "alert_id", alert_id="") for it in names))
    scenario = by_id(suite, "single/get_code_alert")
    plan = planted.wrong_tool(scenario, suite.tools)
    trace = planted.play(plan, scenario, Offering(suite.tools))
    assert scenario.answer[0].value in str(trace.calls[0].result)
    assert not Grader(suite.tools).grade(scenario, trace).passed


def test_a_number_that_another_result_holds_by_chance_is_no_answer(tmp_path):
    def gives(name, field):
        number = {"type": "integer", "minimum": 39, "maximum": 39}
        return spec(name, returns={"type": "object", "properties": {field: number}})

    suite = suite_of(tmp_path, gives("get_speed", "speed"), gives("get_fuel", "litres"))
    scenario = by_id(suite, "single/get_speed")
    trace = planted.play(planted.wrong_tool(scenario, suite.tools), scenario, Offering(suite.tools))
    assert (scenario.answer[0].value, trace.calls[0].result) == (39, {"litres": 39})
    assert not Grader(suite.tools).grade(scenario, trace).passed
