import re
from datetime import datetime

import pytest

from agent_seer import SeerError
from generating import by_id, dropped, only_call, spec, suite_of

NUMBER = {"type": "number"}
TEXT = {"type": "string"}
DATE = {"type": "string", "format": "date"}


def arguments(tmp_path, name, description="", **properties):
    tool = spec(name, description, " ".join(properties), **properties)
    return only_call(tmp_path, tool)[1].arguments


def test_a_users_values_come_before_the_specs_examples(tmp_path):
    tool = spec("get_room", "", "wing", wing={"type": "string", "examples": ["north"]})
    rules = "tools: {get_room: {parameters: {wing: {values: [annex]}}}}"
    assert only_call(tmp_path, tool)[1].arguments == {"wing": "north"}
    assert only_call(tmp_path, tool, rules=rules)[1].arguments == {"wing": "annex"}


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("The wing, e.g. 'north' or 'south'.", {"north", "south"}),
        ("A wing, such as north, south", {"north", "south"}),
        ("楼区，如东区、西区", {"东区", "西区"}),
    ],
)
def test_examples_are_read_from_a_description(tmp_path, description, expected):
    assert arguments(tmp_path, "get_room", wing=description)["wing"] in expected


def test_an_id_has_the_shape_of_its_example_but_is_not_that_example(tmp_path):
    drawn = arguments(tmp_path, "get_order", order_id="Such as '#K1234567'.")["order_id"]
    assert re.fullmatch(r"#K\d{7}", drawn)
    assert drawn != "#K1234567"


def test_a_real_looking_email_in_the_spec_gives_way_to_a_reserved_one(tmp_path):
    drawn = arguments(tmp_path, "invite", email={"type": "string", "examples": ["jo@corp.io"]})
    assert re.search(r"@example\.(com|org|net)$", drawn["email"])


@pytest.mark.parametrize("seed", range(6))
def test_values_agree_with_each_other(tmp_path, seed):
    fields = {"origin": "", "destination": "", "start_date": "", "end_date": ""}
    fields |= {"min_price": NUMBER, "max_price": NUMBER, "guests": NUMBER}
    drawn = only_call(tmp_path, spec("book_trip", "", " ".join(fields), **fields), seed=seed)[
        1
    ].arguments
    assert drawn["origin"] != drawn["destination"]
    assert "2026-03-02" < drawn["start_date"] < drawn["end_date"]
    assert drawn["min_price"] < drawn["max_price"]
    assert isinstance(drawn["guests"], int)


def test_a_filters_date_lies_before_the_configured_clock(tmp_path):
    tool = spec("list_orders", "", "since", since={"type": "string", "format": "date-time"})
    now = datetime.fromisoformat("2031-07-01T12:00:00+02:00")
    since = only_call(tmp_path, tool, now=now.isoformat())[1].arguments["since"]
    assert 0 < (now - datetime.fromisoformat(since)).days < 60


def test_a_recursive_parameter_is_filled_to_a_finite_depth(tmp_path):
    folder = {
        "type": "object",
        "required": ["name"],
        "properties": {"name": {"type": "string"}, "parent": {"$ref": "#/$defs/Folder"}},
    }
    tool = spec("create_folder", "", "folder", folder={"$ref": "#/$defs/Folder"})
    tool["inputSchema"]["$defs"] = {"Folder": folder}
    assert isinstance(only_call(tmp_path, tool)[1].arguments["folder"]["name"], str)


def test_rule_values_that_the_schema_refuses_are_an_error_with_their_line(tmp_path):
    rules = "tools:\n  get_room:\n    parameters:\n      wing: {values: [1, 2]}"
    with pytest.raises(SeerError, match=r"rules\.yaml:4: get_room\.wing accepts none"):
        only_call(tmp_path, spec("get_room", "", "wing", wing=""), rules=rules)


def test_a_union_under_unevaluated_properties_is_filled_from_a_branch(tmp_path):
    card = {"properties": {"holder": {"type": "string"}}, "required": ["holder"]}
    bank = {"properties": {"iban": {"type": "string"}}, "required": ["iban"]}
    source = {"anyOf": [card, bank], "unevaluatedProperties": False}
    assert arguments(tmp_path, "pay", source=source)["source"].keys() <= {"holder", "iban"}


def test_the_items_of_a_list_differ_though_another_list_has_used_them(tmp_path):
    kinds = {"type": "array", "items": {"enum": ["ash", "elm", "oak"]}, "minItems": 3}
    drawn = arguments(tmp_path, "compare_woods", north=kinds, south=kinds)
    assert sorted(drawn["north"]) == sorted(drawn["south"]) == ["ash", "elm", "oak"]


def test_a_branch_gets_the_optional_constant_that_tells_it_from_another(tmp_path):
    def branch(sort):
        fields = {"sort": {"enum": [sort]}, "amount": {"type": "integer"}}
        return {"type": "object", "properties": fields, "required": ["amount"]}

    paid = arguments(tmp_path, "send_money", payment={"oneOf": [branch("card"), branch("bank")]})
    assert paid["payment"]["sort"] == "card"
    assert paid["payment"]["amount"] > 0


def test_a_pattern_that_only_the_solver_meets_gets_a_valid_value(tmp_path):
    bay = {"type": "string", "pattern": "^Q[A-C]-[0-9]{2}$"}
    assert re.fullmatch(bay["pattern"], arguments(tmp_path, "get_bay", bay=bay)["bay"])


def test_an_id_under_a_pattern_is_no_run_of_zeros(tmp_path):
    id = {"type": "string", "pattern": "^LM[0-9a-f]{32}$"}
    assert "00000000" not in arguments(tmp_path, "get_loom", loom_id=id)["loom_id"]


def test_an_example_of_a_date_gives_the_form_and_the_clock_the_day(tmp_path):
    spun = {"type": "string", "examples": ["2011/04/05"]}
    assert re.fullmatch(r"2026/03/\d\d", arguments(tmp_path, "create_loom", spun=spun)["spun"])


def test_a_time_of_a_fixed_length_is_written_in_universal_time(tmp_path):
    stamp = {"type": "string", "format": "date-time", "minLength": 24, "maxLength": 24}
    sent = arguments(tmp_path, "send", send_at=stamp)["send_at"]
    assert re.fullmatch(r"2026-03-\d\dT\d\d:\d\d:00\.000Z", sent)


@pytest.mark.parametrize(("unit", "scale"), [("seconds", 1), ("milliseconds", 1000)])
def test_a_unix_time_is_near_the_clock(tmp_path, unit, scale):
    start = {"type": "integer", "description": f"A Unix timestamp in {unit}"}
    assert 1.76e9 < arguments(tmp_path, "list_cloths", start=start)["start"] / scale < 1.78e9


@pytest.mark.parametrize("seed", range(3))
def test_the_fields_of_one_object_describe_one_person(tmp_path, seed):
    tool = spec("add_guest", "", "first_name email", first_name="", email="")
    drawn = only_call(tmp_path, tool, seed=seed)[1].arguments
    assert drawn["email"].startswith(drawn["first_name"].lower())


def test_a_default_sets_a_numbers_scale_unless_it_means_no_limit(tmp_path):
    rate, cap = {**NUMBER, "default": 4000}, {**NUMBER, "default": 1.7e308}
    drawn = arguments(tmp_path, "tune_loom", rate=rate, cap=cap)
    assert 2000 <= drawn["rate"] <= 8000
    assert drawn["cap"] < 10**7


def test_a_concept_has_the_traits_of_the_one_that_it_is_like(tmp_path):
    rules = "values: {boat name: {like: title, of: [boat], en: [Kittiwake]}}"
    drawn = only_call(tmp_path, spec("create_boat", "", "title", title=""), rules=rules)[1]
    assert (drawn.arguments, drawn.match) == ({"title": "Kittiwake"}, {"/title": "text"})


def test_a_users_concept_holds_only_in_its_domain(tmp_path):
    rules = """
    domains: {sailing: [berth]}
    values: {hull: {names: [length], domains: [sailing], any: [97]}}
    """
    tools = (spec(it, "", "length", length=NUMBER) for it in ("book_berth", "cut_rope"))
    berth, rope = suite_of(tmp_path, *tools, rules=rules, kinds=["single"]).scenarios
    assert berth.calls[0].arguments == {"length": 97} != rope.calls[0].arguments


def test_a_retired_placeholder_in_a_concepts_value_is_refused_with_its_line(tmp_path):
    rules = "values: {name: {en: ['Old {thing}']}}"
    with pytest.raises(SeerError, match=r"rules\.yaml:1: .*\{thing\}"):
        only_call(tmp_path, spec("create_loom", "", "name", name=""), rules=rules)


def test_a_range_keeps_its_order_where_its_ends_are_unions(tmp_path):
    either = {"anyOf": [{"type": "string", "format": it} for it in ("date-time", "date")]}
    ends = {"start_date_time": either, "end_date_time": either}
    suite = suite_of(tmp_path, *(spec(f"list_{it}s", "", " ".join(ends), **ends) for it in "abcd"))
    calls = [call.arguments for it in suite.scenarios for call in it.expected_tool_calls]
    assert all(it["start_date_time"] < it["end_date_time"] for it in calls)


def test_being_like_an_unknown_concept_is_an_error_with_its_line(tmp_path):
    with pytest.raises(SeerError, match=r"rules\.yaml:1: values\.boat\.like names no concept"):
        suite_of(tmp_path, spec("get_boat", ""), rules="values: {boat: {like: nme}}")


def test_a_list_of_unique_items_that_is_one_too_long_breaks_only_its_length(tmp_path):
    tags = {"type": "array", "items": TEXT, "uniqueItems": True, "maxItems": 5}
    suite = suite_of(tmp_path, spec("create_note", "Create a note.", "tags", tags=tags))
    assert dropped(suite) == []
    assert (
        len({*by_id(suite, "invalid/create_note.tags>max_items").calls[0].arguments["tags"]}) == 6
    )
