"""What lists of tools do that loses a tool, a parameter or a result."""

import asyncio
import json
import re

import pytest
from jsonschema import Draft7Validator

from agent_seer.errors import SeerError
from agent_seer.evaluation import recordings
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.server import mcp_server
from agent_seer.evaluation.session import Session
from agent_seer.evaluation.vocabulary import built_in_vocabulary
from cases import COUNT, TEXT, built, calls, notices, sent, shaped
from generating import by_id, spec, sure
from mcp_client import as_sent, client_on, in_memory
from planted import reference
from shop import grade
from spec_loading import load, load_sources, write

NUMBER = {"type": "number"}
OTHER = spec("list_kilns", "List kilns.")


def getting(returns):
    return [spec("get_kiln", "Get a kiln.", "kiln_id", returns=returns, kiln_id=TEXT)]


@pytest.mark.parametrize(
    ("pair", "types"),
    [
        ({"prefixItems": [NUMBER, NUMBER], "minItems": 2, "maxItems": 2}, [float, float]),
        ({"prefixItems": [TEXT, NUMBER], "items": False}, [str, float]),
        ({"items": [NUMBER, TEXT], "additionalItems": False}, [float, str]),
    ],
)
def test_a_tuple_in_a_result_has_a_value_for_each_place(tmp_path, pair, types):
    pair = {"type": "array", **pair}
    returns = shaped("span log", span=pair, log={"type": "array", "items": pair, "minItems": 1})
    for call in calls(built(tmp_path, getting(returns))):
        for found in (call.result["span"], *call.result["log"]):
            assert [float if type(it) is int else type(it) for it in found] == types


@pytest.mark.parametrize(
    "parameters",
    [
        shaped(city=TEXT, seats=COUNT),
        shaped("city", city=TEXT, seats=COUNT),
        {"city": TEXT, "seats": COUNT},
    ],
)
def test_a_required_list_beside_the_parameters_is_honoured(tmp_path, parameters):
    tool = {"name": "list_halls", "parameters": parameters, "required": ["seats"]}
    suite = built(tmp_path, [tool])
    smallest = by_id(suite, "single/list_halls").calls[0].arguments
    assert smallest.keys() == {"seats", *parameters.get("required", ())}
    assert all("seats" in it for it in sent(suite))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("args_schema", shaped(city=TEXT)),
        ("params", {"city": "string"}),
        ("arguments", [{"name": "city", "required": True}]),
        ("inputs", ["city"]),
        ("takes", {"city": TEXT}),
        ("schema", json.dumps(shaped(city=TEXT))),
    ],
)
def test_parameters_under_an_unknown_key_are_refused_with_its_name(tmp_path, key, value):
    tool = {"name": "get_tide", "description": "Get the tide.", key: value}
    for written in (tool, tool | {"parameters": {}}, tool | {"type": "tool"}):
        suite = built(tmp_path, [written, OTHER])
        assert list(suite.tools) == ["list_kilns"]
        assert f"get_tide: its schema stands under {key!r}" in notices(suite)
    with pytest.raises(SeerError, match=key):
        load(tmp_path, tool)


def test_other_keys_beside_no_parameters_cost_nothing(tmp_path):
    more = {"icons": [{"src": "a.png"}], "_meta": {"ui": TEXT}, "schema_version": "2", "args": []}
    assert sent(built(tmp_path, [{"name": "list_kilns", **more}]))[0] == {}


def test_tools_of_one_name_in_two_namespaces_stay_two(tmp_path):
    def namespace(name, things, *more):
        tool = {"type": "function", **spec("list", f"List {things}.", "city", city=TEXT)}
        return {"type": "namespace", "name": name, "description": name, "tools": [tool, *more]}

    suite = built(tmp_path, [namespace("hr", "offices", OTHER), namespace("ops", "depots")])
    assert list(suite.tools) == ["hr_list", "list_kilns", "ops_list"]
    assert "offices" in by_id(suite, "single/hr_list").task
    assert "depots" in by_id(suite, "single/ops_list").task
    assert "ops_list: a tool outside its namespace is also named list" in notices(suite)
    chosen, _ = load_sources(tmp_path, [{"file": "spec.json", "include": {"tags": "ops"}}])
    assert list(chosen) == ["ops_list"]

    def is_passed(name, group, called):
        made = by_id(suite, f"single/{name}")
        call = {"type": "function_call", "call_id": "1", "namespace": group, "name": called}
        record = [
            {"role": "user", "content": made.task},
            {**call, "arguments": json.dumps(made.calls[0].arguments)},
            {"role": "assistant", "content": reference(made).replies[0]},
        ]
        trace = recordings.trace_from(record, Known(suite.tools, suite.scenarios))
        return grade(made, trace, suite.tools).passed

    assert is_passed("hr_list", "hr", "list") and is_passed("list_kilns", "hr", "list_kilns")
    assert not is_passed("hr_list", "ops", "list")


CUSTOM = {"name": "run_script", "description": "Run a shell script."}
SCRIPTS = {"tools": {"run_script": {"parameters": {"input": {"values": ["uptime -p"]}}}}}


@pytest.mark.parametrize(
    "tool", [{"type": "custom", **CUSTOM}, {"type": "custom", "custom": CUSTOM}]
)
def test_a_free_text_tool_takes_its_text_and_hosted_tools_are_passed_over(tmp_path, tool):
    suite = built(tmp_path, [tool, {"type": "file_search"}, {"type": "shell_1", "name": "shell"}])
    assert {tuple(it) for it in sent(suite)} == {("input",)}
    assert sure(suite, "single") == []
    assert "file_search: it is built into its provider" in notices(suite)
    assert "shell: it is built into its provider" in notices(suite)


@pytest.mark.parametrize(
    "called",
    [
        {"type": "custom_tool_call", "call_id": "1", "name": "run_script", "input": "uptime -p"},
        {
            "role": "assistant",
            "tool_calls": [{"id": "1", "custom": {"name": "run_script", "input": "uptime -p"}}],
        },
    ],
)
def test_a_recorded_call_of_a_free_text_tool_is_graded_by_its_text(tmp_path, called):
    suite = built(tmp_path, [{"type": "custom", **CUSTOM}], SCRIPTS)
    (made,) = sure(suite, "single")
    record = [
        {"role": "user", "content": made.task},
        called,
        {"role": "assistant", "content": "Done."},
    ]
    trace = recordings.trace_from(record, Known(suite.tools, suite.scenarios))
    assert grade(made, trace, suite.tools).passed


def test_a_free_text_keeps_to_its_regular_expression_and_another_grammar_is_a_doubt(tmp_path):
    def grammar(syntax, definition):
        form = {"type": "grammar", "syntax": syntax, "definition": definition}
        return built(tmp_path, [{"type": "custom", **CUSTOM, "format": form}])

    assert all(re.fullmatch(r"up|df\d", it["input"]) for it in sent(grammar("regex", r"up|df\d")))
    assert sure(grammar("lark", "start: WORD"), "single") == []


def test_input_examples_give_values_their_form_at_any_depth(tmp_path):
    schema = shaped("glaze firing", glaze=TEXT, firing={"$ref": "#/$defs/Firing"})
    schema["$defs"] = {"Firing": shaped("cones", cones={"type": "array", "items": TEXT})}
    examples = [{"glaze": "TN-4/matte", "firing": {"cones": ["^04"]}}, {"glaze": 7}]
    tool = {"name": "create_batch", "input_schema": schema, "input_examples": examples}
    suite = built(tmp_path, [tool])
    made = by_id(suite, "single/create_batch")
    assert (made.calls[0].arguments, made.doubts) == (examples[0], ())
    assert "input example 2 breaks its schema" in notices(suite)
    assert suite.tools["create_batch"].published == schema


def served(suite, made):
    """The tool as `serve` lists it, and its answer to the scenario's call."""
    session = Session(made, Offering(suite.tools), built_in_vocabulary())

    async def talk():
        async with client_on(in_memory(mcp_server(lambda _: session))) as client:
            (listed,) = as_sent(await client.list_tools())["tools"]
            return listed, as_sent(await client.call_tool(listed["name"], made.calls[0].arguments))

    return asyncio.run(talk())


_TIME = r"\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)"
FORMATS = {
    "uuid": r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    "date": r"\d{4}-\d\d-\d\d",
    "time": _TIME,
    "date-time": rf"\d{{4}}-\d\d-\d\dT{_TIME}",
    "duration": r"P(\d+[YMWD])*(T(\d+[HMS])+)?",
    "email": r"[\w.+-]+@[\w-]+(\.[\w-]+)+",
    "uri": r"[a-z]+:[!-~]+",
    "hostname": r"[a-z0-9-]+(\.[a-z0-9-]+)*",
    "ipv4": r"\d{1,3}(\.\d{1,3}){3}",
    "ipv6": r"[0-9a-f]*(:[0-9a-f]*){2,7}",
}


@pytest.mark.parametrize("name", ["id", "maker_id", "name", "fired_at"])
def test_a_served_result_keeps_to_each_format_whatever_its_field_is_called(tmp_path, name):
    for form, pattern in FORMATS.items():
        suite = built(tmp_path, getting(shaped(name, **{name: {**TEXT, "format": form}})))
        listed, answer = served(suite, by_id(suite, "single/get_kiln"))
        Draft7Validator(listed["outputSchema"]).validate(answer["structuredContent"])
        assert re.fullmatch(pattern, answer["structuredContent"][name]), form


def test_true_as_a_schema_is_served_as_an_object(tmp_path):
    tool = spec("get_kiln", "", "kiln_id", returns=shaped(log=True), kiln_id=TEXT, hint=True)
    suite = built(tmp_path, [tool])
    listed, answer = served(suite, by_id(suite, "single/get_kiln"))
    assert (
        listed["inputSchema"]["properties"]["hint"]
        == listed["outputSchema"]["properties"]["log"]
        == {}
    )
    assert not answer["isError"]


@pytest.mark.parametrize(
    "states", [None, ["cancelled", "confirmed"], ["canceled", "held", "refunded"]]
)
def test_a_new_record_is_not_cancelled(tmp_path, states):
    lesson = states and shaped("lesson_id status", lesson_id=TEXT, status={**TEXT, "enum": states})
    tools = [
        spec("cancel_lesson", "Cancel a lesson.", "lesson_id", returns=lesson, lesson_id=TEXT),
        spec("create_lesson", "Create a lesson.", "title", returns=lesson, title=TEXT),
    ]
    suite = built(tmp_path, tools)
    made, ended = (
        {it.result.get("status") for it in calls(suite, tool["name"])} for tool in tools[::-1]
    )
    assert made <= ({"confirmed", "held"} if states else {"active", None})
    assert ended <= {"cancelled", "canceled"}


SECRET = "hunter2-0a1b2c3d4e5f"
LOCAL = {"command": "npx", "args": ["kilns", "--key", SECRET], "env": {"KEY": SECRET}}
REMOTE = {"type": "http", "url": f"https://kilns.example/{SECRET}", "headers": {"Key": SECRET}}
REQUEST = {"name": "Get kiln", "request": {"method": "GET", "url": f"https://a.example/{SECRET}"}}
COLLECTION = {"info": {"name": "Kilns"}, "item": [{"name": "All", "item": [REQUEST]}]}
SERVERS, POSTMAN = "MCP client's configuration.*mcp: {command", "Postman .*to OpenAPI"


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ({"mcpServers": {"kilns": LOCAL, "far": REMOTE}}, SERVERS),
        ({"mcpServers": {}}, SERVERS),
        ({"mcpServers": [{"name": "kilns", **LOCAL}], "name": "mine"}, SERVERS),
        ({"servers": {"kilns": REMOTE}, "inputs": [{"id": "key"}]}, SERVERS),
        ({"mcp": {"servers": {"kilns": LOCAL}}, "editor.tabSize": 2}, SERVERS),
        ([{"name": "kilns", **LOCAL}], SERVERS),
        (COLLECTION, POSTMAN),
        ({"collection": COLLECTION}, POSTMAN),
        ([REQUEST], POSTMAN),
        ({"name": "Kilns", "order": [], "requests": [{"name": "Get", "url": SECRET}]}, POSTMAN),
        ({"name": "Live", "values": [SECRET], "_postman_variable_scope": "environment"}, POSTMAN),
    ],
)
def test_a_file_that_only_looks_like_tools_is_named_without_its_secrets(tmp_path, written, named):
    write(tmp_path, "specs/given.json", written)
    for source in ("specs/given.json", "specs"):
        with pytest.raises(SeerError, match=named) as refused:
            load_sources(tmp_path, source)
        assert SECRET not in str(refused.value)
    write(tmp_path, "specs/tools.json", [OTHER])
    tools, (notice,) = load_sources(tmp_path, "specs")
    assert list(tools) == ["list_kilns"]
    assert re.search(named, f"{notice.reason} {notice.mend}")
    assert SECRET not in str(notice)


@pytest.mark.parametrize(
    "text",
    ['{\n// mine\n"servers": {"a": {"url": "%s"}}}', '{"mcpServers": {"a": {"url": "%s",}}}'],
)
def test_a_configuration_with_comments_or_loose_commas_is_named_too(tmp_path, text):
    with pytest.raises(SeerError, match=SERVERS) as refused:
        load(tmp_path, text % SECRET)
    assert SECRET not in str(refused.value)


@pytest.mark.parametrize(
    "written",
    [
        {"tools": [OTHER], "mcp_servers": [{"name": "far", **REMOTE}]},
        [{**OTHER, "url": "https://kilns.example"}],
        [{"name": "list_kilns", "description": "List kilns.", "url": "https://kilns.example"}],
    ],
)
def test_tools_beside_servers_or_with_an_address_are_still_read(tmp_path, written):
    assert list(load(tmp_path, written)[0]) == ["list_kilns"]


def test_a_broken_spec_with_a_parameter_called_servers_is_not_passed_over(tmp_path):
    tool = spec("restart", "Restart servers.", "servers", servers=TEXT)
    write(tmp_path, "specs/broken.json", json.dumps([tool])[:-1])
    write(tmp_path, "specs/tools.json", [OTHER])
    with pytest.raises(SeerError, match=r"broken\.json:1: not valid JSON"):
        load_sources(tmp_path, "specs")
