"""In a strict tool, a required parameter that may be null is optional: unsaid, and sent as null."""

import pytest
from jsonschema import Draft202012Validator

import agent_seer
from agent_seer.evaluation.offering import Offering
from agent_seer.validation.checks import faults
from cases import COUNT, TEXT, built, sent, shaped
from generating import by_id, of_kind
from shop import grade, trace_of
from spec_loading import write

NULL = {"type": "null"}


def closed(**properties):
    return shaped(" ".join(properties), **properties) | {"additionalProperties": False}


SCHEMA = closed(
    city=TEXT,
    style={"type": ["string", "null"], "enum": ["loft", "cabin"]},
    guests={"anyOf": [COUNT, NULL], "description": "How many, or null. Defaults to 2."},
)
HEAD = {"name": "list_rooms", "description": "List rooms.", "parameters": SCHEMA}
STRICT = {"type": "function", **HEAD, "strict": True}


@pytest.mark.parametrize("tool", [STRICT, {"type": "function", "function": STRICT}])
def test_an_unused_option_is_unsaid_and_sent_as_null(tmp_path, tool):
    suite = built(tmp_path, [tool])
    smallest = by_id(suite, "single/list_rooms")
    arguments = smallest.calls[0].arguments
    assert (arguments["style"], arguments["guests"]) == (None, None)
    assert not any(word in smallest.task for word in ("style", "guest", "null"))
    assert {it["style"] for it in sent(suite)} == {None, "loft", "cabin"}
    assert not any(it.id.endswith("=null") for it in suite.scenarios)
    assert all(faults(it, suite.tools) == [] for it in suite.scenarios)


def test_an_invalid_request_breaks_one_constraint_of_the_offered_schema(tmp_path):
    suite = built(tmp_path, [STRICT])
    offered = Offering(suite.tools).definition("list_rooms")["function"]["parameters"]
    assert offered["required"] == ["city", "style", "guests"]
    errors = Draft202012Validator(offered).iter_errors
    assert {len([*errors(it.calls[0].arguments)]) for it in of_kind(suite, "invalid")} == {1}


def test_null_covers_an_options_absence_and_not_the_option(tmp_path):
    plain = {"city": TEXT, "style": {**TEXT, "enum": ["loft", "cabin"]}}
    strict = closed(city=TEXT, style=SCHEMA["properties"]["style"])
    one = built(tmp_path, [HEAD | {"parameters": shaped("city", **plain)}])
    other = built(tmp_path, [STRICT | {"parameters": strict}])
    assert [it.task for it in one.scenarios] == [it.task for it in other.scenarios]
    assert one.coverage.targets == other.coverage.targets


def test_options_inside_objects_lists_and_definitions_are_sent_as_null(tmp_path):
    stop = closed(city=TEXT, nights={"anyOf": [COUNT, NULL]})
    schema = closed(
        start=stop,
        stops={"type": "array", "items": {"$ref": "#/$defs/Stop"}},
        end={"anyOf": [{"$ref": "#/$defs/Stop"}, NULL]},
    )
    tool = {"name": "create_tour", "parameters": schema | {"$defs": {"Stop": stop}}, "strict": True}
    suite = built(tmp_path, [tool])
    smallest = by_id(suite, "single/create_tour")
    start, (stop, *_), end = map(smallest.calls[0].arguments.get, ("start", "stops", "end"))
    assert (start["nights"], stop["nights"], end) == (None, None, None)
    assert "night" not in smallest.task
    assert any(it["end"] and it["start"]["nights"] for it in sent(suite))
    for made in of_kind(suite, "single"):
        trace = trace_of(made, ("create_tour", made.calls[0].arguments), tools=suite.tools)
        assert grade(made, trace, suite.tools).passed


@pytest.mark.parametrize(
    ("options", "passes", "is_valid"),
    [
        ({"style": None, "guests": None}, True, True),
        ({"style": None, "guests": 2}, True, True),
        ({}, True, False),
        ({"style": "loft", "guests": None}, False, True),
    ],
)
def test_an_agent_passes_unless_it_gives_an_option_that_was_not_asked_for(
    tmp_path, options, passes, is_valid
):
    spec = write(tmp_path, "spec.json", [STRICT | {"name": "create_booking"}])
    agent_seer.generate(agent_seer.load_config(tools=str(spec), out=str(tmp_path / "out")))
    suite = agent_seer.load_suite(tmp_path / "out")
    made = by_id(suite, "single/create_booking")
    move = ("create_booking", {"city": made.calls[0].arguments["city"], **options})
    verdict = grade(made, trace_of(made, move, tools=suite.tools), suite.tools)
    assert (verdict.passed, verdict.valid_calls) == (passes, is_valid)


def test_null_for_an_option_that_was_asked_for_fails(tmp_path):
    suite = built(tmp_path, [STRICT])
    made = next(it for it in of_kind(suite, "single") if it.calls[0].arguments["style"])
    move = ("list_rooms", made.calls[0].arguments | {"style": None})
    assert not grade(made, trace_of(made, move, tools=suite.tools), suite.tools).passed


@pytest.mark.parametrize(
    "tool", [HEAD, STRICT | {"parameters": SCHEMA | {"required": ["city", "style"]}}]
)
def test_where_it_could_have_been_optional_a_nullable_parameter_stays_required(tmp_path, tool):
    assert all(it["style"] for it in sent(built(tmp_path, [tool])))
