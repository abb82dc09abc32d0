import json
import re

import pytest

from agent_seer.schema import Node
from corpus import SHARED, needs_corpus
from spec_loading import load, load_schema, taking

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({"type": "integer", "nullable": True}, {"type": ["integer", "null"]}),
        ({"minimum": 1, "exclusiveMinimum": True}, {"exclusiveMinimum": 1}),
        ({"maximum": "5", "exclusiveMaximum": "false"}, {"maximum": 5}),
        ({"type": "file"}, {"type": "string", "format": "binary"}),
        (
            {"type": "tuple", "items": {"type": "float"}},
            {"type": "array", "items": {"type": "number"}},
        ),
        ({"type": "any"}, {}),
        ({"items": [TEXT], "additionalItems": False}, {"prefixItems": [TEXT], "items": False}),
        (
            {"dependencies": {"a": ["b"], "c": TEXT}},
            {"dependentRequired": {"a": ["b"]}, "dependentSchemas": {"c": TEXT}},
        ),
        ({**NUMBER, "example": "3", "default": "4"}, {**NUMBER, "examples": [3], "default": 4}),
        ({**TEXT, "enum": [1, "a", "a"]}, {**TEXT, "enum": ["1", "a"]}),
        ({**TEXT, "default": "None"}, TEXT),
        ({**TEXT, "default": None}, TEXT),
        ({"items": {**NUMBER, "minimum": 1, "default": 0}}, {"items": {**NUMBER, "minimum": 1}}),
        ({**TEXT, "maxLength": -1, "enum": 3, "allOf": {}, "x-separator": 1}, TEXT),
        ("string", TEXT),
    ],
)
def test_each_dialect_becomes_well_formed_2020_12(tmp_path, written, expected):
    assert load_schema(tmp_path, taking(it=written))[0].parameters == taking(it=expected)


def test_a_keyword_that_is_ignored_is_reported(tmp_path):
    _, reasons = load_schema(tmp_path, taking(a={"type": "strnig"}, b={"maximum": "lots"}))
    assert "the type 'strnig' is unknown" in reasons
    assert 'maximum can\'t be "lots"' in reasons


def test_only_reachable_definitions_are_kept_under_their_own_names(tmp_path):
    node = taking(next={"$ref": "#/definitions/Node"}, top={"$ref": "#"})
    schema = {
        **taking(it={"$ref": "#/definitions/Node"}),
        "definitions": {"Node": node, "Lost": {}},
    }
    tool, _ = load_schema(tmp_path, schema)
    assert tool.parameters["$defs"] == {
        "Node": taking(next={"$ref": "#/$defs/Node"}, top={"$ref": "#"})
    }


def test_a_pasted_schema_finds_its_own_definitions(tmp_path):
    pasted = {"items": {"$ref": "#/$defs/Tag"}, "$defs": {"Tag": TEXT}}
    tool, _ = load_schema(tmp_path, taking(it=pasted))
    assert [tool.inputs.accepts({"it": [value]}) for value in ("a", 1)] == [True, False]


def test_references_and_all_of_at_the_top_are_folded_in(tmp_path):
    parts = [{"$ref": "#/$defs/Base"}, {**taking(b=TEXT), "required": ["b"]}]
    tool, _ = load_schema(tmp_path, {"allOf": parts, "$defs": {"Base": taking(a=TEXT)}})
    assert tool.parameters == {**taking(a=TEXT, b=TEXT), "required": ["b"]}


def test_the_properties_of_a_top_level_union_are_declared(tmp_path):
    options = [{**taking(**{name: TEXT}), "required": [name]} for name in "ab"]
    tool, _ = load_schema(tmp_path, {"oneOf": options})
    assert (list(tool.inputs.properties), tool.inputs.branches) == (["a", "b"], ())
    assert [tool.inputs.accepts(dict.fromkeys(it, "x")) for it in ("a", "ab")] == [True, False]


def test_a_required_name_that_is_not_declared_is_still_sent(tmp_path):
    tool, reasons = load_schema(tmp_path, {**taking(), "required": ["a"]})
    assert tool.parameters == {**taking(a=TEXT), "required": ["a"]}
    assert "required but not declared" in reasons


def test_a_stale_required_name_that_the_schema_forbids_is_dropped(tmp_path):
    clean = {**taking(a=TEXT), "required": ["a"], "additionalProperties": False}
    tool, reasons = load_schema(tmp_path, {**clean, "required": ["a", "gone"]})
    assert tool.parameters == tool.published == clean
    assert "'gone' is required but neither declared nor allowed" in reasons


def requiring(**properties):
    return {**taking(**properties), "required": list(properties)}


def levels(make, count):
    """Definitions that each use the next."""
    made = {f"d{n}": make({"$ref": f"#/$defs/d{n + 1}"}) for n in range(count)}
    return {"$ref": "#/$defs/d0", "$defs": {**made, f"d{count}": TEXT}}


@pytest.mark.parametrize(
    ("schema", "reason"),
    [
        (False, "allows none"),
        ({"not": {}}, "allows no value"),
        ({**TEXT, "enum": ["abc"], "maxLength": 2}, "allows none"),
        ({**NUMBER, "exclusiveMinimum": 1, "exclusiveMaximum": 2}, "no integer"),
        ({**NUMBER, "allOf": [{"minimum": 1, "multipleOf": 5}, {"maximum": 4}]}, "no integer"),
        ({"allOf": [TEXT, NUMBER]}, "types"),
        ({**TEXT, "minLength": 3, "maxLength": 2}, "minLength is above"),
        ({"type": "array", "minItems": 10**9}, "the limit"),
        (
            {"type": "array", "minItems": 3, "uniqueItems": True, "items": {"enum": [1, 2]}},
            "distinct",
        ),
        ({**TEXT, "pattern": "(a"}, "isn't closed"),
        ({"$ref": "https://schemas.invalid/a.json"}, "never fetched"),
        ({"$ref": "#/nowhere"}, "names nothing"),
        (
            {"$dynamicRef": "#a", "$defs": {it: {"$dynamicAnchor": "a"} for it in "xy"}},
            "possible target",
        ),
        ({"$ref": "#/$defs/A", "$defs": {"A": requiring(a={"$ref": "#/$defs/A"})}}, "without end"),
        (levels(lambda it: requiring(a=it, b=it, c=it), 12), "more than 1,000 parts"),
        (levels(lambda it: {"allOf": [requiring(a=it)] * 8}, 10), "more than 1,000 parts"),
    ],
)
def test_what_nothing_satisfies_costs_the_parameter_or_if_required_the_tool(
    tmp_path, schema, reason
):
    tool, _ = load_schema(tmp_path, taking(it=schema, other=TEXT))
    assert list(tool.parameters["properties"]) == ["other"]
    assert reason in tool.left_out["it"]
    tool, reasons = load_schema(tmp_path, requiring(it=schema))
    assert tool is None
    assert reason in reasons


@pytest.mark.parametrize(
    ("schema", "reason"),
    [
        (levels(lambda it: {"allOf": [it] * 9}, 9), "expand to more than"),
        (levels(lambda it: it, 3000), "lead on over"),
        ({"$ref": "#/properties/it"}, "form a circle"),
    ],
)
def test_references_that_explode_or_never_end_cost_only_their_tool(tmp_path, schema, reason):
    tool, reasons = load_schema(tmp_path, taking(it=schema))
    assert tool is None
    assert reason in reasons


def test_recursion_that_can_end_is_kept(tmp_path):
    tree = {"anyOf": [requiring(left={"$ref": "#/$defs/Tree"}), NUMBER]}
    tool, _ = load_schema(
        tmp_path, {**requiring(it={"$ref": "#/$defs/Tree"}), "$defs": {"Tree": tree}}
    )
    assert tool.inputs.accepts({"it": {"left": {"left": 1}}})


def test_a_deprecated_parameter_is_left_out_unless_a_call_may_need_it(tmp_path):
    old = {**TEXT, "deprecated": True}
    tool, _ = load_schema(tmp_path, {**taking(a=old, b=old), "anyOf": [{"required": ["b"]}]})
    assert tool.left_out == {"a": "it is deprecated"}
    assert list(tool.published["properties"]) == ["a", "b"]


def suite_groups(draft):
    """The groups of the JSON Schema Test Suite that need no remote document or dynamic scope."""
    beyond = re.compile(r'\$dynamicRef|"\$ref": "https?://json-schema\.org')
    for file in sorted((SHARED / "corpus" / "json-schema-suite" / draft).glob("*.json")):
        for group in json.loads(file.read_text(encoding="utf-8")):
            if file.stem not in ("vocabulary", "dynamicRef") and not beyond.search(
                json.dumps(group["schema"])
            ):
                yield f"{file.stem}: {group['description']}", group


@needs_corpus
@pytest.mark.parametrize(
    ("draft", "dialect"),
    [("draft2020-12", {}), ("draft7", {"$schema": "http://json-schema.org/draft-07/schema#"})],
)
def test_conversion_keeps_the_verdicts_of_the_json_schema_test_suite(tmp_path, draft, dialect):
    groups = dict(suite_groups(draft))
    spec = []
    for name, group in groups.items():
        schema = group["schema"]
        own = (
            {"$id": "https://suite.invalid/root", **dialect, **schema}
            if type(schema) is dict
            else schema
        )
        spec.append({"name": name, "parameters": taking(it=own)})
    tools, _ = load(tmp_path, spec)
    wrong = {
        name
        for name, group in groups.items()
        for case in group["tests"]
        if name not in tools
        or Node(tools[name].published).accepts({"it": case["data"]}) != case["valid"]
    }
    assert len(groups) > 200
    assert wrong == set()
