"""No key or password reaches a file, the terminal or a server that it isn't meant for."""

import asyncio
import json
import sys

import httpx2
import pytest

import agent_seer
from agent_seer.llm.endpoint import Endpoint
from agent_seer.secrecy import redacted
from chat_server import ChatServer, failure, unreachable_url
from shop import knowing_agent, project
from shop_project import seer

KEY, PASSWORD = "lamp-tiger-7x", "hunter2-otter"
TOOLS = """
import datetime, enum, os, pathlib
from pydantic import BaseModel
from kettle_settings import UNIT, WEATHER_KEY

class Size(enum.Enum):
    SMALL = "small"

class Store(BaseModel):
    address: str = os.environ["STORE"]
    currency: str = "EUR"

def find_kettles(
    query: str,
    store: Store | None = None,
    api_key: str = os.environ["SHOP_LOGIN"],
    database: str = "postgres://shop:" + os.environ["SHOP_WORD"] + "@db/shop",
    account: str = pathlib.Path(__file__).with_name("account").read_text(),
    headers: dict = {"X-Api-Key": os.environ["SHOP_LOGIN"]},
    appid: str = WEATHER_KEY,
    door: int = int(os.environ["DOOR"]),
    since: datetime.date = datetime.date(2026, 1, 1),
    row_key: str = "created_at",
    unit: str = UNIT,
    size: Size = Size.SMALL,
    sort_key: str = "price",
    limit: int = 5,
):
    \"\"\"Find kettles.\"\"\"
"""
SERVER = """
import os, sys
try:
    from mcp.server.mcpserver import MCPServer
except ImportError:
    from mcp.server.fastmcp import FastMCP as MCPServer
server = MCPServer("shop")

@server.tool()
def find(query: str, client: str = os.environ["API_KEY"], db: str = os.environ["DB"],
         tenant: str = sys.argv[2], key: str = "in-its-own-file-1", n: int = 5):
    \"\"\"Find kettles.\"\"\"

server.run()
"""


def written(*folders):
    return "".join(file.read_text("utf-8") for it in folders for file in it.rglob("*.*"))


def test_a_python_tools_secret_defaults_reach_no_file_and_no_model(tmp_path, monkeypatch):
    for name, value in {"SHOP_LOGIN": KEY, "SHOP_WORD": PASSWORD, "STORE": "inner.host"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("DOOR", "90817")
    (tmp_path / "kettles.py").write_text(TOOLS)
    (tmp_path / "kettle_settings.py").write_text("UNIT = 'litres'\nWEATHER_KEY = 'in-settings'")
    (tmp_path / "account").write_text("from-a-file")
    with ChatServer(lambda _: "No.") as server:
        settings = {"tools": {"python": "kettles.py"}, "agent": {"url": server.url, "model": "m"}}
        (tmp_path / "seer.yaml").write_text(json.dumps(settings))
        config = agent_seer.load_config(tmp_path / "seer.yaml")
        schema = agent_seer.generate(config).tools["find_kettles"].published
        agent_seer.run(config, budget=1)
    seen = written(config.out, tmp_path / "seer-results") + json.dumps(server.requests[0].body)
    assert [
        it for it in (KEY, PASSWORD, "inner.host", "from-a-file", "in-settings") if it in seen
    ] == []
    fields = {**schema["properties"], **schema["$defs"]["Store"]["properties"]}
    assert {name: it["default"] for name, it in fields.items() if it.get("default")} == {
        "since": "2026-01-01",
        "row_key": "created_at",
        "unit": "litres",
        "size": "small",
        "sort_key": "price",
        "limit": 5,
        "currency": "EUR",
    }


def test_a_live_servers_secret_defaults_reach_neither_the_set_nor_the_saved_listing(tmp_path):
    (tmp_path / "server").write_text(SERVER)
    given = {"API_KEY": KEY, "DB": f"postgres://shop:{PASSWORD}@db/shop"}
    server = {
        "command": [sys.executable, "server", "--token", "in-an-option"],
        "env": given,
        "save": "saved/listing.json",
    }
    (tmp_path / "seer.yaml").write_text(json.dumps({"tools": {"mcp": server}}))
    suite = agent_seer.generate(agent_seer.load_config(tmp_path / "seer.yaml"))
    seen = written(tmp_path / "seer-out", tmp_path / "saved")
    assert [it for it in (KEY, PASSWORD, "in-an-option", "in-its-own") if it in seen] == []
    assert suite.tools["find"].published["properties"]["n"]["default"] == 5


def run_against(tmp_path, url):
    project(tmp_path, agent={"url": f"{url}?code=a%2F{KEY}+b==&v=1", "model": "m", "retries": 0})
    outcome = seer("run", "--config", tmp_path / "seer.yaml", "--id", "single/fuel")
    return outcome.output + written(tmp_path / "seer-results")


@pytest.mark.parametrize("status", [401, 404, 500])
def test_a_key_in_the_urls_query_goes_to_the_server_alone(tmp_path, status):
    with ChatServer(lambda request: failure(status, f"no {request.path}")) as server:
        seen = run_against(tmp_path, server.url)
    assert server.requests[0].path == f"/v1/chat/completions?code=a%2F{KEY}+b==&v=1"
    assert f"HTTP {status}" in seen and KEY not in seen


def test_a_server_that_cannot_be_reached_is_named_without_its_query(tmp_path):
    with unreachable_url() as url:
        seen = run_against(tmp_path, url)
    assert url in seen and KEY not in seen


@pytest.mark.parametrize(
    "code",
    [
        "raise RuntimeError(f'refused: {KEY}')",
        f"raise RuntimeError('no route to postgres://shop:{PASSWORD}@db')",
        "return f'refused: {KEY}'",
        "tools['send_note'](to='refused', text=KEY)",
    ],
)
def test_a_key_that_an_agent_lets_out_reaches_no_result(tmp_path, monkeypatch, code):
    monkeypatch.setenv("SHOP_TOKEN", KEY)
    program = f"import os\nKEY = os.environ['SHOP_TOKEN']\ndef run(_, tools): {code}"
    (tmp_path / "leaky.py").write_text(program)
    project(tmp_path, agent={"python": "leaky.py:run"})
    outcome = seer("run", "--config", tmp_path / "seer.yaml", "--id", "single/fuel")
    seen = outcome.output + written(tmp_path / "seer-results")
    assert ("***" in seen, KEY in seen, PASSWORD in seen) == (True, False, False)


def test_a_key_in_a_commands_complaint_or_a_recorded_error_reaches_no_result(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", KEY)
    code = "import os; raise SystemExit(os.environ['SHOP_TOKEN'] + '.' * 295)"
    config = project(tmp_path, agent={"command": [sys.executable, "-c", code]})
    agent_seer.run(config, ids="single/fuel")
    record = {"id": "single/fuel", "error": f"401 for {KEY}", "messages": []}
    (tmp_path / "recorded.json").write_text(json.dumps(record))
    agent_seer.score(config, tmp_path / "recorded.json")
    assert KEY[-5:] not in written(tmp_path / "seer-results")


@pytest.mark.parametrize("word", ["Blue kettle", "get_weather"])
def test_a_password_that_is_a_word_of_the_set_changes_no_verdict(tmp_path, monkeypatch, word):
    def agent(messages, tools):
        tools["get_weather"](city="Pune")
        return knowing_agent(messages, tools)

    monkeypatch.setenv("DB_PASSWORD", word)
    assert agent_seer.run(project(tmp_path), agent=agent, kinds=["chain"]).meets(1)


@pytest.mark.parametrize(
    "agent",
    [
        f"http://127.0.0.1/v1?key={KEY}",
        {"url": "http://127.0.0.1/v1", "model": "m", "api_key_env": "gsk_Lamp7Tiger0tter7x"},
    ],
)
def test_a_key_in_the_wrong_place_is_not_echoed(tmp_path, agent):
    project(tmp_path, agent=agent)
    outcome = seer("run", "--config", tmp_path / "seer.yaml")
    assert (outcome.exit_code, "7x" in outcome.output) == (2, False)


@pytest.fixture
def account(monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "ours-org")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "ours-project")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gate: ours\nAuthorization: Bearer ours")


def test_openais_variables_go_to_no_other_server(tmp_path, account):
    with ChatServer(lambda _: "No.") as server:
        agent_seer.run(project(tmp_path, agent={"url": server.url, "model": "m"}), budget=1)
    assert "ours" not in str(server.requests[0].headers)


def test_openai_itself_is_told_the_account(account, monkeypatch):
    sent = []

    async def send(_, request, **__):
        sent.append(request.headers)
        return httpx2.Response(200, json={"choices": [{"message": {}}]}, request=request)

    monkeypatch.setattr(httpx2.AsyncHTTPTransport, "handle_async_request", send)
    asyncio.run(Endpoint({"url": "https://api.openai.com/v1", "model": "m"}).chat([]))
    assert (sent[0]["openai-organization"], "x-gate" in sent[0]) == ("ours-org", False)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("GET https://h/v1?key=abcdefgh&page=2", "GET https://h/v1?key=***&page=2"),
        ("url=https://h/?api_key=abc", "url=https://h/?api_key=***"),
        ("redis://:p@ss@h:6379/0", "redis://:***@h:6379/0"),
        ("{'Authorization': 'Token abc'}", "{'Authorization': '***'}"),
        (r"{\"api_key\": \"abc\"}", r"{\"api_key\": \"***\"}"),
        ("x-api-key: abc", "x-api-key: ***"),
        ("sent Bearer abc.def-123", "sent Bearer ***"),
        ("Server=db;Password=abc;", "Server=db;Password=***;"),
        ("bad key sk-live-abcdefgh.", "bad key ***."),
        ("bad key ghp_16C7e42F292c6912E7710c8383", "bad key ***"),
    ],
)
def test_what_looks_like_a_secret_is_hidden(text, shown):
    assert redacted(text) == shown


@pytest.mark.parametrize(
    "text",
    [
        "KeyError: 'ticket_id'",
        "max_tokens=4096 for gpt-4o-2024-08-06",
        "Basic authentication failed at http://h:80/v1",
        "duplicate key: ticket_42",
    ],
)
def test_an_ordinary_message_stays_as_it_is(text):
    assert redacted(text) == text


@pytest.mark.parametrize("name", ["COSMOS_PRIMARY_KEY", "OPENAI_API_KEY_PROD", "githubToken"])
def test_any_word_of_a_variables_name_can_mark_it_as_a_secret(monkeypatch, name):
    monkeypatch.setenv(name, KEY)
    assert redacted(f"401 for {KEY}") == "401 for ***"
