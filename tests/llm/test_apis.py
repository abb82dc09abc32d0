"""Whole runs over each API, against servers that hold requests to the SDKs' types."""

import json
from dataclasses import replace
from os.path import commonprefix

import pytest

from agent_seer import generate, load_config, run, score
from chat_server import ChatServer, Raw, in_turn
from providers import following, provider
from shop import SCENARIOS, project

APIS = ["chat", "responses", "anthropic"]
FUEL = {"ids": ["single/fuel"]}
KNOWING = provider(following(SCENARIOS.values()))


def endpoint(tmp_path, server, api, **agent):
    return project(tmp_path, agent={"url": server.url, "model": "m", "api": api, **agent})


@pytest.mark.parametrize("api", APIS)
def test_a_model_that_follows_the_route_passes_and_its_traces_score_the_same(tmp_path, api):
    with ChatServer(KNOWING) as server:
        config = endpoint(tmp_path, server, api, system="Be brief.")
        results = run(config)
    assert [it for it in results.scenarios if it["reasons"]] == []
    assert len(results.scenarios) == len(SCENARIOS)
    assert score(config, tmp_path / "seer-results").scenarios == results.scenarios


@pytest.mark.parametrize("api", APIS)
def test_calls_that_are_sent_together_are_answered_together(tmp_path, api):
    calls = [(it.tool, it.arguments) for it in SCENARIOS["parallel/weather"].expected_tool_calls]
    answers = in_turn(calls, "Done.")
    with ChatServer(provider(lambda *_: answers(None))) as server:
        (entry,) = run(endpoint(tmp_path, server, api), ids="parallel/weather").scenarios
    assert "missing_call" not in entry["codes"]
    assert (entry["status"] != "error", len(server.requests)) == (True, 2)


@pytest.mark.parametrize("api", APIS)
def test_every_token_that_the_server_counts_is_in_the_results(tmp_path, api):
    with ChatServer(provider(following(SCENARIOS.values()), tokens=lambda _: 101)) as server:
        tokens = run(endpoint(tmp_path, server, api), **FUEL).to_json()["tokens"]
    assert tokens == {"input": 202, "output": 202}


@pytest.mark.parametrize("api", APIS)
def test_what_all_requests_share_comes_first(tmp_path, api):
    with ChatServer(KNOWING) as server:
        run(endpoint(tmp_path, server, api, system="Be brief."), kinds=["single", "follow_up"])
    shared = commonprefix([json.dumps(it.body) for it in server.requests])  # noqa: RUF071
    assert json.dumps(server.requests[0].body["tools"]) in shared
    assert "Be brief." in shared


def test_anthropic_is_told_what_to_cache_and_gets_the_key_in_its_own_header(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-test-7f3a9")
    with ChatServer(KNOWING) as server:
        config = endpoint(tmp_path, server, "anthropic", system="Be brief.", api_key_env="MY_KEY")
        run(config, ids="follow_up/*")
    first = server.requests[0]
    assert [("cache_control" in it, it["text"]) for it in first.body["system"]] == [
        (True, "Be brief."),
        (False, "It is Monday."),
    ]
    assert [it for it in first.body["tools"] if "cache_control" in it] == first.body["tools"][-1:]
    assert (first.headers["x-api-key"], "authorization" in first.headers) == (
        "sk-test-7f3a9",
        False,
    )


@pytest.mark.parametrize("ending", ["", "/v1", "/v1/", "/v1/messages"])
def test_anthropics_address_may_be_written_with_or_without_v1(tmp_path, ending):
    with ChatServer(KNOWING) as server:
        url = server.url.removesuffix("/v1") + ending
        run(project(tmp_path, agent={"url": url, "model": "m", "api": "anthropic"}), **FUEL)
    assert server.requests[0].path == "/v1/messages"


def test_responses_are_not_stored_and_optional_parameters_stay_optional(tmp_path):
    with ChatServer(KNOWING) as server:
        run(endpoint(tmp_path, server, "responses"), **FUEL)
    body = server.requests[0].body
    assert (body["store"], {it["strict"] for it in body["tools"]}) == (False, {False})


@pytest.mark.parametrize(
    ("api", "answer", "said"),
    [
        ("anthropic", {"content": [], "stop_reason": "max_tokens"}, "max_tokens"),
        ("anthropic", {"content": [], "stop_reason": "refusal"}, "refusal"),
        ("anthropic", {"choices": []}, "no message"),
        ("responses", {"output": [], "incomplete_details": {"reason": "content_filter"}}, "filter"),
        ("responses", {"output": [], "status": "failed", "error": {"code": "down"}}, "down"),
        ("responses", {"output": [{"type": "shell_call"}]}, "shell_call"),
        ("responses", {"output": [1]}, "no response"),
    ],
)
def test_an_answer_that_is_not_whole_is_an_error(tmp_path, api, answer, said):
    with ChatServer(lambda _: Raw(200, answer)) as server:
        (entry,) = run(endpoint(tmp_path, server, api), ids="invalid/limit").scenarios
    assert (entry["status"], said in entry["reasons"][0]) == ("error", True)


def generated(tmp_path, tool):
    (tmp_path / "tools.json").write_text(json.dumps([tool]))
    config = load_config(tools=str(tmp_path / "tools.json"), out=str(tmp_path / "out"))
    generate(config)
    return replace(config, folder=tmp_path)


def test_parameter_names_that_anthropic_refuses_go_under_aliases_and_come_back(tmp_path):
    real = {"filter[status]": "open", "$top": "5", "城市": "北京", "sort.by": "age"}
    schema = {"properties": {it: {"type": "string"} for it in real}, "required": ["$top"]}
    config = generated(tmp_path, {"name": "list_orders", "parameters": schema})

    def model(messages, _):
        offered = server.requests[0].body["tools"][0]["input_schema"]
        assert offered["required"] == ["_top"]
        call = {key: real[it.get("title", key)] for key, it in offered["properties"].items()}
        return "Done." if messages[-1]["role"] == "tool" else [("list_orders", call)]

    with ChatServer(provider(model)) as server:
        config = replace(config, agent={"url": server.url, "model": "m", "api": "anthropic"})
        results = run(config, ids="single/list_orders", doubtful=True)
    (row,) = (*results.rows, *results.doubtful_rows)
    assert (row.trace.error, [it.arguments for it in row.trace.calls]) == ("", [real])


@pytest.mark.parametrize("api", APIS[:2])
def test_a_tool_that_wants_nulls_is_offered_in_strict_mode(tmp_path, api):
    schema = {"properties": {"city": {"type": ["string", "null"]}}, "required": ["city"]}
    config = generated(tmp_path, {"name": "list_orders", "parameters": schema, "strict": True})
    with ChatServer(provider(lambda *_: "No.")) as server:
        config = replace(config, agent={"url": server.url, "model": "m", "api": api})
        run(config, ids="single/list_orders", doubtful=True)
    (tool,) = server.requests[0].body["tools"]
    assert tool.get("function", tool)["strict"] is True
