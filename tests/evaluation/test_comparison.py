import unicodedata

import pytest

from agent_seer.model.behaviour import Relation
from agent_seer.model.scenario import Call
from shop import grade, scenario, tool, trace_of

TASK = "Find a Thai curry recipe."


def passes(expected, actual, *, schema=None, match=None, action="create", task=TASK):
    tools = {"act": tool("act", None, {"x": schema or {}}, action=action)}
    made = scenario("single/act", task, Call("act", expected, match=match or {}))
    return grade(made, trace_of(made, ("act", actual), tools=tools), tools).passed


SAME = [
    ("exact", [1.0, 2.0], [1, 2]),
    ("exact", 5, 5.0),
    ("exact", "Malmö", unicodedata.normalize("NFD", "Malmö")),
    ("exact", '{"a": 1, "b": [2]}', '{"b":[2.0],"a":1}'),
    ("set", ["a", "b"], ["b", "a"]),
    ("set", "a,b", "b, a"),
    ("set", [{"id": 1}, {"id": 2}], [{"id": 2}, {"id": 1}]),
    ("keywords", "curry", "Thai curry"),
    ("keywords", "recipes for curry", "Curry recipe in:title"),
    ("keywords", "咖喱 食谱", "食谱咖喱"),
    ("text", "Malmö", unicodedata.normalize("NFD", "Malmö")),
    ("text", "Malmö", "malmö"),
    ("text", "It's done", "“It’s  done.”"),
    ("text", "交房租", "交房租。"),
    ("text", {"lines": ["One", "Two"]}, {"lines": ["one", "two"]}),
    ("instant", "2026-03-03T09:00:00+08:00", "2026-03-03T01:00:00Z"),
    ("instant", "2026-03-03T09:00:00+08:00", "2026-03-03 09:00"),
    ("instant", "2026-03-03T09:00:00+08:00", 1772499600),
    ("instant", "2026-03-03", "2026-03-03T00:00:00Z"),
    ("instant", "09:00", "09:00:00"),
    ("instant", "9999-12-31T23:59:59Z", "9999-12-31T23:59:59+00:00"),
    ("instant", "2026-03-03T00:00:00+08:00", "2026-03-03T00:00:00Z"),
    ("instant", "2026-03-03T00:00:00+08:00", "2026-03-03T23:59:59+08:00"),
    ("any", "a message", "another"),
]
DIFFERENT = [
    ("exact", ["Oslo", "Lima"], ["Lima", "Oslo"]),
    ("exact", "main", "Main"),
    ("exact", 1, True),
    ("exact", 9007199254740993, 9007199254740992),
    ("set", ["a", "b"], ["a", "a"]),
    ("set", ["a", "b"], ["a", "b", "c"]),
    ("set", ["a", "b"], ["B", "A"]),
    ("text", "-1.5", "15"),
    ("text", "a.b@example.com", "ab@example.com"),
    ("text", "..", "."),
    ("keywords", "-1.5", "15"),
    ("keywords", "a.b@example.com", "ab@example.com"),
    ("keywords", "Thai curry", "curry"),
    ("keywords", "curry", "curry pizza"),
    ("keywords", "C++", "C"),
    ("instant", "2026-03-03T09:00:00+08:00", "2026-03-03T09:00:00Z"),
    ("instant", "2026-03-03", "2026-03-03T15:00:00"),
    ("instant", 1772499600, 1772499600000),
    ("instant", "2026-03-03", "tomorrow"),
    ("instant", "09:00", ":"),
    ("instant", "9999-12-31T23:59:59Z", "2026-03-03T09:00:00Z"),
    ("instant", "2026-03-03T09:00:00Z", "9999-12-31T23:59:59Z"),
    ("instant", "2026-03-03T00:00:00+08:00", "2026-03-04T09:00:00+08:00"),
]


@pytest.mark.parametrize(("matcher", "expected", "actual"), SAME)
def test_a_value_that_says_the_same_passes(matcher, expected, actual):
    assert passes({"x": expected}, {"x": actual}, match={"/x": matcher})


@pytest.mark.parametrize(("matcher", "expected", "actual"), DIFFERENT)
def test_a_value_that_says_something_else_fails(matcher, expected, actual):
    assert not passes({"x": expected}, {"x": actual}, match={"/x": matcher})


def test_the_items_of_a_set_have_a_matcher_of_their_own():
    assert passes({"x": ["a", "b"]}, {"x": ["B", "A"]}, match={"/x": "set", "/x/*": "text"})


def test_a_date_must_be_in_the_form_that_the_tool_reads():
    options = {"schema": {"x-date-format": "%d/%m/%Y"}, "match": {"/x": "instant"}}
    assert passes({"x": "03/04/2026"}, {"x": "3/4/2026"}, **options)
    assert not passes({"x": "03/04/2026"}, {"x": "2026-04-03"}, **options)


def test_a_default_is_the_same_as_no_argument():
    assert passes({}, {"x": 10}, schema={"default": 10})
    assert passes({"x": 10}, {}, schema={"default": 10})
    assert not passes({}, {"x": 11}, schema={"default": 10})
    assert not passes({"x": False}, {}, schema={"default": True})


def test_false_may_be_left_out_unless_the_call_sets_fields():
    assert passes({"x": False}, {})
    assert not passes({"x": False}, {}, action="update")
    assert not passes({"x": True}, {})


def test_an_empty_value_that_nobody_asked_for_does_harm_only_to_an_update():
    assert passes({}, {"x": []})
    assert not passes({}, {"x": []}, action="update")


def test_null_counts_as_no_argument_unless_it_was_asked_for():
    assert passes({}, {"x": None}, schema={"type": "string"})
    assert not passes({"x": None}, {}, action="update")
    assert not passes({"x": "a"}, {"x": None})


def test_a_free_value_must_still_be_given():
    assert not passes({"x": "a message"}, {}, match={"/x": "any"})


@pytest.mark.parametrize(
    ("actual", "same"),
    [
        ("2026-03-03", True),
        ("2026-03-03T00:00:00+08:00", True),
        ("2026-03-04T00:00:00+08:00", True),
        ("2026-03-04T09:00:00+08:00", False),
        ("2026-03-02T23:59:59+08:00", False),
    ],
)
def test_the_end_of_a_day_is_met_by_that_day_or_the_midnight_after_it(actual, same):
    expected = {"x": "2026-03-03T23:59:59+08:00"}
    assert passes(expected, {"x": actual}, match={"/x": "instant"}) == same


def test_a_midnight_that_the_request_speaks_of_is_one_moment():
    expected, actual = ({"x": f"2026-03-03T{it}:00:00+08:00"} for it in ("00", "09"))
    assert not passes(expected, actual, match={"/x": "instant"}, task="Run it at midnight.")


@pytest.mark.parametrize(("expected", "same"), [({}, True), ({"x": "k-1"}, False)])
def test_an_agent_may_give_its_own_key_unless_it_was_told_one(expected, same):
    tools = {
        "act": tool(
            "act", None, {"x": {}}, action="create", relations=(Relation("free", ("x",), ""),)
        )
    }
    made = scenario("single/act", TASK, Call("act", expected))
    assert grade(made, trace_of(made, ("act", {"x": "k-2"}), tools=tools), tools).passed == same


def test_a_number_and_its_text_are_alike_only_where_the_schema_names_no_type():
    assert passes({"x": "4822"}, {"x": 4822}, schema={"description": "An id."})
    assert not passes({"x": "4822"}, {"x": 4823}, schema={"description": "An id."})
    assert not passes({"x": "4822"}, {"x": 4822}, schema={"type": ["string", "integer"]})
