import pytest

from agent_seer.model.recipe import Exactly, Present, Sized, Unlisted
from agent_seer.model.scenario import Violation
from agent_seer.model.tool import Inferred
from made import TEXT, spaces_of, tool


def edges(made, **options):
    space = spaces_of(made, **options)[made.name]
    return {it.name: dict(it.wants) for it in (*space.boundaries, *space.violations)}


def reasons(made):
    return {it.id: it.reason for it in spaces_of(made)[made.name].targets}


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        (
            {"type": "integer", "minimum": 1, "maximum": 5},
            {"=min": 1, "=max": 5, "<min": 0, ">max": 6},
        ),
        ({"type": "integer", "exclusiveMaximum": 10}, {"=max": 9, ">max": 10}),
        ({"type": "number", "exclusiveMinimum": 0}, {"=min": 0.01, "<min": 0}),
        ({"type": "integer", "minimum": 0}, {"=min": 0}),
        ({"type": "number", "minimum": 1}, {"=min": 1, "<min": 0}),
        ({"type": "number", "maximum": 1}, {"=max": 1, ">max": 1.5}),
        (
            {"type": "integer", "maximum": 50, "multipleOf": 15},
            {"=max": 45, ">max": 60, "!=step": 38},
        ),
        ({"type": "number", "multipleOf": 0.01}, {"=step": 0.01, "!=step": 0.025}),
        ({"type": "integer", "maximum": 13, "not": {"const": 13}}, {"=max": 12, ">max": 14}),
        ({"type": "integer", "maximum": 2**63 - 1}, {}),
    ],
)
def test_numbers_sit_on_each_bound_and_break_one(schema, expected):
    wanted = {f"t.n{end}": {"/n": Exactly(value)} for end, value in expected.items()}
    assert edges(tool(n=schema)) == wanted


def test_lengths_and_counts_are_found_inside_lists_of_objects():
    line = {"type": "object", "properties": {"sku": {"type": "string", "maxLength": 8}}}
    found = edges(tool(lines={"type": "array", "items": line, "minItems": 1, "maxItems": 3}))
    assert found["t.lines=max_items"] == {"/lines": Sized(3)}
    assert found["t.lines.sku>max_length"]["/lines/0/sku"] == Sized(9)
    assert "t.lines<min_items" not in found


def test_what_no_one_would_type_is_reported_and_can_be_switched_on():
    made = tool(body={"type": "string", "maxLength": 65536})
    assert "65,536" in reasons(made)["boundary/t.body=max_length"]
    assert edges(made) == {}
    assert edges(made, extremes=True)["t.body=max_length"] == {"/body": Sized(65536)}


def test_an_identifier_has_no_bounds_to_test():
    number = {"type": "integer", "minimum": 1}
    assert [*edges(tool("close_issue", issue_id=number, days=number))] == [
        "close_issue.days=min",
        "close_issue.days<min",
    ]


def test_a_shared_limit_is_tested_once_whatever_the_order_of_the_tools():
    limit = {"type": "integer", "maximum": 100, "description": "Results per page"}
    a, b = tool("a", limit=limit), tool("b", limit=limit)
    other = tool("_", limit={**limit, "description": "Most seats"})
    for tools in ((a, b), (b, other, a)):
        found = spaces_of(*tools)
        assert (len(found["a"].boundaries), len(found["b"].boundaries)) == (1, 0)
    assert any("a.limit=max" in target.reason for target in found["b"].targets)
    assert spaces_of(a, b, repeats=True)["b"].boundaries


def test_null_is_tested_once_and_only_where_the_spec_says_what_it_means():
    field = {"type": ["string", "null"]}
    assert edges(tool(due=field, note=field)) == {}
    field["description"] = "Null clears it."
    assert edges(tool(due=field, note=field)) == {"t.due=null": {"/due": Exactly(None)}}


def test_a_choice_that_is_not_offered_is_a_violation_unless_only_a_rule_lists_them():
    unit = {"enum": ["celsius", "fahrenheit"]}
    assert edges(tool(unit=unit)) == {"t.unit!=listed": {"/unit": Unlisted()}}
    by_rule = (Inferred("/unit", "enum", "", by_rule=True),)
    assert edges(tool(unit=unit, fields={"inferred": by_rule})) == {}


@pytest.mark.parametrize(
    "constraint",
    [{"oneOf": [{"required": ["a"]}, {"required": ["b"]}]}, {"not": {"required": ["a", "b"]}}],
)
def test_both_of_an_either_or_breaks_that_and_nothing_else(constraint):
    extra = {"allOf": [constraint], "dependentRequired": {"b": ["c"]}}
    space = spaces_of(tool(a=TEXT, b=TEXT, c=TEXT, extra=extra))["t"]
    [recipe] = space.violations
    assert recipe.wants == dict.fromkeys(("/a", "/b", "/c"), Present())
    assert recipe.violates == Violation("", next(iter(constraint)))
    call = dict.fromkeys("abc", "x")
    assert list(space.violation_hits(call, recipe.violates)) == ["violation/t.a+b"]
    assert not list(space.violation_hits({"a": "x", "b": "x"}, recipe.violates))


def test_a_limit_under_a_condition_is_tested_where_it_applies_and_avoided_elsewhere():
    made = tool(
        required=["speed", "kg"],
        speed={"enum": ["express", "standard"]},
        kg={"type": "integer", "maximum": 30},
        extra={
            "if": {"properties": {"speed": {"const": "express"}}},
            "then": {"properties": {"kg": {"maximum": 5}}},
        },
    )
    found = edges(made)
    assert found["t.kg=max@5"] == {"/kg": Exactly(5), "/speed": Exactly("express")}
    assert found["t.kg=max"] == {"/kg": Exactly(30), "/speed": Exactly("standard")}
    assert found["t.kg>max"] == {"/kg": Exactly(31), "/speed": Exactly("standard")}


def test_the_ends_of_the_map_and_of_a_flag_are_left_out():
    lat = {"type": "number", "minimum": -90, "maximum": 90}
    found = reasons(tool(lat=lat, force={"type": "integer", "minimum": 0, "maximum": 1}))
    assert "a pole" in found["boundary/t.lat=max"] and not found["violation/t.lat>max"]
    assert "a flag" in found["boundary/t.force=max"] and "a flag" in found["violation/t.force>max"]
