"""Whatever is done to a specification, seer.yaml or rules, a run gives a valid set or a message.

SEER_MUTATIONS=2000 runs more seeds than the usual few.
"""

import copy
import faulthandler
import json
import os
import random
from pathlib import Path

import pytest

import agent_seer
from agent_seer.files.folder import read_suite
from agent_seer.schema import Node
from agent_seer.validation.checks import faults
from spec_loading import taking, write

SEEDS = range(int(os.environ.get("SEER_MUTATIONS", "25")))
TOOLSET = Path(__file__).parent / "specs" / "toolset"
TEXT = {"type": "string"}
ROOM = taking(
    room_id=TEXT, city=TEXT, price={"type": "number", "minimum": 0}, free={"type": "boolean"}
)
GUEST = {**taking(name=TEXT, partner={"$ref": "#/$defs/Guest"}), "required": ["name"]}
TOOLS = json.loads((TOOLSET / "mcp.json").read_text(encoding="utf-8"))
TOOLS["tools"][0]["outputSchema"] = taking(rooms={"type": "array", "items": ROOM})
TOOLS["tools"].append(
    {
        "name": "add_guest",
        "description": "Add a guest to a room.",
        "inputSchema": {
            **taking(room_id=TEXT, guest={"$ref": "#/$defs/Guest"}, day={**TEXT, "format": "date"}),
            "required": ["room_id", "guest"],
            "$defs": {"Guest": GUEST},
        },
    }
)
CONTENT = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Room"}}}}
OPENAPI = {
    "openapi": "3.0.3",
    "paths": {
        "/rooms": {
            "post": {"tags": ["rooms"], "requestBody": CONTENT, "responses": {"201": CONTENT}}
        },
        "/rooms/{room_id}": {
            "parameters": [{"name": "room_id", "in": "path", "required": True, "schema": TEXT}],
            "get": {
                "operationId": "getRoom",
                "summary": "Get a room",
                "responses": {"200": CONTENT},
            },
            "delete": {},
        },
    },
    "components": {"schemas": {"Room": {**ROOM, "required": ["city"]}}},
}
CONFIG = {
    "tools": [{"file": "spec.json", "exclude": {"names": ["none"]}}],
    "rules": ["rules.yaml"],
    "seed": 1,
    "now": "2026-03-02T10:00:00+08:00",
    "language": "en",
    "kinds": ["single", "boundary", "chain", "conditional"],
    "arguments": {"strength": 2, "max_optional": 3},
    "graph": {"max_length": 3, "producers_per_parameter": 2},
    "budget": 20,
    "mix": {"kinds": {"single": 2, "chain": 1}},
}
RULES = {
    "nouns": {"uncountable": ["breakfast"], "plural": {"(oo)m$": r"\1ms"}},
    "links": [
        {"from": "find_rooms", "field": "/rooms/*/room_id", "to": "book_room", "param": "room_id"}
    ],
    "workflows": {
        "vacancy": {
            "check": "find_rooms",
            "field": "/rooms/0/free",
            "met": True,
            "unmet": False,
            "when": "a room is free",
            "then": "book_room",
            "arguments": {"breakfast": True},
        }
    },
    "tools": {
        "find_rooms": {
            "effect": "read",
            "phrase": "look for rooms",
            "parameters": {
                "city": {"values": ["Oslo", "Lima"]},
                "guests": {"schema": {"maximum": 4}},
            },
        },
        "add_*": {"preconditions": ["book_room"]},
    },
}
ODD_VALUES = [
    *(None, True, False, 0, -1, 3, 0.1, 1e308, 10**30, [], {}, [[]], [None], {"": {}}, ["a", "a"]),
    *(
        "",
        " ",
        "no",
        "7",
        "*",
        "/",
        "(",
        "#",
        "天气",
        "a\0\x1b[2J",
        "../x",
        "=1+1",
        "{{ 1/0 }}",
        "x" * 3000,
    ),
    *("string", "integer", "array", "object", "null", "room_id", "book_room"),
]
ODD_KEYWORDS = [
    *({"$ref": it} for it in ("#", "#/properties", "#/$defs/Guest", "gone.json", "spec.json")),
    *({"pattern": it} for it in ("^(a+)+$", r"^\p{Lu}\d$", "^$", "a^")),
    *({it: n} for it in ("minLength", "maxLength", "minItems", "maxItems") for n in (0, 3, 10**9)),
    *({it: n} for it in ("minimum", "exclusiveMaximum", "multipleOf") for n in (0, 0.3, 1e308)),
    *({it: [TEXT, ROOM]} for it in ("allOf", "anyOf", "oneOf", "prefixItems", "items")),
    *({it: ROOM} for it in ("not", "contains", "propertyNames", "additionalProperties", "items")),
    *({it: value} for it in ("const", "default", "example") for value in (None, "", [1], {"a": 1})),
    *({"format": it} for it in ("date-time", "uuid", "binary")),
    {"enum": [None, 1, True, "1", {}]},
    {"type": ["integer", "array"]},
    {"required": ["ghost"]},
    {"uniqueItems": True},
    {"minProperties": 5},
    {"dependentRequired": {"city": ["ghost"]}},
    {"if": {"required": ["city"]}, "then": False},
]


def places(value):
    """Each container, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(original, draw, keywords):
    data = json.loads(json.dumps(original))
    for _ in range(draw.randint(1, 3 if keywords else 1)):
        found = list(places(data))
        if not found:
            break
        holder, key = draw.choice(found)
        step = draw.choice(
            ["replace", "replace", "move", "delete", "rename", *["add"] * 5 * bool(keywords)]
        )
        if step == "delete":
            del holder[key]
        elif step == "rename" and isinstance(holder, dict):
            holder[str(draw.choice(ODD_VALUES))] = holder.pop(key)
        elif step == "add" and isinstance(holder, dict):
            holder.update(copy.deepcopy(draw.choice(keywords)))
        else:
            other, at = draw.choice(found)
            holder[key] = copy.deepcopy(other[at] if step == "move" else draw.choice(ODD_VALUES))
    return data


def garbled(text, draw):
    for _ in range(draw.randint(1, 4)):
        start = draw.randrange(len(text))
        put = draw.choice(
            ["", "\n", "|", "`", "- ", "\n## ", ":", "(", '"', "\t", "&a ", "[]", "."]
        )
        text = text[:start] + put + text[start + draw.choice([0, 1, 12]) :]
    return text


def inputs_with(changed, draw):
    """The files of a run, one of them changed."""
    plain = {"seer.yaml": {"tools": "spec.json"}}
    whole = {"seer.yaml": CONFIG, "spec.json": TOOLS, "rules.yaml": RULES}
    page = (TOOLSET / "tools.md").read_text(encoding="utf-8")
    return {
        "tools": lambda: {**plain, "spec.json": mutated(TOOLS, draw, ODD_KEYWORDS)},
        "openapi": lambda: {**plain, "spec.json": mutated(OPENAPI, draw, ODD_KEYWORDS)},
        "markdown": lambda: {"seer.yaml": {"tools": "spec.md"}, "spec.md": garbled(page, draw)},
        "config": lambda: {**whole, "seer.yaml": mutated(CONFIG, draw, ())},
        "rules": lambda: {**whole, "rules.yaml": mutated(RULES, draw, ())},
        "nothing": lambda: whole,
    }[changed]()


def generated(folder, files):
    """The set as it was written, once each scenario has been checked."""
    for name, content in files.items():
        write(folder, name, content)
    agent_seer.generate(agent_seer.load_config(folder / "seer.yaml", out=folder / "out"))
    suite = read_suite(folder / "out")
    for scenario in suite.scenarios:
        assert faults(scenario, suite.tools) == []
        for call in scenario.expected_tool_calls:
            assert Node(suite.tools[call.tool].published).errors(call.arguments) == []
    return suite


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(120, exit=True, file=2)
    yield
    faulthandler.cancel_dump_traceback_later()


def test_the_inputs_give_a_set_before_they_are_changed(tmp_path):
    assert generated(tmp_path, inputs_with("nothing", None)).scenarios


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("changed", ["tools", "openapi", "markdown", "config", "rules"])
def test_a_changed_input_gives_a_valid_set_or_a_message(tmp_path, changed, seed):
    try:
        generated(tmp_path, inputs_with(changed, random.Random(f"{changed} {seed}")))
    except agent_seer.SeerError as error:
        assert error.problem
        # A fault in a built-in template would otherwise pass for a message about the input.
        assert "broken template" not in error.problem
        assert not (tmp_path / "out").exists()


def with_rules(folder, rules):
    return generated(folder, {**inputs_with("nothing", None), "rules.yaml": rules})


def guests(schema):
    return {"tools": {"find_rooms": {"parameters": {"guests": {"schema": schema}}}}}


def test_a_number_in_a_rules_schema_may_be_written_as_text(tmp_path):
    suite = with_rules(tmp_path, guests({"maximum": "4", "not": {"multipleOf": "3"}}))
    inputs = suite.tools["find_rooms"].inputs.properties["guests"]
    assert [count for count in range(1, 7) if inputs.accepts(count)] == [1, 2, 4]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (guests({"$ref": "#/nowhere"}), "write its keywords out"),
        (guests({"anyOf": [{"items": {"$ref": "#/nowhere"}}]}), "write its keywords out"),
        ({"fields": {"labels": None}}, "fields.labels is needed"),
        ({"grammar": {"en": None}}, "grammar.en.verbs is needed"),
    ],
)
def test_a_careless_rule_gets_a_located_message(tmp_path, rules, said):
    with pytest.raises(agent_seer.SeerError, match=r"rules\.yaml:\d") as caught:
        with_rules(tmp_path, rules)
    assert said in str(caught.value)


def test_a_tool_with_very_many_required_values_gets_no_violations_but_a_reason(tmp_path):
    choices = {f"field_{number}": {"enum": ["red", "blue"]} for number in range(65)}
    tool = {"name": "create_item", "inputSchema": {**taking(**choices), "required": [*choices]}}
    suite = generated(tmp_path, {"seer.yaml": {"tools": "spec.json"}, "spec.json": [tool]})
    kinds = {scenario.kind for scenario in suite.scenarios}
    assert "single" in kinds
    assert "invalid" not in kinds
    coverage = (tmp_path / "out" / "coverage.json").read_text(encoding="utf-8")
    assert "65 required parameters are too many" in coverage
