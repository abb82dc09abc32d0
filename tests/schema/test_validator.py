from itertools import product

import jsonschema
import pytest

from agent_seer.errors import SeerError
from agent_seer.schema import Node
from agent_seer.schema.patterns import matches
from agent_seer.schema.validator import _compiled

TEXTS = ["".join(it) for size in range(4) for it in product("0a-Zé٣\n", repeat=size)]


@pytest.mark.parametrize(
    "pattern",
    [
        "^(0|[1-9][0-9]*)$",
        "^[a-zA-Z_-]{1,2}$",
        "a-|Z$",
        "^(a|aa)+$",
        "^[a-Z]$",
        "a*+",
        r"^\d\w$",
        "^.$",
        r"^[\w-.]+\Z",
        r"^\w\b",
        '^"?[^a]',
    ],
)
def test_a_pattern_has_one_meaning_for_values_and_for_names(pattern):
    node = Node({"pattern": pattern})
    names = Node({"patternProperties": {pattern: True}, "additionalProperties": False})
    matching = [text for text in TEXTS if matches(pattern, text)]
    assert [*filter(node.accepts, TEXTS)] == matching
    assert [text for text in TEXTS if names.accepts({text: 1})] == matching


def test_a_plain_pattern_that_would_backtrack_for_ever_is_answered():
    assert not Node({"pattern": "^(a+)+$"}).accepts("a" * 200 + "b")


def test_equal_references_in_two_schemas_keep_their_own_targets():
    def field(kind):
        listed = {"type": "array", "items": {"$ref": "#/$defs/id"}}
        root = Node({"properties": {"ids": listed}, "$defs": {"id": {"type": kind}}})
        return root.properties["ids"]

    assert [field(kind).accepts([1]) for kind in ("integer", "string")] == [True, False]
    assert [field(kind).items.accepts(1) for kind in ("integer", "string")] == [True, False]


def test_a_name_must_fit_its_own_schema_and_each_pattern_also_behind_a_reference():
    tags = {"properties": {"ab": {"minimum": 1}}, "patternProperties": {"^a": {"maximum": 3}}}
    root = Node({"properties": {"tags": {"$ref": "#/$defs/标签"}}, "$defs": {"标签": tags}})
    values = ({"ab": 2, "b": 9}, {"ab": 0}, {"ab": 4}, {"ac": 4})
    assert [root.properties["tags"].accepts(it) for it in values] == [True, False, False, False]
    assert [it.json_path for it in root.errors({"tags": {"a c": 4}})] == ["$.tags['a c']"]


def test_multiples_are_decimal():
    node = Node({"multipleOf": 0.01})
    assert [node.accepts(it) for it in (19.99, 0.07, 19.995, 0.1 + 0.2)] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("schema", "value", "keyword", "message"),
    [
        ({"enum": [*"abcd"]}, "é", "enum", "'é' is not one of ['a', 'b', 'c', 'd']"),
        ({"pattern": "^a$"}, "x", "pattern", "'x' does not match '^a$'"),
        ({"type": "number"}, float("nan"), "type", "nan is not of type 'number'"),
        ({"propertyNames": {"enum": ["a"]}}, {"b": 1}, "enum", "'b' is not one of ['a']"),
        ({"dependentRequired": {"a": ["b"]}}, {"a": 1}, "dependentRequired", "'b' is a required"),
    ],
)
def test_a_breach_names_its_keyword_and_what_is_wanted(schema, value, keyword, message):
    (breach,) = Node(schema).errors(value)
    assert breach.validator == keyword
    assert breach.message.startswith(message)


def test_breaches_come_in_the_order_of_the_schema_and_show_it_as_written():
    either = [{"required": ["z"]}, {"required": ["x"]}, {"required": ["0"]}]
    properties = {"z": {"type": ["string", "null"]}, "0": {"maximum": 1}}
    node = Node({"properties": properties, "oneOf": either, "required": ["a"]})
    assert [it.message for it in node.errors({"0": 2, "z": 1})] == [
        "1 is not of type 'string', 'null'",
        "2 is greater than the maximum of 1",
        "{'0': 2, 'z': 1} is valid under each of {'required': ['z']}, {'required': ['0']}",
        "'a' is a required property",
    ]


def test_the_cause_in_a_union_comes_from_the_nearest_branch():
    def shape(name, size):
        return {"type": "object", "properties": {"kind": {"const": name}, size: {"minimum": 1}}}

    node = Node({"anyOf": [{"type": "null"}, shape("ring", "radius"), shape("bar", "length")]})
    causes = [node.errors(it)[0].cause for it in ({"kind": "bar", "length": 0}, {"kind": ""}, 3)]
    assert [(it.validator, it.path) for it in causes] == [
        ("minimum", ("length",)),
        ("anyOf", ()),
        ("anyOf", ()),
    ]


def test_half_an_emoji_counts_as_a_character():
    node = Node({"type": "string", "maxLength": 2})
    assert (node.accepts("a\ud83d"), len(node.errors("ab\ud83d"))) == (True, 1)


def test_a_value_too_deep_to_compare_is_refused():
    value = []
    for _ in range(500):
        value = [value]
    node = Node({"const": 1})
    assert not node.accepts(value)
    assert "nested too deeply" in node.errors(value)[0].message


def test_a_reference_to_another_file_is_not_read(tmp_path):
    (tmp_path / "other.json").write_text("true", encoding="utf-8")
    with pytest.raises(SeerError, match="a schema can't be used"):
        Node({"$ref": (tmp_path / "other.json").as_uri()}).accepts(1)


def referring(name):
    return {"$ref": f"#/$defs/{name}"}


def test_a_definition_that_no_value_reaches_is_never_compiled():
    defined = {"name": {"type": "string"}, "broken": {"type": 3}}
    node = Node({"properties": {it: referring(it) for it in defined}, "$defs": defined})
    assert [node.accepts({"name": it}) for it in ("Ada", 7)] == [True, False]
    with pytest.raises(SeerError, match="can't be used"):
        node.accepts({"broken": 1})


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda it: it,
        lambda it: {"not": it},
        lambda it: {"oneOf": [it, {"type": "object"}]},
        lambda it: {"if": it, "then": False},
        lambda it: {"unevaluatedProperties": False, **it},
        lambda it: {
            "type": "object",
            "additionalProperties": {"unevaluatedProperties": False, **it},
        },
    ],
)
@pytest.mark.parametrize(
    "value",
    [{}, 3, {"next": {"next": {"n": 1}}}, {"next": {"next": {"n": "1"}}}, {"x1": {"n": "1"}}],
)
def test_the_first_answer_is_that_of_the_whole_schema(wrapped, value):
    # With a text of its own, no case profits from what an earlier one compiled.
    tag = {"not": {"const": repr((wrapped({}), value))}}
    link = {"properties": {"next": referring("link"), "n": referring("n")}, **tag}
    link["patternProperties"] = {"^x": referring("link")}
    defined = {"link": link, "n": {"type": "integer"}}
    schema = {"allOf": [wrapped(referring("link")), tag], "$defs": defined}
    expected = jsonschema.Draft202012Validator(schema).is_valid(value)
    assert Node(schema).accepts(value) == expected
    assert bool(Node(schema).errors(value)) != expected


@pytest.mark.parametrize("keyword", ["anyOf", "oneOf"])
def test_a_wide_union_is_compiled_for_once_and_not_for_each_branch(keyword):
    defined = {f"{keyword}{n}": {"const": n} for n in range(1100)}
    node = Node({"properties": {"a": {keyword: [*map(referring, defined)]}}, "$defs": defined})
    before = _compiled.cache_info().misses
    assert [node.accepts({"a": it}) for it in (1099, 1100)] == [True, False]
    assert _compiled.cache_info().misses - before == 2
