import asyncio
import json
import signal
import subprocess
import sys

import pytest
from jsonschema import Draft7Validator, Draft202012Validator
from mcp import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from agent_seer import run, score
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.server import hosting, mcp_server
from agent_seer.evaluation.session import Session
from agent_seer.evaluation.vocabulary import built_in_vocabulary
from agent_seer.specs.mcp_sdk import ErrorAnswer, http
from doubting import DOUBT, mark_set
from mcp_client import as_sent, client_on, in_memory
from shop import FOUND, TEXT, WHOLE, project, record, scenario, tool

SERVE = ["-c", "from agent_seer.cli import main; main()", "serve", "--scenario", "chain/buy"]
COMMAND = """
import asyncio, json, os, sys
from mcp.client.streamable_http import streamable_http_client
from mcp_client import client_on

async def main():
    with open(sys.argv[1]) as config, open(os.environ["SEER_MESSAGES"]) as messages:
        url, earlier = json.load(config)["mcpServers"]["seer"]["url"], json.load(messages)
    async with client_on(streamable_http_client(url)) as client:
        if sys.stdin.read() == "Add a Teapot.":
            await client.call_tool("add_item", {"name": "Teapot"})
        else:
            added = json.loads(next(m["content"] for m in earlier if m["role"] == "tool"))
            await client.call_tool("buy_item", {"item_id": added["item_id"]})
    print("Done:", sys.argv[2])

asyncio.run(main())
"""


async def shop_through(transport, **options):
    async with client_on(transport, **options) as client:
        assert "fuel_level" in [tool.name for tool in (await client.list_tools()).tools]
        assert (await client.get_prompt("task")).messages[0].content.text == "Buy the Blue kettle."
        refused = await client.call_tool("find_items", {})
        assert as_sent(refused)["isError"]
        assert "'query' is a required property" in refused.content[0].text
        found = await client.call_tool("find_items", {"query": "Blue kettle"})
        assert as_sent(found)["structuredContent"] == FOUND
        await client.call_tool("buy_item", {"item_id": 4821})


def test_a_client_on_stdio_leaves_a_trace_that_can_be_scored(tmp_path):
    config = project(tmp_path)
    started = StdioServerParameters(command=sys.executable, args=SERVE, cwd=tmp_path)
    asyncio.run(shop_through(stdio_client(started)))
    results = score(config, tmp_path / "seer-results/served", ids="chain/buy")
    assert (results.metrics["task_success"], results.metrics["path_efficiency"]) == (1, 1.5)


def test_an_older_client_is_served_over_http_on_loopback(tmp_path):
    config = project(tmp_path)
    command = [sys.executable, *SERVE, "--port", "0", "--trace", "seen.jsonl"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = process.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert not (tmp_path / "seen.jsonl").exists()  # No client has come, so none declined.
            asyncio.run(shop_through(streamable_http_client(url), handshake=True))
            assert score(config, tmp_path / "seen.jsonl", ids="chain/buy").meets(1)
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 0


def test_a_doubtful_scenario_is_served_with_its_doubts_told_to_the_user_alone(tmp_path):
    mark_set(project(tmp_path).out, "chain/buy".__eq__)
    done = subprocess.run(
        [sys.executable, *SERVE], cwd=tmp_path, input="", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "") and DOUBT.why in done.stderr


def test_a_command_is_run_once_a_turn_against_the_same_state(tmp_path, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "tests"))
    (tmp_path / "agent.py").write_text(COMMAND)
    config = project(
        tmp_path, agent={"command": [sys.executable, "agent.py", "{mcp_config}", "{task}"]}
    )
    results = run(config, ids=["follow_up/add"])
    assert results.scenarios[0]["reasons"] == []
    assert results.rows[0].trace.turns[1].final_reply == "Done: Now buy it."


def test_a_command_that_breaks_is_an_error_and_one_that_hangs_fails(tmp_path):
    def outcome(code, timeout):
        agent = {"command": [sys.executable, "-c", code]}
        return run(
            project(tmp_path, agent=agent, run={"timeout": timeout}), ids="single/fuel"
        ).scenarios[0]

    assert outcome("raise SystemExit('no key')", 30)["reasons"] == [
        "the command exited with 1: no key"
    ]
    assert outcome("import time; time.sleep(60)", 0.1)["codes"][0] == "limit"


def session_with(inputs=None, returns=None):
    offering = Offering({"probe": tool("probe", inputs, returns=returns)})
    return Session(scenario("single/probe", "Probe."), offering, built_in_vocabulary())


def test_the_simulator_gets_each_call_as_it_was_made():
    session = session_with({"count": WHOLE, "name": {**TEXT, "pattern": r"^\p{L}+$"}})
    calls = [
        ("probe", {"count": "7"}),
        ("probe", {"count": 1, "name": "R2"}),
        ("probe", {"count": 1.5, "extra": {"deep": None}, "name": None}),
        ("absent", {"count": 1}),
        ("probe", {"count": 1, "name": "Åse"}),
    ]

    async def calling():
        async with hosting() as host:
            with host.offer(session) as url:
                async with client_on(streamable_http_client(url)) as client:
                    return [as_sent(await client.call_tool(*it)) for it in calls]

    results = asyncio.run(calling())
    made = [it["tool_calls"][0]["function"] for it in session.messages if "tool_calls" in it]
    assert [(it["name"], json.loads(it["arguments"])) for it in made] == calls
    said = [it["content"] for it in session.messages if it["role"] == "tool"]
    assert [it["content"][0]["text"] for it in results] == said
    assert [it["isError"] for it in results] == [True, True, True, True, False]


def test_a_conversation_that_is_over_and_a_page_from_elsewhere_are_refused():
    async def calling():
        async with hosting() as host, http.AsyncClient() as page:
            with host.offer(session_with()) as url:
                for header, status in (("Origin", 403), ("Host", 421)):
                    answer = await page.post(url, json={}, headers={header: "elsewhere.invalid"})
                    assert answer.status_code == status
            async with client_on(streamable_http_client(url)) as client:
                with pytest.raises(ErrorAnswer, match="This conversation is over"):
                    await client.call_tool("probe", {})

    asyncio.run(calling())


def listed(inputs=None, returns=None):
    session = session_with(inputs, returns)

    async def listing():
        async with client_on(in_memory(mcp_server(lambda _: session))) as client:
            return as_sent((await client.list_tools()).tools[0])

    return asyncio.run(listing())


def verdicts(schema, value):
    """The TypeScript SDK reads an output schema as draft 7, and the Python SDK as 2020-12."""
    shown = listed(returns={**record(it=schema), "$defs": {"pair": PAIR}})["outputSchema"]
    return {it(shown).is_valid({"it": value}) for it in (Draft7Validator, Draft202012Validator)}


PAIR = {"type": "array", "prefixItems": [TEXT, WHOLE], "items": False}
ROW = {"type": "array", "prefixItems": [TEXT], "items": WHOLE}


def test_true_and_false_as_properties_are_listed_as_objects():
    properties = {"anything": True, "never": False, "name": TEXT}
    shown = listed(properties, record(**properties))
    spelled = {"anything": {}, "never": {"not": {}}, "name": TEXT}
    assert shown["inputSchema"]["properties"] == shown["outputSchema"]["properties"] == spelled


@pytest.mark.parametrize(
    ("schema", "right", "wrong"),
    [
        (PAIR, ["a", 1], ["a", 1, 2]),
        ({"$ref": "#/$defs/pair"}, ["a", 1], ["a", 1, 2]),
        (ROW, ["a", 1, 2], ["a", None]),
        ({"type": "array", "items": ROW}, [["a", 1]], [["a", None]]),
        ({"oneOf": [{"type": "array", "prefixItems": [it]} for it in (TEXT, WHOLE)]}, ["a"], 1),
        ({"type": "object", "not": {"dependentRequired": {"a": ["b"]}}}, {"a": 1}, 1),
        ({"type": "array", "contains": TEXT, "minContains": 0}, [1], 1),
        ({"type": "number", "multipleOf": 0.1}, 0.3, "a"),
        (
            {**record(), "patternProperties": {r"\_": {}}, "additionalProperties": False},
            {"_": 1},
            1,
        ),
    ],
)
def test_a_right_result_fits_the_listed_schema_in_either_dialect(schema, right, wrong):
    assert (verdicts(schema, right), verdicts(schema, wrong)) == ({True}, {False})


@pytest.mark.parametrize(
    "refused",
    [
        {"enum": []},
        *({"pattern": it} for it in (r"[\w-.]", r"a\Z", r"a\-b", "(?i)a", "(?P<n>a)", "{a}", "a]")),
    ],
)
def test_what_a_client_cannot_compile_is_not_listed(refused):
    assert listed(returns=record(it={**TEXT, **refused}))["outputSchema"] == record(it=TEXT)


def test_a_schema_that_clients_read_alike_is_listed_as_it_is():
    returns = record(
        code={**TEXT, "pattern": r"^(?:[A-Z]{2,3}|\d+)-[\w.\-]+?\.json$", "format": "uri"},
        size={"oneOf": [TEXT, {**WHOLE, "multipleOf": 5, "not": {"const": 0}}]},
        prefixItems={"const": {"enum": []}},
    )
    assert listed(returns=returns)["outputSchema"] == returns
