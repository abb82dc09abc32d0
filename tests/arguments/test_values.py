import re
from datetime import datetime

import pytest

from agent_seer import SeerError
from generating import only_call, spec, suite_of

NUMBER = {"type": "number"}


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


def test_a_title_suits_its_owner(tmp_path):
    rules = "values: {issue title: {en: [It crashes]}, music title: {en: [Slow songs]}}"
    titles = [
        only_call(tmp_path, spec(name, "", "title", title=""), rules=rules)[1].arguments["title"]
        for name in ("create_issue", "create_playlist")
    ]
    assert titles == ["It crashes", "Slow songs"]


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


def test_a_parameter_that_only_the_solver_fills_is_listed_with_its_rule(tmp_path):
    tool = spec("get_bay", "", "bay", bay={"type": "string", "pattern": "^Q[A-C]-[0-9]{2}$"})
    suite = suite_of(tmp_path, tool, kinds=["single"])
    [notice] = [notice for notice in suite.coverage.notices if notice.topic == "needs values"]
    assert notice.mend == "tools: {get_bay: {parameters: {bay: {values: [...]}}}}"
    mended = suite_of(tmp_path, tool, kinds=["single"], rules=notice.mend.replace("...", "QA-17"))
    assert mended.scenarios[0].expected_tool_calls[0].arguments == {"bay": "QA-17"}
    assert mended.coverage.notices == ()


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


def test_a_path_takes_the_extension_that_its_description_names(tmp_path):
    assert arguments(tmp_path, "render", path="The .svg file to draw.")["path"].endswith(".svg")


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
