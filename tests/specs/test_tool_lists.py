import json

import pytest

from agent_seer.errors import SeerError
from corpus import AWKWARD, SPECS, needs_corpus
from spec_loading import load, load_sources, taking, write

SCHEMA = {
    **taking(city={"type": "string"}, days={"type": "integer", "maximum": 7}),
    "required": ["city"],
}
HEAD = {"name": "forecast", "description": "Get the forecast."}
FUNCTION = {**HEAD, "parameters": SCHEMA}
MCP = {**HEAD, "inputSchema": SCHEMA}
CHAT = {"type": "function", "function": FUNCTION}
GEMINI = {
    "type": "OBJECT",
    "properties": {"city": {"type": "STRING"}, "days": {"type": "INTEGER", "maximum": "7"}},
    "required": ["city"],
}
SLOPPY = {
    "city": {"type": "str", "required": "true"},
    "days": {"type": "int", "maximum": "7", "required": False},
}
FORMS = {
    "chat": [CHAT],
    "request body": {"model": "m", "messages": [], "tools": [CHAT], "tool_choice": CHAT},
    "batch line": {"custom_id": "1", "body": {"tools": [CHAT]}},
    "legacy functions": {"functions": [FUNCTION]},
    "responses": [{"type": "function", **FUNCTION, "strict": True}],
    "anthropic": {"tools": [{**HEAD, "input_schema": SCHEMA}]},
    "gemini": {"tools": [{"functionDeclarations": [{**HEAD, "parameters": GEMINI}]}]},
    "bedrock": {"toolConfig": {"tools": [{"toolSpec": {**HEAD, "inputSchema": {"json": SCHEMA}}}]}},
    "json-rpc": {"jsonrpc": "2.0", "id": 1, "result": {"tools": [MCP]}},
    "json-rpc log": [
        {"jsonrpc": "2.0", "result": {"serverInfo": {"name": "x"}}},
        {"result": {"tools": [MCP]}},
    ],
    "bfcl": json.dumps({**HEAD, "parameters": {**SCHEMA, "type": "dict"}}) + "\r\n\r\n",
    "bare properties": [{**HEAD, "parameters": SLOPPY}],
    "listed properties": [{**HEAD, "parameters": [{"name": n, **it} for n, it in SLOPPY.items()]}],
    "twice the same": [MCP, CHAT],
    "plain schema": {"title": "forecast", "description": HEAD["description"], **SCHEMA},
    "schemas by name": {"forecast": {"description": HEAD["description"], **SCHEMA}},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_tool(tmp_path, form):
    tools, notices = load(tmp_path, FORMS[form])
    assert (list(tools), notices) == (["forecast"], [])
    assert tools["forecast"].description == HEAD["description"]
    assert {key: tools["forecast"].parameters[key] for key in SCHEMA} == SCHEMA


def test_mcp_keeps_its_hints_title_output_and_published_schema(tmp_path):
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **SCHEMA}
    hints = {"title": "Forecast", "readOnlyHint": "true"}
    spec = [{**HEAD, "inputSchema": schema, "outputSchema": SCHEMA, "annotations": hints}]
    tool = load(tmp_path, spec)[0]["forecast"]
    assert (tool.title, tool.annotations) == ("Forecast", {"readOnlyHint": True})
    assert (tool.published, tool.parameters, tool.returns) == (schema, SCHEMA, SCHEMA)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"type": "web_search"}, "built into its provider"),
        ({"description": "Lost."}, "has no name"),
        ("text", "has no name"),
        ({"name": "x", "parameters": "city"}, "not a JSON Schema"),
        ({"name": "x", "parameters": {"type": "string"}}, "not an object"),
        ({"name": "x", "paramters": SCHEMA}, "stands under 'paramters'"),
    ],
)
def test_an_unusable_entry_is_reported_and_the_rest_go_on(tmp_path, entry, reason):
    tools, (notice,) = load(tmp_path, [MCP, entry])
    assert list(tools) == ["forecast"]
    assert reason in notice.reason


def test_a_saved_first_page_is_reported(tmp_path):
    assert "more pages" in load(tmp_path, {"tools": [MCP], "nextCursor": "2"})[1][0].reason


@pytest.mark.parametrize("spec", ["", "words", [], {"tools": []}, {"name": "pkg", "version": "1"}])
def test_a_file_without_tools_is_refused(tmp_path, spec):
    with pytest.raises(SeerError, match=r"spec\.json: no tools were found"):
        load(tmp_path, spec)


def test_two_different_tools_of_one_name_are_refused_with_both_lines(tmp_path):
    with pytest.raises(SeerError, match=r"json:2: two different .* 'a'; the first is at .*json:1"):
        load(tmp_path, '[{"name": "a"},\n{"name": "a", "description": "Other."}]')


@pytest.mark.parametrize("order", [1, -1])
def test_sources_that_share_a_name_stay_distinct_in_any_order(tmp_path, order):
    write(tmp_path, "met.json", [MCP, {"name": "radar"}])
    write(tmp_path, "noaa.json", [MCP])
    tools, notices = load_sources(tmp_path, ["met.json", "noaa.json"][::order])
    assert list(tools) == ["met_forecast", "noaa_forecast", "radar"]
    assert {notice.topic for notice in notices} == {"tool renamed"}
    tools, notices = load_sources(tmp_path, ["met.json", {"file": "noaa.json", "prefix": "us_"}])
    assert (list(tools), notices) == (["forecast", "radar", "us_forecast"], [])


@pytest.mark.parametrize(
    "source", ["tools", "tools/*.json", ["tools/a.json", "tools", "./tools/a.json"]]
)
def test_a_folder_or_glob_gives_the_tools_of_its_files_once(tmp_path, source):
    write(tmp_path, "tools/a.json", MCP)
    write(tmp_path, "tools/radar.schema.json", SCHEMA)
    write(tmp_path, "tools/notes.json", {"version": 1})
    tools, notices = load_sources(tmp_path, source)
    assert list(tools) == ["forecast", "radar"]
    assert [notice.subject for notice in notices] == ["notes.json"]


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    write(tmp_path, "tools.json", [MCP])
    with pytest.raises(SeerError, match=r"Did you mean 'tools\.json'"):
        load_sources(tmp_path, "tool.json")


def test_rules_withhold_tools_and_may_name_an_unusable_one(tmp_path):
    write(tmp_path, "t.json", [{"name": n} for n in "abc"] + [{"name": "d", "parameters": 3}])
    write(
        tmp_path, "r.yaml", "tools: {a: {exclude: true}, b: {sensitive: true}, d: {exclude: true}}"
    )
    tools, notices = load_sources(tmp_path, "t.json", rules="r.yaml")
    assert (list(tools), [notice.subject for notice in notices]) == (["c"], ["a", "b", "d"])
    assert list(load_sources(tmp_path, "t.json", rules="r.yaml", sensitive=True)[0]) == ["b", "c"]


@needs_corpus
def test_every_published_tool_loads_without_a_notice(tmp_path):
    loaded = [load_sources(tmp_path, str(spec)) for spec in [*SPECS, AWKWARD]]
    assert sum(len(tools) for tools, _ in loaded) == 920
    assert [notice for _, notices in loaded for notice in notices] == []
